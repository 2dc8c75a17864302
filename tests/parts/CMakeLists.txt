# Configuring refuses a link outside the table in cmake/options.cmake. This refuses an include.
foreach(part IN LISTS seedlot_parts)
  set(allowed ${part})
  foreach(pass IN LISTS seedlot_parts)
    foreach(used IN LISTS allowed)
      list(APPEND allowed ${seedlot_${used}_may_use})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
  endforeach()
  list(JOIN allowed "|" allowed)
  add_test(NAME parts.${part}
           COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/libs/${part} -DALLOWED=${allowed}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/includes_only.cmake)
endforeach()

add_test(NAME parts.an_include_outside_the_table_is_found
         COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/libs/runner -DALLOWED=runner|core -P
                 ${CMAKE_CURRENT_SOURCE_DIR}/includes_only.cmake)
set_tests_properties(parts.an_include_outside_the_table_is_found
                     PROPERTIES PASS_REGULAR_EXPRESSION "seedlot/sim")
