// Measures how often the bit battery fails a good generator, and how much of each test's allowance
// its p-values use.
//
//   bench_bit_false_alarms BITS SEQUENCES SEED
//
// The sequences are judged in runs of 1, 10, 100 and so on, up to 10,000 runs of each size.

#include <fmt/format.h>
#include <seedlot/battery.hpp>
#include <seedlot/sim.hpp>

#include <cmath>
#include <string>

namespace {

using namespace seedlot::battery;

constexpr std::uint64_t most_runs = 10'000;

struct runs_of_one_size {
  std::uint64_t size;
  bit_tally tally;
  std::uint64_t runs = 0;
  std::uint64_t failures = 0;

  void add(const sequence_result& result) {
    if (runs == most_runs) return;
    tally.add(result);
    if (tally.sequences() < size) return;
    ++runs;
    failures += passes(tally.judge()) ? 0 : 1;
    tally = bit_tally{tally.sequence_bits()};
  }
};

/// The worst variant's distance from uniform and failure rate, beside what the verdict allows.
void print_allowance_use(bit_test test, const bit_tally& tally) {
  double shift = 0;
  double failing = 0;
  double applied = 0;
  for (std::size_t i = 0; i < statistic_count; ++i) {
    const p_value_summary& summary = tally.summaries()[i];
    if (statistics()[i].test != test || summary.applied == 0) continue;
    applied = static_cast<double>(summary.applied);
    failing = std::max(failing, 1 - static_cast<double>(summary.passed) / applied);
    double gap = 0;
    for (const std::uint64_t bin : summary.bins) {
      gap += static_cast<double>(bin) / applied - 0.1;
      shift = std::max(shift, std::abs(gap));
    }
  }
  if (applied == 0) return;
  const allowance allowed = allowance_of(test, tally.sequence_bits());
  fmt::print(
      "{:26} shift {:.4f} of {:.4f} (noise {:.4f})   failing {:.4f} of {:.4f} (noise {:.4f})\n",
      name_of(test), shift, allowed.shift, 0.5 / std::sqrt(applied), failing,
      allowed.tail(significance_level), 0.1 / std::sqrt(applied));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    fmt::print(stderr, "usage: bench_bit_false_alarms BITS SEQUENCES SEED\n");
    return 2;
  }
  const std::size_t bits = std::stoul(argv[1]);
  const std::uint64_t sequences = std::stoull(argv[2]);
  std::vector<runs_of_one_size> sizes;
  for (std::uint64_t size = 1; size <= sequences; size *= 10)
    sizes.push_back({size, bit_tally{bits}});

  seedlot::sim::rng source{std::stoull(argv[3])};
  bit_reader reader = bit_reader::from_engine(source, "rng");
  const bit_report report = test_bits(reader, {.sequence_bits = bits,
                                               .sequences = sequences,
                                               .threads = 1,
                                               .on_sequence = [&](const sequence_result& result) {
                                                 for (runs_of_one_size& runs : sizes)
                                                   runs.add(result);
                                               }});
  for (const runs_of_one_size& runs : sizes) {
    fmt::print("{} x {} bits: {} of {} runs failed\n", runs.size, bits, runs.failures, runs.runs);
  }
  for (std::size_t test = 0; test < bit_test_count; ++test) {
    print_allowance_use(static_cast<bit_test>(test), report.tally);
  }
}
