add_compile_options($<$<CONFIG:Release>:-O2>)
add_executable(seedlot seedlot/main.cpp)
add_executable(seedlot-live seedlot-live/main.cpp)

add_subdirectory(common)
foreach(program seedlot seedlot-live)
  seedlot_compile_settings(${program})
  target_link_libraries(${program} PRIVATE seedlot_cli)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  seedlot_add_folders(${program})
endforeach()
add_subdirectory(rounds)
add_subdirectory(records)

if(SEEDLOT_INSTALL)
  install(TARGETS seedlot seedlot-live)
endif()

seedlot_check_isolation(seedlot-live)
