add_library(seedlot_testing STATIC shell.cpp)
seedlot_compile_settings(seedlot_testing)
target_include_directories(seedlot_testing PUBLIC include)
target_link_libraries(seedlot_testing PUBLIC GTest::gmock GTest::gtest_main rapidcheck)
target_compile_definitions(seedlot_testing PRIVATE SEEDLOT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                   SEEDLOT_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
