# A user's project. It takes seedlot from an installed copy, or from SEEDLOT_SOURCE.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C CXX)

if(SEEDLOT_SOURCE)
  include(FetchContent)
  FetchContent_Declare(seedlot SOURCE_DIR ${SEEDLOT_SOURCE})
  FetchContent_MakeAvailable(seedlot)
else()
  find_package(seedlot REQUIRED COMPONENTS sim lfrng)
endif()

set(examples ${CMAKE_CURRENT_LIST_DIR}/../../../examples/streams)
add_executable(dice ${examples}/dice.c)
target_link_libraries(dice PRIVATE seedlot::lfrng)
add_executable(heights ${examples}/heights.cpp)
target_link_libraries(heights PRIVATE seedlot::sim)
target_compile_options(heights PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror)
