#include <fmt/format.h>
#include <seedlot/battery/bit_battery.hpp>
#include <seedlot/core/threads.hpp>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace seedlot::battery {
namespace {

constexpr std::uint64_t memory_for_threads = std::uint64_t{2} << 30;

/// The first 96 bits of the input, as two windows that overlap by half.
struct input_opening {
  std::uint64_t head = 0;
  std::uint64_t tail = 0;

  /// Looks at every eighth bit: a cycle of any length gets there within eight turns.
  [[nodiscard]] std::optional<std::size_t> find_in(const bit_sequence& bits, bool is_first) const {
    for (std::size_t at = is_first ? 8 : 0; at + 96 <= bits.size(); at += 8) {
      if (bits.window(at) == head && bits.window(at + 32) == tail) return at;
    }
    return std::nullopt;
  }
};

/// Threads take batches of sequences from the reader, and hand in results in the same order.
class bit_run {
 public:
  bit_run(bit_reader& input, const bit_options& options, std::size_t bits)
      : input_{input}, options_{options}, bits_{bits}, tally_{bits} {}

  void work(const sequence_tester& model) noexcept {
    try {
      sequence_tester tester{model};
      std::vector<job> batch(std::clamp<std::size_t>(default_sequence_bits / bits_, 1, 64));
      for (auto jobs = take(batch); !jobs.empty(); jobs = take(batch)) {
        for (job& one : jobs) {
          one.result = tester.test(one.bits);
          one.repeat = opening_.find_in(one.bits, one.number == 0);
        }
        if (!hand_in(jobs)) return;
      }
    } catch (...) {
      const std::scoped_lock lock{tally_mutex_};
      if (!failure_) failure_ = std::current_exception();
      turn_.notify_all();
    }
  }

  /// Call after every thread has finished.
  [[nodiscard]] const bit_tally& tally() const {
    if (failure_) std::rethrow_exception(failure_);
    return tally_;
  }

 private:
  struct job {
    std::uint64_t number = 0;
    bit_sequence bits;
    sequence_result result;
    std::optional<std::size_t> repeat;
  };

  std::span<job> take(std::span<job> batch) {
    const std::scoped_lock lock{input_mutex_};
    std::size_t count = 0;
    // Stays set if the reader throws, so that no other thread reads on and reports a later fault.
    if (std::exchange(input_broken_, true)) return {};
    while (count < batch.size() && taken_ != options_.sequences &&
           input_.read(batch[count].bits, bits_)) {
      if (taken_ == 0) opening_ = {batch[0].bits.window(0), batch[0].bits.window(32)};
      batch[count++].number = taken_++;
    }
    input_broken_ = false;
    return batch.first(count);
  }

  bool hand_in(std::span<const job> jobs) {
    std::unique_lock lock{tally_mutex_};
    turn_.wait(lock, [&] { return failure_ || tally_.sequences() == jobs.front().number; });
    if (failure_) return false;
    for (const job& one : jobs) {
      if (options_.on_sequence) options_.on_sequence(one.result);
      tally_.add(one.result);
      if (one.repeat) tally_.add_repeat(one.number * bits_ + *one.repeat);
    }
    turn_.notify_all();
    return true;
  }

  bit_reader& input_;
  const bit_options& options_;
  std::size_t bits_;

  std::mutex input_mutex_;
  std::uint64_t taken_ = 0;
  bool input_broken_ = false;
  input_opening opening_;

  std::mutex tally_mutex_;
  std::condition_variable turn_;
  bit_tally tally_;
  std::exception_ptr failure_;
};

std::size_t choose_sequence_bits(bit_reader& input, const bit_options& options) {
  const std::uint64_t wanted = options.sequence_bits.value_or(default_sequence_bits);
  check_sequence_bits(wanted);
  const std::size_t held = input.available(static_cast<std::size_t>(wanted));
  const std::uint64_t needed = options.sequence_bits.value_or(min_sequence_bits);
  if (held < needed) {
    throw std::invalid_argument(fmt::format("{} holds {} bits, read as {}, but a sequence needs {}",
                                            input.name(), held, name_of(input.form()), needed));
  }
  return held;
}

}  // namespace

bit_report test_bits(bit_reader& input, const bit_options& options) {
  if (options.sequences == 0U) throw std::invalid_argument("ask for at least one sequence");
  const std::size_t bits = choose_sequence_bits(input, options);
  const sequence_tester model{bits, options.nist_reference};
  bit_run run{input, options, bits};
  const std::uint64_t useful_threads = std::min<std::uint64_t>(
      memory_for_threads / model.working_bytes(), options.sequences.value_or(max_threads));
  seedlot::detail::run_team(seedlot::detail::team_size(options.threads, useful_threads),
                            [&](unsigned /*member*/) { run.work(model); });
  const bit_tally& tally = run.tally();
  if (!options.sequences) return {tally, input.available(bits), tally.judge()};
  if (tally.sequences() < *options.sequences) {
    throw std::invalid_argument(
        fmt::format("{} ends after {} of the {} sequences of {} bits asked for", input.name(),
                    tally.sequences(), *options.sequences, bits));
  }
  return {tally, std::nullopt, tally.judge()};
}

}  // namespace seedlot::battery
