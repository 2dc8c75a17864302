seedlot_add_part(production USES secure)
target_compile_definitions(seedlot_production INTERFACE SEEDLOT_PRODUCTION)

# A production target has no path to the simulation headers. A stand-in for each turns the
# compiler's "file not found" into the reason.
set(stand_ins ${CMAKE_CURRENT_BINARY_DIR}/refused)
foreach(part IN ITEMS sim lfrng runner slots_sim commands_sim)
  set(root ${PROJECT_SOURCE_DIR}/libs/${part}/include)
  file(GLOB_RECURSE headers RELATIVE ${root} CONFIGURE_DEPENDS ${root}/*)
  foreach(header IN LISTS headers)
    configure_file(stand_in.in ${stand_ins}/${header} @ONLY)
  endforeach()
endforeach()

set(installed_stand_ins ${CMAKE_INSTALL_INCLUDEDIR}/seedlot/refused)
target_include_directories(seedlot_production INTERFACE $<BUILD_INTERFACE:${stand_ins}>
                                                        $<INSTALL_INTERFACE:${installed_stand_ins}>)
if(SEEDLOT_INSTALL)
  install(DIRECTORY ${stand_ins}/ DESTINATION ${installed_stand_ins})
endif()

include(cmake/check_isolation.cmake)
include(cmake/link_guard.cmake)
