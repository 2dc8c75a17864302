if(SEEDLOT_SOURCE)
  set(SEEDLOT_PRODUCTION ON CACHE BOOL "")
  set(SEEDLOT_KEYED_PCG32 ON CACHE BOOL "")
  add_subdirectory(${SEEDLOT_SOURCE} seedlot EXCLUDE_FROM_ALL)
else()
  find_package(seedlot REQUIRED COMPONENTS production keyed_pcg32 sim lfrng)
endif()

# The links: server -> rules -> tuning -> vendor -> VENDOR_LINKS.
add_library(dealer STATIC includes.cpp)
target_link_libraries(dealer PRIVATE seedlot::production seedlot::keyed_pcg32)
add_library(rules STATIC includes.cpp)
add_library(tuning SHARED includes.cpp)
add_library(vendor INTERFACE IMPORTED)
target_link_libraries(rules PRIVATE $<$<CONFIG:Debug>:tuning>)
target_link_libraries(tuning PRIVATE vendor)
target_link_libraries(vendor INTERFACE ${VENDOR_LINKS})

# Simulation code may share the project, and the rules.
add_library(simulator STATIC includes.cpp)
target_link_libraries(simulator PRIVATE rules seedlot::sim)

foreach(header IN ITEMS seedlot/secure/generator.hpp seedlot/sim.hpp seedlot/sim/pcg.hpp lfrng.h)
  cmake_path(GET header STEM name)
  add_library(includes_${name} OBJECT includes.cpp)
  target_compile_definitions(includes_${name} PRIVATE "HEADER=<${header}>")
  target_link_libraries(includes_${name} PRIVATE seedlot::production)
endforeach()

# An engine that got in behind CMake's back, by an include path.
foreach(name IN ITEMS clean_twin smuggled allowed)
  add_executable(${name} smuggles.cpp)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_include_directories(${name}
                             PRIVATE $<TARGET_PROPERTY:seedlot::sim,INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()
target_compile_definitions(clean_twin PRIVATE CLEAN)
seedlot_check_isolation(clean_twin)
seedlot_check_isolation(smuggled ALLOW pcg64)
seedlot_check_isolation(allowed ALLOW pcg64 pcg32)
