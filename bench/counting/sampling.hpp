#pragma once

namespace seedlot::bench {

void add_sampling();

}  // namespace seedlot::bench
