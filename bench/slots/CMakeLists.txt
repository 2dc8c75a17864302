seedlot_add_benchmark(slots SOURCES slots.cpp LINKS seedlot::slots_sim)
target_compile_definitions(bench_slots PRIVATE SEEDLOT_GAMES="${PROJECT_SOURCE_DIR}/examples/games")
