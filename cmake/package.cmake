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
install(DIRECTORY licenses TYPE DOC)

if(TARGET seedlot_mpi)
  install(TARGETS seedlot_mpi LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT mpi)
  if(TARGET seedlot)
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    # The build tree is laid out alike, so one relative run path serves both.
    set_target_properties(
      seedlot PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${libraries}
                         INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_PACKAGE_CONTACT "The seedlot authors")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The MPI plug-in is a .deb of its own, so that the rest installs without MPI.
  set(CPACK_DEB_COMPONENT_INSTALL ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME seedlot)
  set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_RECOMMENDS "libpq5, seedlot-mpi")  # both are loaded on demand
  set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "seedlot (= ${PROJECT_VERSION})")
  include(CPack)
endif()
