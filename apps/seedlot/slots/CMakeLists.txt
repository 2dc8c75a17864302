seedlot_add_commands(
  slots
  PROGRAMS seedlot
  SOURCES commands.cpp interrupt.cpp progress_bar.cpp report.cpp round.cpp rtp.cpp simulate.cpp
          summary.cpp text_table.cpp
  LINKS seedlot::slots_sim seedlot_page seedlot_rounds)
