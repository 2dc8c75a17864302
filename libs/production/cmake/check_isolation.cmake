# seedlot_check_isolation(<target> [ALLOW <engine>...])
#
# Checks an executable or shared library for simulation engines each time it is linked. A binary
# that holds one fails the build and is deleted, so that it cannot be shipped by mistake.
#
# This is the check of `seedlot isolation`. CMake runs it from this file as a script, so that it also
# works when cross-compiling and in projects that build none of seedlot's programs.

cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

function(seedlot_check_isolation target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" ALLOW)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "seedlot_check_isolation takes one target and, optionally, ALLOW and "
                        "engine names; it does not know '${arg_UNPARSED_ARGUMENTS}'")
  endif()
  get_target_property(type "${target}" TYPE)
  if(NOT type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$")
    message(FATAL_ERROR "seedlot_check_isolation needs an executable or a shared library, but "
                        "${target} is a ${type}; check the target that links it")
  endif()
  list(JOIN arg_ALLOW "," allowed)
  add_custom_command(TARGET "${target}" POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DBINARY=$<TARGET_FILE:${target}>" "-DALLOWED=${allowed}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  set(label "seedlot-simulation-engine:")
  file(STRINGS "${BINARY}" strings REGEX "${label}")
  string(REGEX MATCHALL "${label}[A-Za-z0-9_-]+" engines "${strings}")
  list(TRANSFORM engines REPLACE "^${label}" "")
  list(REMOVE_DUPLICATES engines)
  string(REPLACE "," ";" allowed "${ALLOWED}")
  list(REMOVE_ITEM engines "" ${allowed})
  if(NOT engines STREQUAL "")
    list(SORT engines)
    list(JOIN engines ", " engines)
    file(REMOVE "${BINARY}")
    message(FATAL_ERROR " seedlot: ${BINARY} holds a simulation engine: ${engines}\n"
                        " It has been deleted. Live games must draw from seedlot::secure.")
  endif()
endif()

cmake_policy(POP)
