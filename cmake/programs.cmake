# How subcommands and programs are built.

# A part that holds subcommands. It takes the arguments of seedlot_add_part. Such code only parses
# and prints, so it is not worth the compiler's greatest effort.
function(seedlot_add_commands part)
  seedlot_add_part(${part} ${ARGN})
  target_compile_options(seedlot_${part} PRIVATE $<$<CONFIG:Release>:-O2>)
endfunction()

# seedlot_add_program(<name> <library>) makes bin/<name> from <name>/main.cpp.
function(seedlot_add_program name library)
  add_executable(${name} ${name}/main.cpp)
  seedlot_compile_settings(${name})
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(SEEDLOT_INSTALL)
    install(TARGETS ${name})
  endif()
endfunction()
