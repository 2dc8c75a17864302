find_path(SEEDLOT_PCG_HEADERS pcg_random.hpp REQUIRED)
seedlot_add_benchmark(streams SOURCES streams.cpp LINKS seedlot_comparison seedlot::lfrng)
target_include_directories(bench_streams SYSTEM PRIVATE ${SEEDLOT_PCG_HEADERS})
