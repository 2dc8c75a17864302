#include <seedlot/secure/scheme.hpp>

#include "stream_maker.hpp"

namespace seedlot::secure {

live_stream scheme::deal() const { return detail::stream_maker::live(open()); }

live_stream scheme::resume(std::string_view material) const {
  return detail::stream_maker::live(reopen(material));
}

replayed_stream scheme::replay(std::string_view material, std::uint64_t draws) const {
  auto source = reopen(material);
  check_draws(material, draws);
  return detail::stream_maker::replayed(std::move(source), draws);
}

std::unique_ptr<word_source> keyed_scheme::open() const { return expand(round_key::generate()); }

std::unique_ptr<word_source> keyed_scheme::reopen(std::string_view material) const {
  return expand(round_key::restore(material));
}

}  // namespace seedlot::secure
