seedlot_add_part(
  secure
  SOURCES src/chacha20_scheme.cpp src/crash_chain.cpp src/entropy.cpp src/fair.cpp
          src/fair_claims.cpp src/fair_games.cpp src/generator.cpp src/hmac.cpp src/isolation.cpp
          src/keystream.cpp src/logged_scheme.cpp src/openssl.cpp
          src/round_key.cpp src/round_stream.cpp src/scheme.cpp src/sha256.cpp
  USES core text
  NEEDS "OpenSSL 3.0 COMPONENTS Crypto"
  LINKS OpenSSL::Crypto)

if(NOT SEEDLOT_TESTS)
  return()
endif()

# For any test that makes entropy fail.
add_library(seedlot_secure_testing INTERFACE)
target_include_directories(seedlot_secure_testing INTERFACE tests/support)

seedlot_add_tests(
  secure
  SOURCES tests/fair_test.cpp tests/generator_test.cpp tests/published_test.cpp
          tests/scheme_test.cpp tests/sha256_test.cpp tests/types_test.cpp
  LINKS seedlot::secure seedlot_secure_testing)
target_compile_definitions(
  secure_tests
  PRIVATE SEEDLOT_PUBLISHED_OUTCOMES="${CMAKE_CURRENT_SOURCE_DIR}/tests/published_outcomes.tsv")
