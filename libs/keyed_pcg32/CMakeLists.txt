seedlot_add_part(keyed_pcg32 SOURCES src/scheme.cpp USES secure)
# The engine's header alone, so that a production target gains no route to the rest of sim.
target_include_directories(seedlot_keyed_pcg32
                           PRIVATE $<TARGET_PROPERTY:seedlot_sim,INTERFACE_INCLUDE_DIRECTORIES>)
