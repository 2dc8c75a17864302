# Programs built as they would be shipped: inlined, optimised at link time, collected and stripped.
function(seedlot_add_shipped name kind source)
  set(target isolation_${name})
  if(kind STREQUAL "program")
    add_executable(${target} programs/${source})
  else()
    add_library(${target} MODULE programs/${source})
  endif()
  seedlot_compile_settings(${target})
  target_compile_options(${target} PRIVATE -O3 -flto -ffunction-sections -fdata-sections)
  target_link_options(${target} PRIVATE -O3 -flto -s LINKER:--gc-sections)
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} PREFIX "")
  add_dependencies(isolation_tests ${target})
endfunction()

seedlot_add_tests(isolation SOURCES binary_test.cpp build_test.cpp types_test.cpp
                  LINKS seedlot::secure)
add_dependencies(isolation_tests seedlot seedlot-live)
foreach(part IN LISTS seedlot_parts) # one test installs them all
  if(TARGET seedlot_${part})
    add_dependencies(isolation_tests seedlot_${part})
  endif()
endforeach()
target_compile_definitions(
  isolation_tests PRIVATE SEEDLOT_CMAKE="${CMAKE_COMMAND}" SEEDLOT_COMPILER="${CMAKE_CXX_COMPILER}")

seedlot_add_shipped(every_engine program every_engine.cpp seedlot::sim)
seedlot_add_shipped(plugin library plugin.cpp seedlot::sim)
seedlot_add_shipped(with_lfrng program with_lfrng.c seedlot::lfrng)
seedlot_add_shipped(with_pcg32 program with_pcg32.cpp seedlot::production seedlot::keyed_pcg32)
seedlot_add_shipped(secure_only program secure_only.cpp seedlot::production)
