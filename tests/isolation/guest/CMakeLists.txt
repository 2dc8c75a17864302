# A user's project. It takes seedlot from SEEDLOT_SOURCE if that is set, else from an installation.
cmake_minimum_required(VERSION 3.25)
project(guest CXX)

# Declared before seedlot is found, and in another directory than the one that finds it.
add_library(server INTERFACE)
add_subdirectory(games)
target_link_libraries(server INTERFACE dealer rules)
