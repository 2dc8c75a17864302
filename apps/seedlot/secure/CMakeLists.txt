seedlot_add_commands(
  secure
  PROGRAMS seedlot
  SOURCES claim.cpp commands.cpp fair.cpp fair_crash.cpp isolation.cpp
  LINKS seedlot::secure)
