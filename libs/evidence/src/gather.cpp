// Every step is a command line, so that a lab can read it and run it again.

#include <algorithm>
#include <cmath>
#include <fstream>

#include <nlohmann/json.hpp>

#include <seedlot/evidence.hpp>
#include <seedlot/text/output.hpp>

#include "description.hpp"
#include "folder.hpp"
#include "plan.hpp"

namespace seedlot::evidence {
namespace {

using arguments = std::vector<std::string>;

/// Wins are skewed, so the simulated return gets more room than a normal law would need.
constexpr double most_standard_errors = 4;
/// With fewer rounds, the standard error is itself too rough to judge by.
constexpr std::uint64_t fewest_rounds = 10'000;
/// A simulation that would let the return be further out than this confirms nothing.
constexpr double widest_useful_margin = 0.05;

// The programs' exit statuses.
constexpr int done = 0;
constexpr int check_failed = 1;

struct simulated_return {
  double rtp;
  double standard_error;
  std::uint64_t rounds;
};

/// `expected` is the exact return, or else an upper bound for it.
void judge_return(item& found, const simulated_return& run, double expected, bool exact) {
  found.detail = fmt::format("{} {:.4f}%, simulated {:.4f}% (standard error {:.4f})",
                             exact ? "exact" : "not exact, at most", 100 * expected, 100 * run.rtp,
                             100 * run.standard_error);
  const double margin = most_standard_errors * run.standard_error + 1e-12;
  const double excess = exact ? std::abs(run.rtp - expected) : run.rtp - expected;
  if (run.rounds >= fewest_rounds && excess > margin) {
    found.result = outcome::fail;
  } else if (!exact || run.rounds < fewest_rounds || margin > widest_useful_margin) {
    found.result = outcome::inconclusive;
    found.detail += exact ? "; too few rounds to confirm it" : "; a bound cannot confirm it";
  } else {
    found.result = outcome::pass;
  }
}

arguments joined(arguments first, const arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class collector {
 public:
  collector(const plan& planned, new_folder& folder)
      : plan_{planned}, asked_{planned.asked}, folder_{folder} {}

  item raw_bits() {
    return tested(fmt::format("Raw bits, {} bytes", asked_.bytes), "raw", ".bin",
                  {"bytes", "--count", std::to_string(asked_.bytes)}, {"test", "--form", "binary"});
  }

  item scaled(const battery::outcome_rules& rules) {
    const std::string low = std::to_string(rules.low);
    const std::string high = std::to_string(rules.high);
    std::string name = fmt::format("Draws from {} to {}", low, high);
    std::string stem = fmt::format("draws-{}-to-{}", low, high);
    arguments shape{"--selections", std::to_string(rules.selections)};
    if (rules.selections > 1 || !rules.replacement) {
      name += fmt::format(", {} {} replacement", rules.selections,
                          rules.replacement ? "with" : "without");
      stem += fmt::format("-x{}{}", rules.selections, rules.replacement ? "" : "-distinct");
    }
    if (!rules.replacement) shape.emplace_back("--without-replacement");
    return tested(
        name, stem, ".csv",
        joined({"draw", "int", low, high, "-n", std::to_string(asked_.draws), "--format", "csv"},
               shape),
        joined({"test-outcomes", "--min", low, "--max", high}, shape));
  }

  item game_return(const planned_game& game, std::size_t number) {
    const std::string stem = fmt::format("game-{}", number);
    const std::string exact_file = stem + "-exact.json";
    const std::string simulated_file = stem + "-simulated.json";
    item found{"Return of " + game.name, outcome::error, "", stem + "-simulated.html"};
    folder_.write(stem + ".toml", game.text);
    if (!completes(found, {plan_.seedlot, "rtp", stem + ".toml", "--json"}, exact_file) ||
        !completes(
            found,
            {plan_.seedlot, "simulate", stem + ".toml", "--seed", std::to_string(asked_.seed),
             "--rounds", std::to_string(asked_.rounds), "--json", "--report", found.file},
            simulated_file)) {
      return found;
    }
    const double simulated = number_in(simulated_file, "/rtp").value();
    const double standard_error =
        (number_in(simulated_file, "/rtp_interval/high").value() - simulated) / 1.96;
    const std::optional<double> exact = number_in(exact_file, "/rtp");
    judge_return(found, {simulated, standard_error, asked_.rounds},
                 exact ? *exact : number_in(exact_file, "/rtp_upper_bound").value(),
                 exact.has_value());
    return found;
  }

  item isolation() {
    item found{"Isolation", outcome::error, "", "isolation.txt"};
    if (judges(found, joined({plan_.seedlot, "isolation"}, plan_.production_binaries),
               found.file)) {
      found.detail = found.result == outcome::pass ? "no simulation engine in production"
                                                   : "a binary holds a simulation engine";
    }
    return found;
  }

 private:
  /// Collects a sample with seedlot-live and tests it with seedlot.
  item tested(std::string name, const std::string& stem, const std::string& extension,
              const arguments& collect, const arguments& test) {
    item found{std::move(name), outcome::error, "", stem + ".html"};
    const std::string sample = stem + extension;
    if (completes(found, joined(joined({plan_.live}, collect), {"--scheme", asked_.scheme}),
                  sample) &&
        judges(found,
               joined(joined({plan_.seedlot}, test), {sample, "--json", "--report", found.file}),
               stem + ".json")) {
      found.detail =
          fmt::format("overall p-value {:.3g}", number_in(stem + ".json", "/p_value").value());
    }
    return found;
  }

  /// Runs a step, and notes in `found` if it ends with a status above `highest`.
  int step(item& found, const arguments& command, const std::string& output, int highest) {
    const int status = folder_.run(command, output);
    if (status > highest) {
      found.detail = fmt::format("making {} ended with status {}", output, status);
      found.file = output;
    }
    return status;
  }

  bool completes(item& found, const arguments& command, const std::string& output) {
    return step(found, command, output, done) == done;
  }

  bool judges(item& found, const arguments& command, const std::string& output) {
    const int status = step(found, command, output, check_failed);
    if (status > check_failed) return false;
    found.result = status == done ? outcome::pass : outcome::fail;
    return true;
  }

  /// The number at a JSON pointer, such as "/rtp", if there is one.
  [[nodiscard]] std::optional<double> number_in(const std::string& file,
                                                const std::string& pointer) const {
    auto content = nlohmann::json::parse(std::ifstream{folder_.path_of(file)});
    const nlohmann::json& value = content[nlohmann::json::json_pointer{pointer}];
    return value.is_number() ? std::optional{value.get<double>()} : std::nullopt;
  }

  const plan& plan_;
  const request& asked_;
  new_folder& folder_;
};

void write_summaries(const new_folder& folder, record& gathered) {
  folder.write("inputs.sha256", checksum_lines(gathered.inputs));
  gathered.files = joined(folder.files(), {"summary.json", "SHA256SUMS"});
  const report::document shown = report_of(gathered);
  folder.write("index.html", as_page(shown));
  text::output summary{folder.path_of("summary.json")};
  write_json(summary, shown);
  summary.finish();
  std::vector<checksum> sums;
  for (const std::string& file : folder.files()) {
    sums.push_back({file, sha256_of_file(folder.path_of(file))});
  }
  folder.write("SHA256SUMS", checksum_lines(sums));
}

}  // namespace

record gather(const request& asked) {
  const plan planned = make_plan(asked);
  record gathered;
  for (const std::string& file : planned.inputs) {
    const auto is_same = [&](const checksum& sum) { return sum.file == file; };
    if (std::any_of(gathered.inputs.begin(), gathered.inputs.end(), is_same)) continue;
    gathered.inputs.push_back({file, sha256_of_file(file)});
  }
  gathered.facts = surroundings();
  gathered.facts.emplace_back("Scheme", asked.scheme);
  gathered.facts.emplace_back("Seed source", "the operating system's CSPRNG; see generator.txt");

  new_folder folder{asked.folder};
  folder.write("generator.txt", generator_description(asked.scheme));
  folder.run({planned.live, "--version"}, "live-version.txt");
  collector collect{planned, folder};
  gathered.items.push_back(collect.raw_bits());
  for (const auto& rules : planned.samples) gathered.items.push_back(collect.scaled(rules));
  for (std::size_t i = 0; i < planned.games.size(); ++i) {
    gathered.items.push_back(collect.game_return(planned.games[i], i + 1));
  }
  gathered.items.push_back(collect.isolation());
  gathered.commands = folder.commands();
  write_summaries(folder, gathered);
  return gathered;
}

}  // namespace seedlot::evidence
