seedlot_add_commands(
  commands_live
  SOURCES src/backup.cpp src/bytes.cpp src/draw.cpp src/play.cpp
  USES commands production)
