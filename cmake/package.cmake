# Install rules, the CMake package, pkg-config files and CPack.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/seedlot)
set(installed_parts "")
set(part_facts "")

foreach(part IN LISTS seedlot_parts)
  if(NOT TARGET seedlot_${part})
    continue()
  endif()
  set(folder ${PROJECT_SOURCE_DIR}/libs/${part})
  install(TARGETS seedlot_${part} EXPORT seedlot-${part}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT seedlot-${part} NAMESPACE seedlot:: FILE targets.cmake
          DESTINATION ${package_folder}/${part})
  if(EXISTS ${folder}/include)
    install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
  endif()
  if(EXISTS ${folder}/cmake)
    install(DIRECTORY ${folder}/cmake DESTINATION ${package_folder}/${part})
  endif()

  get_target_property(uses seedlot_${part} SEEDLOT_USES)
  get_target_property(needs seedlot_${part} SEEDLOT_NEEDS)
  list(APPEND installed_parts ${part})
  string(APPEND part_facts "set(_seedlot_${part}_uses \"${uses}\")\n"
         "set(_seedlot_${part}_needs \"${needs}\")\n")
endforeach()

configure_file(cmake/seedlot-config.cmake.in seedlot-config.cmake @ONLY)
write_basic_package_version_file(seedlot-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/seedlot-config.cmake
              ${PROJECT_BINARY_DIR}/seedlot-config-version.cmake DESTINATION ${package_folder})

# The prefix is relative to the .pc file, so `cmake --install --prefix` and moved copies work.
file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
function(seedlot_install_pc pc_name pc_description pc_libs)
  configure_file(cmake/package.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
if(TARGET seedlot_lfrng)
  seedlot_install_pc(lfrng "xoshiro256** for C" "-lseedlot_lfrng")
endif()
if(TARGET seedlot_sim)
  seedlot_install_pc(seedlot "Reproducible random numbers for C++20"
                     "-lseedlot_sim -lseedlot_core -pthread")
endif()
install(FILES LICENSE TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_PACKAGE_CONTACT "The seedlot authors")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpq5, openmpi-bin")  # both are loaded on demand
  include(CPack)
endif()
