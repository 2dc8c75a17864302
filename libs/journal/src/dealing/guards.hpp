// A dealer checks only what it reads. It can trust the rest of the chain because the store refuses
// to change entries, and because the whole chain was checked since that guard was last touched.
#pragma once

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// Makes that so: adds the guards that are missing, and checks the chain if they have changed.
/// Throws `conflict`, and changes nothing, if the schema is not whole or the chain is broken.
void establish_guards(store& records);

}  // namespace seedlot::journal::detail
