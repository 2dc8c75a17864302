// Draws that equal an earlier one, selection for selection. The chance of that is the total chance
// of the different draws seen so far, so the count's mean is known and its variance is at most a
// Poisson's. The earlier draws are forgotten whenever that chance reaches a half.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <string_view>

#include "outcomes/checks.hpp"
#include "tails.hpp"

namespace seedlot::battery::detail {
namespace {

/// A hash set of a sample's draws that forgets all of them in one step.
class draw_set {
 public:
  explicit draw_set(const outcome_model& model)
      : model_{model}, slots_(std::bit_ceil(model.draws + model.draws / 2)) {}

  /// Adds the draw, and returns false if an equal one was there.
  bool insert(std::size_t index) {
    const std::string_view draw = bytes_of(index);
    for (std::size_t at = std::hash<std::string_view>{}(draw);; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot <= first_) {
        slot = static_cast<std::uint32_t>(index + 1);
        return true;
      }
      if (bytes_of(slot - 1) == draw) return false;
    }
  }

  void forget_before(std::size_t index) { first_ = index; }
  [[nodiscard]] std::size_t first() const { return first_; }

 private:
  [[nodiscard]] std::string_view bytes_of(std::size_t index) const {
    const auto draw = model_.draw(index);
    return {reinterpret_cast<const char*>(draw.data()), draw.size_bytes()};
  }

  const outcome_model& model_;
  std::vector<std::uint32_t> slots_;  // a draw's index plus 1
  std::size_t first_ = 0;
};

double chance_of_draw(const outcome_model& model, std::size_t index) {
  double chance = 1;
  std::uint64_t left = model.range;
  // A sorted run of n positions stands for n! orders.
  auto place = model.sorted_places().begin();
  for (const std::uint32_t value : model.draw(index)) {
    chance *= model.replacement ? model.chance(value) : 1 / static_cast<double>(left--);
    if (model.is_sorted()) chance *= *place++;
  }
  return chance;
}

}  // namespace

std::vector<check> duplicate_checks(const outcome_model& model) {
  draw_set seen{model};
  double chance_seen = 0;
  double expected = 0;
  std::uint64_t duplicates = 0;
  for (std::size_t index = 0; index < model.draws; ++index) {
    expected += chance_seen;
    if (seen.insert(index)) {
      chance_seen += chance_of_draw(model, index);
    } else {
      ++duplicates;
    }
    if (chance_seen >= 0.5 && index > seen.first()) {
      seen.forget_before(index + 1);
      chance_seen = 0;
    }
  }
  return {{"",
           poisson_tails(duplicates, expected),
           {},
           fmt::format("{} seen, {:.6g} expected", duplicates, expected)}};
}

}  // namespace seedlot::battery::detail
