# scripts/portability builds the same program for other compilers, flags and processors.
add_executable(digests digests.cpp)
seedlot_compile_settings(digests)
target_compile_options(digests PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(digests PRIVATE seedlot::sim)
add_test(NAME portability.digests COMMAND digests ${PROJECT_SOURCE_DIR}/tests/vectors/digests.txt)

# The program demands a digest of every entry of the catalog, and this an entry of every class.
add_test(NAME portability.every_distribution_is_listed
         COMMAND ${CMAKE_COMMAND} -DCORE=${PROJECT_SOURCE_DIR}/libs/core -P
                 ${CMAKE_CURRENT_SOURCE_DIR}/every_distribution_is_listed.cmake)
add_test(NAME portability.generated_lists_are_current
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-distributions --check)
