seedlot_add_commands(
  collect
  PROGRAMS seedlot-live
  SOURCES bytes.cpp collect.cpp draw.cpp
  LINKS seedlot::production)
