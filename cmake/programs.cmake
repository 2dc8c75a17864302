# How subcommands reach the two programs.

# seedlot_add_commands(<group> PROGRAMS seedlot|seedlot-live... SOURCES ... LINKS ...)
# The sources define seedlot::app::add_<group>_commands, which each program's main calls.
function(seedlot_add_commands group)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PROGRAMS;SOURCES;LINKS")
  set(target seedlot_${group}_commands)
  add_library(${target} STATIC ${arg_SOURCES})
  seedlot_compile_settings(${target})
  target_link_libraries(${target} PRIVATE seedlot_cli ${arg_LINKS})
  foreach(program IN LISTS arg_PROGRAMS)
    target_link_libraries(${program} PRIVATE ${target})
  endforeach()
endfunction()
