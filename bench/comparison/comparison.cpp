#include <seedlot/bench/comparison.hpp>

#include <algorithm>
#include <cstdio>
#include <map>
#include <vector>

#include <fmt/format.h>

namespace seedlot::bench {
namespace {

/// Keeps each contender's best time per draw, and prints the rows at the end.
class table_reporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override {
    fmt::print("Nanoseconds per draw on one core ({}), best of the repetitions.\n",
               name_of(active_instruction_set()));
    fmt::print("A ratio is the fastest peer's time over seedlot's. MKL only fills.\n\n");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string& name = run.run_name.function_name;
      const std::size_t last = name.rfind('/');
      const std::size_t middle = name.rfind('/', last - 1);
      const std::string work = name.substr(0, middle);
      const std::size_t size = std::stoul(name.substr(middle + 1));
      if (!best_.contains(work)) works_.push_back(work);
      const double time = run.GetAdjustedRealTime() / static_cast<double>(size);
      double& best = best_[work][size].try_emplace(name.substr(last + 1), time).first->second;
      best = std::min(best, time);
    }
  }

  void Finalize() override {
    fmt::print("{:<26}{:>9}{:>9}{:>7}{:>9}{:>7}  peers\n", "work", "size", "fill", "ratio",
               "single", "ratio");
    for (const std::string& work : works_) {
      for (const auto& [size, times] : best_[work]) print_row(work, size, times);
    }
  }

 private:
  using contenders = std::map<std::string, double>;

  static void print_row(const std::string& work, std::size_t size, const contenders& times) {
    std::multimap<double, std::string> peers;
    for (const auto& [name, time] : times) {
      if (name != "seedlot" && name != "single") peers.emplace(time, name);
    }
    fmt::print("{:<26}{:>9}", work, size);
    for (const std::string own : {"seedlot", "single"}) {
      const auto found = times.find(own);
      const auto rival = std::find_if(peers.begin(), peers.end(), [&](const auto& peer) {
        return own == "seedlot" || peer.second != "MKL";
      });
      const bool timed = found != times.end();
      fmt::print("{:>9}{:>7}", timed ? fmt::format("{:.2f}", found->second) : "",
                 timed && rival != peers.end()
                     ? fmt::format("{:.2f}x", rival->first / found->second)
                     : "");
    }
    for (const auto& [time, name] : peers) fmt::print("  {} {:.2f}", name, time);
    fmt::print("\n");
  }

  std::vector<std::string> works_;
  std::map<std::string, std::map<std::size_t, contenders>> best_;
};

}  // namespace

void add_sizes(const std::string& work, const std::string& contender,
               const std::function<void(benchmark::State&, std::size_t)>& time) {
  for (const std::size_t size : {1, 16, 256, 1024, 65536, 1 << 24}) {
    benchmark::RegisterBenchmark(fmt::format("{}/{}/{}", work, size, contender).c_str(), time, size)
        ->MinTime(0.004)
        ->Repetitions(size < 1 << 24 ? 5 : 2);
  }
}

void* output_memory(std::size_t bytes) {
  struct alignas(64) line {
    std::byte bytes[64];
  };
  static std::vector<line> memory;
  memory.resize(std::max(memory.size(), bytes / sizeof(line) + 1));
  return memory.data();
}

}  // namespace seedlot::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  seedlot::bench::add_benchmarks();
  seedlot::bench::table_reporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
