# How a part becomes the target seedlot::<part>, in the build tree and when installed.

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(libraries)
endif()

# The settings that all of our own code is compiled with. None reaches a user's code.
function(seedlot_compile_settings target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:strict /utf-8)
  else()
    target_compile_options(
      ${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                        $<$<BOOL:${SEEDLOT_WERROR}>:-Werror> -fno-fast-math -ffp-contract=off)
    # GCC 12 reports overlaps that are not there inside std::string (its bug 105329).
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    # Position-independent code may still inline its own functions.
    target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  endif()
endfunction()

# Adds each folder under `parent` that has a CMakeLists.txt.
function(seedlot_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Links a header-only dependency for compiling `target`, so that users never need it.
function(seedlot_builds_with target)
  foreach(dependency IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${dependency}>)
  endforeach()
endfunction()

# seedlot_add_part(<part>
#   SOURCES      none makes an interface library
#   USES         our own parts, held to the table in options.cmake
#   NEEDS        arguments of find_package, one string a package; found here and by the
#                installed package
#   LINKS        targets of those packages, linked privately
#   BUILDS_WITH  targets that only compiling needs; call find_package for them first)
function(seedlot_add_part part)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;NEEDS;LINKS;BUILDS_WITH")
  set(target seedlot_${part})
  foreach(need IN LISTS arg_NEEDS)
    separate_arguments(need)
    find_package(${need} REQUIRED)
  endforeach()

  if(arg_SOURCES)
    add_library(${target} STATIC ${arg_SOURCES})
    seedlot_compile_settings(${target})
    target_include_directories(${target} PRIVATE src)
    target_link_libraries(${target} PRIVATE ${arg_LINKS})
    seedlot_builds_with(${target} ${arg_BUILDS_WITH})
    if(part IN_LIST seedlot_parts_by_file)
      set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    endif()
    set(scope PUBLIC)
    if(PROJECT_IS_TOP_LEVEL)
      add_dependencies(libraries ${target})
    endif()
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  add_library(seedlot::${part} ALIAS ${target})
  if(NOT part STREQUAL "lfrng")
    target_compile_features(${target} ${scope} cxx_std_20)
  endif()

  foreach(used IN LISTS arg_USES)
    if(NOT used IN_LIST seedlot_${part}_may_use AND NOT used STREQUAL "core")
      message(FATAL_ERROR "seedlot::${part} may not use seedlot::${used}; see cmake/options.cmake")
    endif()
    target_link_libraries(${target} ${scope} seedlot::${used})
  endforeach()

  set(headers ${CMAKE_CURRENT_SOURCE_DIR}/include)
  if(EXISTS ${headers})
    target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${headers}>)
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${part} SEEDLOT_USES "${arg_USES}"
                                             SEEDLOT_NEEDS "${arg_NEEDS}")
endfunction()
