#include "reel_view.hpp"

namespace seedlot::slots::detail {

reel_view::reel_view(const rules& game, const paytable& pays, const reel& strip, std::size_t index)
    : symbols_(game.symbols.size()),
      columns_(strip.stops.size()),
      rows_(strip.stops.size() * symbols_),
      weights_(strip.weights) {
  for (std::size_t place = 0; place < stops() + game.rows; ++place) {
    unrolled_.push_back(strip.stops[place % stops()]);
  }
  for (std::size_t stop = 0; stop < stops(); ++stop) {
    total_weight_ += weight(stop);
    column& shown = columns_[stop];
    for (std::size_t row = 0; row < game.rows; ++row) {
      const symbol_id id = symbol_at(stop, row);
      rows_[stop * symbols_ + id] |= static_cast<row_set>(1U << row);
      shown.matches |= (std::uint64_t{1} << id) & pays.paying();
      if (id == pays.scatter()) ++shown.scatters;
      if (id != pays.wild()) continue;
      shown.matches = pays.paying();
      shown.wilds |= static_cast<row_set>(1U << row);
      shown.wild_ways += static_cast<std::uint32_t>(game.wild_count(index));
    }
  }
}

}  // namespace seedlot::slots::detail
