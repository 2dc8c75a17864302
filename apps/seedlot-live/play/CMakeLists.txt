seedlot_add_commands(play PROGRAMS seedlot-live SOURCES play.cpp LINKS seedlot::slots_live)
