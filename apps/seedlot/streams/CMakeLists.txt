seedlot_add_commands(
  streams
  PROGRAMS seedlot
  SOURCES bytes.cpp draw.cpp shuffle.cpp stream_options.cpp
  LINKS seedlot::sim)
