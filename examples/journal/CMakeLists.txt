seedlot_add_example(
  mines
  SOURCES mines.cpp
  LINKS seedlot::journal seedlot::production
  ARGS ${CMAKE_CURRENT_BINARY_DIR}/mines.db)
