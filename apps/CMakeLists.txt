seedlot_add_program(seedlot seedlot::commands_sim)
seedlot_add_program(seedlot-live seedlot::commands_live)
seedlot_check_isolation(seedlot-live)
