# Stops the configuration if a target links both seedlot::production and a simulation engine,
# directly or through any chain of dependencies, private ones included. It runs once the whole
# project has been read, since links can be added to a target at any time before that.

cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

# Sets `out` to every name in the target's links. Names inside generator expressions count
# whatever their condition, which is not known until after configuration.
function(_seedlot_links_of target out)
  if(NOT TARGET "${target}")
    get_property(names GLOBAL PROPERTY "_seedlot_links_of_${target}")
    set(${out} "${names}" PARENT_SCOPE)
    return()
  endif()
  set(properties LINK_LIBRARIES INTERFACE_LINK_LIBRARIES INTERFACE_LINK_LIBRARIES_DIRECT
      IMPORTED_LINK_DEPENDENT_LIBRARIES)
  get_property(configurations TARGET "${target}" PROPERTY IMPORTED_CONFIGURATIONS)
  foreach(configuration IN LISTS configurations)
    list(APPEND properties "IMPORTED_LINK_DEPENDENT_LIBRARIES_${configuration}")
  endforeach()
  get_property(sources TARGET "${target}" PROPERTY SOURCES)
  string(REGEX MATCHALL "TARGET_OBJECTS:[^>]+" text "${sources}")
  foreach(property IN LISTS properties)
    get_property(value TARGET "${target}" PROPERTY "${property}")
    list(APPEND text "${value}")
  endforeach()
  string(REGEX MATCHALL "[A-Za-z0-9_.+/-]+(::[A-Za-z0-9_.+-]+)*" names "${text}")
  list(REMOVE_DUPLICATES names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# An imported target is invisible outside the directory that made it, so its links are noted at the
# end of each directory that is being read now.
function(_seedlot_note_imported_links)
  get_property(imported DIRECTORY PROPERTY IMPORTED_TARGETS)
  foreach(target IN LISTS imported)
    _seedlot_links_of("${target}" names)
    set_property(GLOBAL PROPERTY "_seedlot_links_of_${target}" "${names}")
  endforeach()
endfunction()

function(_seedlot_targets_under directory out)
  get_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
  get_property(subdirectories DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    _seedlot_targets_under("${subdirectory}" below)
    list(APPEND targets ${below})
  endforeach()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Walks the target's links breadth first, so that the chains in the message are the shortest.
function(_seedlot_guard_target target)
  set(simulation_part "(lfrng|seedlot(::|_)(sim|lfrng|runner|slots_sim))")
  # As a target, a linker flag or a library file.
  set(simulation "(^|^-l|/lib)${simulation_part}(\\.[a-z.0-9]+)?$")
  set(to_production "")
  set(to_simulation "")
  set(queue "${target}")
  set("chain_${target}" "${target}")
  while(NOT queue STREQUAL "")
    list(POP_FRONT queue current)
    set(chain "${chain_${current}}")
    if(current MATCHES "^seedlot(::|_)production$")
      if(to_production STREQUAL "")
        set(to_production "${chain}")
      endif()
    elseif(current MATCHES "${simulation}")
      if(to_simulation STREQUAL "")
        set(to_simulation "${chain}")
      endif()
    else()
      _seedlot_links_of("${current}" names)
      foreach(name IN LISTS names)
        if(NOT DEFINED "chain_${name}")
          set("chain_${name}" "${chain} -> ${name}")
          list(APPEND queue "${name}")
        endif()
      endforeach()
    endif()
  endwhile()
  if(NOT to_production STREQUAL "" AND NOT to_simulation STREQUAL "")
    message(SEND_ERROR
      " seedlot: ${target} is production code, but it links a simulation engine.\n"
      "   production: ${to_production}\n"
      "   simulation: ${to_simulation}\n"
      " Code that both sides share should link only seedlot::core.")
  endif()
endfunction()

function(_seedlot_guard_all_targets)
  _seedlot_targets_under("${CMAKE_SOURCE_DIR}" targets)
  foreach(target IN LISTS targets)
    _seedlot_guard_target("${target}")
  endforeach()
endfunction()

set(_seedlot_directory "${CMAKE_CURRENT_SOURCE_DIR}")
while(_seedlot_directory)
  cmake_language(DEFER DIRECTORY "${_seedlot_directory}" CALL _seedlot_note_imported_links)
  get_property(_seedlot_directory DIRECTORY "${_seedlot_directory}" PROPERTY PARENT_DIRECTORY)
endwhile()
unset(_seedlot_directory)

get_property(_seedlot_guard_is_queued GLOBAL PROPERTY _seedlot_guard_is_queued)
if(NOT _seedlot_guard_is_queued)
  set_property(GLOBAL PROPERTY _seedlot_guard_is_queued TRUE)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _seedlot_guard_all_targets)
endif()
unset(_seedlot_guard_is_queued)
cmake_policy(POP)
