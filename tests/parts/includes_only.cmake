# Fails if the code in FOLDER includes a header of a part that does not match ALLOWED.
file(GLOB_RECURSE files ${FOLDER}/include/* ${FOLDER}/src/*)
foreach(file IN LISTS files)
  file(STRINGS ${file} includes REGEX "^#include [<\"].*(seedlot/|lfrng\\.h)")
  list(FILTER includes EXCLUDE REGEX "[</](${ALLOWED})[./]")
  if(includes)
    message(SEND_ERROR "${file} may not have ${includes}")
  endif()
endforeach()
