#include <seedlot/commands_sim.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_sim/baseline.hpp>
#include <seedlot/slots_sim/reports.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>

#include "interrupt.hpp"
#include "progress_bar.hpp"
#include "seeding_options.hpp"

namespace seedlot::commands {
namespace {

struct simulate_options {
  std::string game;
  seeding_options seeding;
  std::optional<std::uint64_t> rounds;
  std::optional<std::uint64_t> first;
  unsigned threads = 0;
  report_options report;
  std::optional<std::string> save_baseline;
  std::optional<std::string> baseline;
};

struct run_request {
  runner::plan plan;
  std::string engine;
};

// The options, with `defaults` for those left out.
run_request read_request(const simulate_options& given, const run_request& defaults) {
  const runner::plan& plan = defaults.plan;
  return {{given.seeding.seed.value_or(plan.seed), given.rounds.value_or(plan.rounds),
           given.first.value_or(plan.first),
           given.seeding.direct ? runner::seeding::direct : plan.seeding},
          std::string{sim::engine_name(given.seeding.engine.value_or(defaults.engine))}};
}

std::string request_options(const run_request& request) {
  const runner::plan& plan = request.plan;
  return fmt::format(
      "{}{} --first {} --rounds {}",
      plan.seeding == runner::seeding::direct ? "--direct-seeding"
                                              : fmt::format("--seed {}", plan.seed),
      request.engine == slots_sim::default_engine ? "" : " --engine " + request.engine, plan.first,
      plan.rounds);
}

run_request choose_request(const simulate_options& given,
                           const std::optional<runner::baseline>& saved) {
  if (!saved) {
    if (given.rounds.value_or(0) == 0) {
      throw std::invalid_argument("--rounds is required, and at least 1; such as --rounds 1e8");
    }
    return read_request(given, {{}, std::string{slots_sim::default_engine}});
  }
  run_request recorded{saved->plan, std::string{sim::engine_name(saved->engine)}};
  const run_request asked = read_request(given, recorded);
  if (asked.plan == recorded.plan && asked.engine == recorded.engine) return recorded;
  throw std::invalid_argument(
      fmt::format("the baseline {} was made with {}; leave out the options that differ from these",
                  *given.baseline, request_options(recorded)));
}

// Every rank takes the first one's choice.
std::uint64_t choose_seed(runner::cluster* ranks) {
  std::string seed = std::to_string(sim::rng::entropy_seed());
  if (ranks != nullptr) seed = ranks->exchange(seed).front();
  if (ranks == nullptr || ranks->rank() == 0) tell("using --seed " + seed);
  return std::stoull(seed);
}

void tell_how_to_go_on(const simulate_options& given, const slots_sim::simulation& run) {
  run_request rest{run.plan, run.engine};
  rest.plan.first += run.wins.rounds();
  rest.plan.rounds -= run.wins.rounds();
  tell(fmt::format(
      "interrupted after {} of {} rounds{}. This plays the rest, and the two runs' totals add up:\n"
      "  seedlot simulate {} {}",
      run.wins.rounds(), run.plan.rounds,
      given.save_baseline ? "; no baseline is saved"
      : given.baseline    ? "; the baseline is not checked"
                          : "",
      text::shell_word(given.game), request_options(rest)));
}

// Files are opened before the run, so that a wrong path costs no time.
class simulation_outputs {
 public:
  simulation_outputs(const simulate_options& given, const std::vector<std::string>& inputs)
      : given_(given), report_(given.report, inputs) {
    if (given.save_baseline) baseline_.emplace(*given.save_baseline, inputs);
  }

  int write(const slots::game& game, const slots_sim::simulation& run,
            const std::optional<runner::baseline>& saved) {
    std::optional<runner::comparison> compared;
    if (saved && run.complete()) compared = compare(*saved, slots_sim::make_baseline(game, run));
    if (baseline_ && run.complete()) {
      baseline_->write(runner::baseline_text(slots_sim::make_baseline(game, run)));
      baseline_->finish();
    }
    std::optional<slots::return_analysis> analysis;
    if (!given_.report.page_path.empty()) analysis = slots::exact_return(game);
    for (const std::string& warning : run.warnings) {
      if (given_.report.json) tell("warning: " + warning);
    }
    report_.write(slots_sim::report_of(game, run, compared, analysis ? &*analysis : nullptr));
    const bool differs = compared && !compared->matches();
    if (run.complete()) return differs ? exit_status::check_failed : exit_status::done;
    tell_how_to_go_on(given_, run);
    return interrupted_status();
  }

 private:
  const simulate_options& given_;
  report_writer report_;
  std::optional<text::output> baseline_;
};

int run_simulation(const simulate_options& given) {
  std::optional<runner::baseline> saved;
  if (given.baseline) saved = runner::load_baseline(*given.baseline);
  run_request request = choose_request(given, saved);
  std::vector<std::string> inputs{given.baseline.value_or("")};
  const slots::game game = slots::load_game(given.game, inputs);

  const std::unique_ptr<runner::cluster> ranks = runner::join_mpi();
  if (!saved && !given.seeding.seed && !given.seeding.direct) {
    request.plan.seed = choose_seed(ranks.get());
  }
  runner::options how{
      .threads = given.threads, .stop = &catch_interrupts(), .cluster = ranks.get()};
  if (ranks && ranks->rank() != 0) {
    static_cast<void>(slots_sim::simulate(game, request.plan, request.engine, how));
    return exit_status::done;
  }
  simulation_outputs outputs{given, inputs};
  const slots_sim::simulation run = [&] {
    progress_bar bar{request.plan.rounds};
    how.progress = [&bar](std::uint64_t done) { bar.show(done); };
    return slots_sim::simulate(game, request.plan, request.engine, how);
  }();
  return outputs.write(game, run, saved);
}

}  // namespace

void add_simulate(command& program) {
  auto simulate = program.subcommand(
      "simulate", "Play many rounds of a game and report its return",
      {"seedlot simulate game.toml --seed 42 --rounds 1e8 --report report.html",
       "seedlot simulate game.toml --seed 42 --rounds 1e7 --save-baseline baseline.json",
       "seedlot simulate game.toml --baseline baseline.json",
       "mpirun -n 4 seedlot simulate game.toml --seed 42 --rounds 1e11"},
      "Ctrl-C reports the rounds that are complete, and how to play the rest.");
  auto& given = simulate.keep<simulate_options>();
  simulate.positional("GAME", given.game, "the game file").required();
  given.seeding.declare(simulate);
  simulate.option("--rounds", "N", given.rounds, "how many rounds to play");
  simulate.option("--first", "I", given.first, "the id of the first round (0)");
  simulate.option("--threads", "T", given.threads,
                  "one per processor unless given; changes no result");
  given.report.declare(simulate);
  simulate.option("--save-baseline", "FILE", given.save_baseline, "save the settings and results");
  simulate
      .option("--baseline", "FILE", given.baseline,
              "play with that file's settings, and exit with 1 on any difference")
      .excludes("--save-baseline");
  simulate.run([&given] { return run_simulation(given); });
}

}  // namespace seedlot::commands
