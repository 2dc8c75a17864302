#include "paytable.hpp"

namespace seedlot::slots::detail {

paytable::paytable(const rules& game)
    : wild_(game.find(role::wild).value_or(no_symbol)),
      scatter_(game.find(role::scatter).value_or(no_symbol)),
      wild_multiplier_(game.wild_multiplier) {
  for (std::size_t id = 0; id < game.symbols.size(); ++id) {
    if (id == scatter_) continue;
    if (game.symbols[id].role == role::paying) paying_ |= std::uint64_t{1} << id;
    for (std::size_t length = 1; length <= game.reels.size(); ++length) {
      pays_[id][length] = earned(game.symbols[id].pays, length);
    }
  }
  for (std::uint32_t count = 0; count <= game.rows * game.reels.size(); ++count) {
    scatters_.push_back({scatter_ == no_symbol ? 0 : earned(game.symbols[scatter_].pays, count),
                         count, static_cast<std::uint32_t>(earned(game.free_spins.awards, count))});
  }
}

}  // namespace seedlot::slots::detail
