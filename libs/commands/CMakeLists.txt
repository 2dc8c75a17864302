find_package(CLI11 REQUIRED)

# CLI11 is slow to compile, and only this file sees it.
set_source_files_properties(src/command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_commands(
  commands
  SOURCES src/bytes.cpp src/command.cpp src/draw.cpp src/value_writer.cpp src/journal/export.cpp
          src/journal/replay.cpp src/journal/verify.cpp
  USES text report slots_live
  BUILDS_WITH CLI11::CLI11)
