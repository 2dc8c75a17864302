seedlot_add_commands(
  records
  PROGRAMS seedlot seedlot-live
  SOURCES commands.cpp export.cpp replay.cpp verify.cpp
  LINKS seedlot::slots_live seedlot_rounds)
