# The addons of @seedlot/sim and @seedlot/secure. Each lands in a folder of its own, with any
# library that travels with it; `node/check build` copies those folders into the packages.

find_program(SEEDLOT_NODE_PROGRAM node REQUIRED)
file(REAL_PATH ${SEEDLOT_NODE_PROGRAM} node_program)
cmake_path(GET node_program PARENT_PATH node_folder)
find_path(SEEDLOT_NODE_HEADERS node_api.h HINTS ${node_folder}/../include PATH_SUFFIXES node REQUIRED)
# node-addon-api comes from npm, since Debian's package would replace a Node from elsewhere.
execute_process(COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check install COMMAND_ERROR_IS_FATAL ANY)
set(addon_api ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/node-addon-api)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package-lock.json)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)

add_library(seedlot_node OBJECT native/background.cpp native/draws.cpp native/laws.cpp
                                native/module.cpp native/sampling.cpp native/value.cpp)
seedlot_compile_settings(seedlot_node)
target_include_directories(seedlot_node PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(seedlot_node SYSTEM PUBLIC ${SEEDLOT_NODE_HEADERS} ${addon_api})
# Without the last, an error in a worker that is being terminated would abort the process.
target_compile_definitions(
  seedlot_node PUBLIC NAPI_VERSION=8 NODE_ADDON_API_CPP_EXCEPTIONS NODE_ADDON_API_DISABLE_DEPRECATED
                      NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS)
# A draw makes several short calls into Node, and each is quicker without the linkage table.
target_compile_options(seedlot_node PUBLIC -fvisibility=hidden $<$<PLATFORM_ID:Linux>:-fno-plt>)
target_link_libraries(seedlot_node PUBLIC Threads::Threads PRIVATE seedlot::core)

# seedlot_add_addon(<package> SOURCES ... PARTS ...), with each part before those that it uses.
#
# An addon links the parts' archives and not their targets, which would bring the system's OpenSSL
# into a process that has Node's. OpenSSL's symbols stay undefined, and Node supplies all of them.
function(seedlot_add_addon package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PARTS")
  set(target seedlot_node_${package})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/addons/${package})
  add_library(${target} MODULE ${arg_SOURCES})
  seedlot_compile_settings(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  set_target_properties(
    ${target} PROPERTIES OUTPUT_NAME seedlot PREFIX "" SUFFIX .node LIBRARY_OUTPUT_DIRECTORY ${folder}
                         BUILD_WITH_INSTALL_RPATH ON)
  target_link_libraries(${target} PRIVATE seedlot_node)
  foreach(part IN LISTS arg_PARTS)
    add_dependencies(${target} seedlot_${part})
    target_include_directories(${target}
                               PRIVATE $<TARGET_PROPERTY:seedlot_${part},INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(${target} PRIVATE $<TARGET_FILE:seedlot_${part}>)
  endforeach()
  target_link_libraries(${target} PRIVATE fmt::fmt tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})

  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-undefined,dynamic_lookup)
    return()
  endif()
  # nodelete: thread-local objects outlive the worker that loaded the addon.
  # now: a Node that lacks a symbol refuses to load the addon, and does not end at its first use.
  target_link_options(${target} PRIVATE LINKER:--as-needed,--exclude-libs,ALL,-z,nodelete,-z,now
                      $<$<CONFIG:Release>:-s>)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH $ORIGIN)
  foreach(library IN ITEMS fmt::fmt tomlplusplus::tomlplusplus)
    get_target_property(file ${library} LOCATION)
    file(REAL_PATH ${file} file)
    if(file MATCHES "[^/]+\\.so\\.[0-9]+")
      add_custom_command(TARGET ${target} POST_BUILD
                         COMMAND ${CMAKE_COMMAND} -E copy ${file} ${folder}/${CMAKE_MATCH_0})
    endif()
  endforeach()
endfunction()

seedlot_add_addon(
  sim
  SOURCES sim/native/engines.cpp sim/native/package.cpp sim/native/simulation.cpp
  PARTS slots_sim runner slots sim text core)

seedlot_add_addon(
  secure
  SOURCES secure/native/dealer.cpp secure/native/fair.cpp secure/native/games.cpp
          secure/native/origins.cpp secure/native/package.cpp secure/native/records.cpp
  PARTS slots_live journal slots secure text core)
find_library(SEEDLOT_NODE_SQLITE NAMES libsqlite3.a sqlite3 REQUIRED
             DOC "SQLite for the secure addon; an archive must be position-independent")
target_link_libraries(seedlot_node_secure PRIVATE ${SEEDLOT_NODE_SQLITE})
target_compile_definitions(seedlot_node_secure PRIVATE SEEDLOT_PRODUCTION)
seedlot_check_isolation(seedlot_node_secure)

if(SEEDLOT_BENCHMARKS)
  seedlot_add_benchmark(node_fills SOURCES bench/fills.cpp LINKS seedlot::sim)
endif()
