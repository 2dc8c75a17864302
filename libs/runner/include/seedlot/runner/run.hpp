// Runs a function over many rounds, with the same result on any number of threads and ranks.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <seedlot/runner/detail/job.hpp>
#include <seedlot/runner/options.hpp>
#include <seedlot/runner/plan.hpp>

namespace seedlot::runner {

/// What rounds are added up in. `merge` takes in the rounds that follow its own.
///
/// Each aligned run of 16 ids goes, in order, into a copy of the empty accumulator, and these
/// merge in a binary tree over the ids, so floating-point sums round alike every time. An
/// accumulator may set another length with `static constexpr std::uint64_t leaf_rounds`, a power
/// of two, or spare the tree with `static constexpr bool any_order = true` if order cannot change
/// its result. To cross ranks it is trivially copyable, or has `std::string save() const` and
/// `void load(std::string_view)`.
template <class Accumulator>
concept accumulator = std::copy_constructible<Accumulator> &&
    requires(Accumulator& earlier, const Accumulator& later) {
  earlier.merge(later);
};

template <class Accumulator>
struct result {
  Accumulator total;
  std::uint64_t rounds;  ///< Fewer than planned if the run was stopped.
};

namespace detail {

template <class Accumulator>
concept saves_itself = requires(Accumulator& value, std::string_view saved) {
  { std::as_const(value).save() } -> std::convertible_to<std::string>;
  value.load(saved);
};

template <class Accumulator>
consteval std::uint64_t leaf_rounds_of() {
  if constexpr (requires { requires Accumulator::any_order; }) {
    return 0;
  } else if constexpr (requires { Accumulator::leaf_rounds; }) {
    static_assert(std::has_single_bit(std::uint64_t{Accumulator::leaf_rounds}),
                  "leaf_rounds must be a power of two");
    return Accumulator::leaf_rounds;
  } else {
    return 16;
  }
}

template <class Accumulator>
struct typed_partial final : partial {
  explicit typed_partial(Accumulator initial) : value(std::move(initial)) {}

  void merge(const partial& later) override {
    value.merge(static_cast<const typed_partial&>(later).value);
  }

  [[nodiscard]] std::string save() const override {
    if constexpr (saves_itself<Accumulator>) {
      return value.save();
    } else {
      return {reinterpret_cast<const char*>(std::addressof(value)), sizeof value};
    }
  }

  Accumulator value;
};

template <class Accumulator, class PlayRange>
class typed_job final : public job {
 public:
  typed_job(const Accumulator& empty, const PlayRange& play_range)
      : empty_(empty), play_range_(play_range) {}

  [[nodiscard]] std::uint64_t leaf_rounds() const override { return leaf; }

  [[nodiscard]] bool can_be_sent() const override {
    return saves_itself<Accumulator> || std::is_trivially_copyable_v<Accumulator>;
  }

  [[nodiscard]] std::unique_ptr<partial> play(std::uint64_t first,
                                              std::uint64_t count) const override {
    auto played = std::make_unique<typed_partial<Accumulator>>(empty_);
    play_tree(played->value, first, first + (count - 1));
    return played;
  }

  [[nodiscard]] std::unique_ptr<partial> load(std::string_view saved) const override {
    auto loaded = std::make_unique<typed_partial<Accumulator>>(empty_);
    if constexpr (saves_itself<Accumulator>) {
      loaded->value.load(saved);
    } else if constexpr (std::is_trivially_copyable_v<Accumulator>) {
      if (saved.size() != sizeof(Accumulator)) {
        throw std::invalid_argument("the ranks run different builds; give all the same program");
      }
      std::memcpy(static_cast<void*>(std::addressof(loaded->value)), saved.data(), saved.size());
    }
    return loaded;
  }

 private:
  static constexpr std::uint64_t leaf = leaf_rounds_of<Accumulator>();

  void play_tree(Accumulator& total, std::uint64_t first, std::uint64_t last) const {
    if constexpr (leaf != 0) {
      if ((first ^ last) >= leaf) {
        const std::uint64_t split = tree_split(first, last);
        play_tree(total, first, split - 1);
        Accumulator later = empty_;
        play_tree(later, split, last);
        total.merge(later);
        return;
      }
    }
    play_range_(total, first, last - first + 1);
  }

  const Accumulator& empty_;
  const PlayRange& play_range_;
};

}  // namespace detail

/// Calls `play(id)` for `count` ids from `first`, in order. An exception comes out as a
/// `round_error`.
template <std::invocable<std::uint64_t> Play>
void for_each_id(std::uint64_t first, std::uint64_t count, Play&& play) {
  std::uint64_t done = 0;
  try {
    for (; done != count; ++done) play(first + done);
  } catch (...) {
    detail::rethrow_from_round(first + done);
  }
}

/// As `run`, for work that has something to set up or to batch: `play_range(total, first, count)`
/// adds those rounds, in order, to an empty accumulator, through `for_each_id` and `round_engine`.
template <accumulator Accumulator,
          std::invocable<Accumulator&, std::uint64_t, std::uint64_t> PlayRange>
[[nodiscard]] result<Accumulator> run_ranges(const plan& rounds, const Accumulator& empty,
                                             const PlayRange& play_range, const options& how = {}) {
  const detail::job_result done =
      detail::run_job(detail::typed_job<Accumulator, PlayRange>{empty, play_range}, rounds, how);
  if (!done.total) return {empty, 0};
  return {std::move(static_cast<detail::typed_partial<Accumulator>&>(*done.total).value),
          done.rounds};
}

/// Calls `play(engine, id, total)` for every round of the plan, from several threads at once, and
/// merges the totals. Memory does not grow with the rounds. If rounds throw, so does the run: a
/// `round_error` for the lowest of their ids.
template <engine Engine = sim::rng, accumulator Accumulator,
          std::invocable<Engine&, std::uint64_t, Accumulator&> Play>
[[nodiscard]] result<Accumulator> run(const plan& rounds, const Accumulator& empty,
                                      const Play& play, const options& how = {}) {
  const auto play_range = [&](Accumulator& total, std::uint64_t first, std::uint64_t count) {
    for_each_id(first, count, [&, rounds](std::uint64_t id) {
      Engine source = round_engine<Engine>(rounds, id);
      play(source, id, total);
    });
  };
  return run_ranges(rounds, empty, play_range, how);
}

}  // namespace seedlot::runner
