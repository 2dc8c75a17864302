#include <seedlot/runner/statistics.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/sim/hash.hpp>

namespace seedlot::runner {
namespace {

constexpr std::uint64_t largest_word = std::numeric_limits<std::uint64_t>::max();
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

// One-to-one in the win for each id, and in the id for each win.
std::uint64_t hit_digest(round_win hit) {
  return sim::splitmix64_mix(hit.id * 0x9e3779b97f4a7c15 + hit.win * 0xd1342543de82ef95);
}

exact_sum from_wide(seedlot::detail::wide value) {
  exact_sum sum;
  sum.add_product(value.high, largest_word);
  sum.add(value.high);
  sum.add(value.low);
  return sum;
}

bool ranks_above(round_win a, round_win b) { return a.win != b.win ? a.win > b.win : a.id < b.id; }

}  // namespace

statistics::statistics(std::uint64_t bet) : bet_(bet) {
  if (bet == 0) throw std::invalid_argument("statistics: the bet must be at least 1 credit");
  std::size_t count = 0;
  for (std::uint64_t decade = bet;; decade *= 10) {
    for (const std::uint64_t step : {1U, 2U, 5U}) {
      if (decade <= largest_word / step) bins_[count++].highest = decade * step - 1;
    }
    if (decade > largest_word / 10) break;
  }
  for (; count < bins_.size(); ++count) bins_[count].highest = largest_word;
  // Edges are a factor of two or more apart, so the wins of one bit width fall in two bins at most.
  std::uint8_t index = 0;
  for (std::size_t width = 1; width < first_bin_.size(); ++width) {
    while (bins_[index].highest < std::uint64_t{1} << (width - 1)) ++index;
    first_bin_[width] = index;
  }
}

void statistics::keep_if_large(round_win hit) {
  if (!ranks_above(hit, largest_.back())) return;
  const auto place = std::upper_bound(largest_.begin(), largest_.end(), hit, ranks_above);
  std::copy_backward(place, largest_.end() - 1, largest_.end());
  *place = hit;
}

inline std::size_t statistics::bin_of(std::uint64_t win) const {
  const std::size_t index = first_bin_[std::bit_width(win | 1)];
  return index + static_cast<std::size_t>(win > bins_[index].highest);
}

inline void statistics::count_in(std::size_t index, std::uint64_t win) {
  ++bins_[index].rounds;
  bins_[index].win = bins_[index].win + seedlot::detail::wide{0, win};
}

// The sums are arguments so that a loop can keep them in registers.
[[gnu::always_inline]] inline void statistics::note_hit(round_win hit, std::uint64_t& digest,
                                                        exact_sum& squares) {
  digest += hit_digest(hit);
  squares.add_product(hit.win, hit.win);
  if (hit.win >= largest_.back().win) [[unlikely]] {
    keep_if_large(hit);
  }
}

void statistics::add_hit(round_win hit) {
  note_hit(hit, digest_, squares_);
  count_in(bin_of(hit.win), hit.win);
}

// Whether a round wins cannot be predicted, so the hits are first marked without a branch. Their
// bins are all found before any is written, since a store to an unknown place holds up later loads.
void statistics::add(std::uint64_t first_id, std::span<const std::uint64_t> wins) {
  constexpr std::size_t batch_size = 64;
  rounds_ += wins.size();
  std::uint64_t digest = digest_;
  exact_sum squares = squares_;
  for (std::size_t start = 0; start < wins.size(); start += batch_size) {
    const auto batch = wins.subspan(start, std::min(wins.size() - start, batch_size));
    std::uint64_t marks = 0;
#pragma GCC unroll 8
    for (std::size_t place = batch.size(); place != 0; --place) {
      marks += marks + static_cast<std::uint64_t>(batch[place - 1] != 0);
    }
    std::array<std::uint64_t, batch_size> hit_wins;
    std::array<std::size_t, batch_size> hit_bins;
    std::size_t count = 0;
    for (; marks != 0; marks &= marks - 1, ++count) {
      const auto place = static_cast<std::size_t>(std::countr_zero(marks));
      hit_wins[count] = batch[place];
      hit_bins[count] = bin_of(batch[place]);
      note_hit({first_id + start + place, batch[place]}, digest, squares);
    }
    for (std::size_t hit = 0; hit < count; ++hit) count_in(hit_bins[hit], hit_wins[hit]);
  }
  digest_ = digest;
  squares_ = squares;
}

void statistics::merge(const statistics& other) {
  if (other.bet_ != bet_) {
    throw std::invalid_argument(
        fmt::format("statistics: cannot merge rounds with bets of {} and {}", bet_, other.bet_));
  }
  rounds_ += other.rounds_;
  digest_ += other.digest_;
  squares_.merge(other.squares_);
  for (std::size_t index = 0; index < bins_.size(); ++index) {
    bins_[index].rounds += other.bins_[index].rounds;
    bins_[index].win = bins_[index].win + other.bins_[index].win;
  }
  for (const round_win hit : other.largest_wins()) keep_if_large(hit);
}

std::uint64_t statistics::hits() const {
  std::uint64_t count = 0;
  for (const bin& counted : bins_) count += counted.rounds;
  return count;
}

exact_sum statistics::total_bet() const {
  exact_sum total;
  total.add_product(rounds_, bet_);
  return total;
}

exact_sum statistics::total_win() const {
  seedlot::detail::wide total;
  for (const bin& counted : bins_) total = total + counted.win;
  return from_wide(total);
}

double statistics::share_of_bet(const exact_sum& win) const {
  return rounds_ == 0 ? undefined : win.to_double() / total_bet().to_double();
}

double statistics::hit_rate() const {
  return rounds_ == 0 ? undefined : static_cast<double>(hits()) / static_cast<double>(rounds_);
}

// The squares are taken about a whole number near the mean, exactly, so that little cancels.
double statistics::standard_deviation() const {
  if (rounds_ < 2) return undefined;
  const auto count = static_cast<double>(rounds_);
  const exact_sum total = total_win();
  const auto centre =
      static_cast<std::uint64_t>(std::min(std::round(total.to_double() / count), 0x1p64 - 2048));
  exact_sum centres;
  centres.add_product(centre, rounds_);
  exact_sum squares = squares_.minus(total.times(centre).times(2));
  squares.merge(centres.times(centre));
  const double offset = (total < centres ? centres.minus(total) : total.minus(centres)).to_double();
  const double spread = std::max(squares.to_double() - offset * offset / count, 0.0);
  return std::sqrt(spread / (count - 1)) / static_cast<double>(bet_);
}

double statistics::margin(std::uint64_t over_rounds) const {
  constexpr double normal_975 = 1.959963984540054;
  return normal_975 * standard_deviation() / std::sqrt(static_cast<double>(over_rounds));
}

interval statistics::rtp_interval() const {
  return {rtp() - margin(rounds_), rtp() + margin(rounds_)};
}

std::vector<histogram_bin> statistics::histogram() const {
  std::vector<histogram_bin> bins{{0, 0, rounds_ - hits(), {}}};
  for (const bin& counted : bins_) {
    const std::uint64_t below_this = bins.back().highest;
    if (below_this >= largest_.front().win) break;
    if (counted.highest == 0) continue;  // No win is less than a bet of 1.
    bins.push_back({below_this + 1, counted.highest, counted.rounds, from_wide(counted.win)});
  }
  return bins;
}

std::vector<round_win> statistics::largest_wins() const {
  const auto unused = [](round_win kept) { return kept.win == 0; };
  return {largest_.begin(), std::find_if(largest_.begin(), largest_.end(), unused)};
}

std::string statistics::digest() const { return fmt::format("{:016x}", digest_); }

}  // namespace seedlot::runner
