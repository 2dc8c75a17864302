find_package(Boost REQUIRED)
set_source_files_properties(src/kernels/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_part(
  battery
  SOURCES src/bits/allowances.cpp
          src/bits/bit_battery.cpp
          src/bits/bit_reader.cpp
          src/bits/bit_sequence.cpp
          src/bits/bit_tally.cpp
          src/bits/block_counts.cpp
          src/bits/class_laws.cpp
          src/bits/form.cpp
          src/bits/p_value_spool.cpp
          src/bits/p_values.cpp
          src/bits/pattern_counts.cpp
          src/bits/sequence_tester.cpp
          src/bits/spectrum.cpp
          src/bits/spelled_bits.cpp
          src/bits/statistics.cpp
          src/bits/walk.cpp
          src/kernels/fourier_plan.cpp
          src/kernels/kernels.cpp
          src/outcomes/checks.cpp
          src/outcomes/chi_square.cpp
          src/outcomes/correlations.cpp
          src/outcomes/coupon_collector.cpp
          src/outcomes/draw_parser.cpp
          src/outcomes/duplicates.cpp
          src/outcomes/outcome_battery.cpp
          src/outcomes/outcome_model.cpp
          src/outcomes/outcome_sample.cpp
          src/outcomes/overlaps.cpp
          src/outcomes/read_outcomes.cpp
          src/outcomes/runs.cpp
          src/reports/bit_report.cpp
          src/reports/findings.cpp
          src/reports/outcome_report.cpp
          src/tails.cpp
          src/verdict.cpp
  USES core text report
  NEEDS fmt Threads
  LINKS fmt::fmt Threads::Threads
  BUILDS_WITH seedlot_simd Boost::headers)

if(SEEDLOT_TESTS)
  find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto)
  seedlot_add_tests(
    battery
    SOURCES tests/bit_reader_test.cpp tests/bit_verdict_test.cpp tests/counts_test.cpp
            tests/nist_answers_test.cpp tests/outcome_verdict_test.cpp tests/read_outcomes_test.cpp
            tests/sorted_draws_test.cpp
    LINKS seedlot::battery seedlot::sim OpenSSL::Crypto)
  target_include_directories(battery_tests PRIVATE src)
endif()
