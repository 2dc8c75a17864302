seedlot_add_part(slots_live SOURCES src/slots_live.cpp USES slots journal)
