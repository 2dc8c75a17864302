// A run with its types erased, so that scheduling is compiled once.
#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <seedlot/runner/options.hpp>
#include <seedlot/runner/plan.hpp>

namespace seedlot::runner::detail {

/// Where the merge tree divides the ids from `first` to `last`: the first id of the right part.
/// It is the one multiple of the highest power of two among them, so it depends on the ids alone.
[[nodiscard]] constexpr std::uint64_t tree_split(std::uint64_t first, std::uint64_t last) {
  return last & (0 - std::bit_floor(first ^ last));
}

/// The accumulator of some consecutive rounds.
class partial {
 public:
  virtual ~partial() = default;
  virtual void merge(const partial& later) = 0;
  [[nodiscard]] virtual std::string save() const = 0;
};

class job {
 public:
  virtual ~job() = default;
  /// The rounds in a leaf of the merge tree, or 0 if the order of merging does not matter.
  [[nodiscard]] virtual std::uint64_t leaf_rounds() const = 0;
  [[nodiscard]] virtual bool can_be_sent() const = 0;
  [[nodiscard]] virtual std::unique_ptr<partial> play(std::uint64_t first,
                                                      std::uint64_t count) const = 0;
  [[nodiscard]] virtual std::unique_ptr<partial> load(std::string_view saved) const = 0;
};

struct job_result {
  std::unique_ptr<partial> total;  // Null if no round was played.
  std::uint64_t rounds = 0;
};

[[nodiscard]] job_result run_job(const job& work, const plan& rounds, const options& how);

/// Throws the exception being handled again, inside a `round_error`.
[[noreturn]] void rethrow_from_round(std::uint64_t id);

}  // namespace seedlot::runner::detail
