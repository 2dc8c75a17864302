seedlot_add_benchmark(secure SOURCES secure.cpp LINKS seedlot::secure seedlot::sim seedlot::keyed_pcg32)

find_library(SEEDLOT_SODIUM sodium)
if(SEEDLOT_SODIUM)
  target_sources(bench_secure PRIVATE sodium.cpp)
  target_link_libraries(bench_secure PRIVATE ${SEEDLOT_SODIUM})
endif()
