seedlot_add_commands(
  commands_sim
  SOURCES src/battery/evidence.cpp
          src/battery/test.cpp
          src/battery/test_outcomes.cpp
          src/fair/crash.cpp
          src/fair/fair.cpp
          src/isolation.cpp
          src/slots/interrupt.cpp
          src/slots/progress_bar.cpp
          src/slots/round.cpp
          src/slots/rtp.cpp
          src/slots/seeding_options.cpp
          src/slots/simulate.cpp
          src/streams/bytes.cpp
          src/streams/draw.cpp
          src/streams/shuffle.cpp
          src/streams/stream_options.cpp
  USES commands slots_sim battery evidence)
