// Totals and baselines of simulations, and those of a game file as a whole.

#include <atomic>

#include <native/background.hpp>
#include <seedlot/runner/baseline.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_sim/baseline.hpp>
#include <seedlot/slots_sim/json.hpp>
#include <sim/native/sim.hpp>

namespace seedlot::node {
namespace {

record summary_of(Napi::Env env, const runner::statistics& wins, const runner::baseline& baseline,
                  const std::vector<std::string>& warnings) {
  const auto real = [](std::uint64_t count) { return static_cast<double>(count); };
  const auto bin = [&](const runner::histogram_bin& counted) {
    return record{env}
        .set("lowest", real(counted.lowest))
        .set("highest", real(counted.highest))
        .set("rounds", real(counted.rounds))
        .done();
  };
  const auto large = [&](runner::round_win kept) {
    return record{env}.set("id", kept.id).set("win", real(kept.win)).done();
  };
  const runner::interval interval = wins.rtp_interval();
  return record{env}
      .set("rounds", real(wins.rounds()))
      .set("totalBet", wins.total_bet().to_string())
      .set("totalWin", wins.total_win().to_string())
      .set("rtp", wins.rtp())
      .set("rtpInterval", record{env}.set("low", interval.low).set("high", interval.high).done())
      .set("hitRate", wins.hit_rate())
      .set("standardDeviation", wins.standard_deviation())
      .set("histogram", list_of(env, wins.histogram(), bin))
      .set("largestWins", list_of(env, wins.largest_wins(), large))
      .set("digest", wins.digest())
      .set("warnings", list_of(env, warnings, [](std::string_view text) { return text; }))
      .set("baseline", runner::baseline_text(baseline));
}

/// The rounds of a JavaScript game so far.
struct tally {
  runner::plan plan;
  runner::statistics wins;
};

/// makeTally(plan, bet)
Napi::Value make_tally(const call& given) {
  const tally empty{plan_of(given[0]), runner::statistics{given[1].word("the bet")}};
  return to_js(given.env, std::make_shared<tally>(empty));
}

/// addWins(tally, wins, count), whose wins JavaScript has checked.
Napi::Value add_wins(const call& given) {
  auto& total = given[0].object<tally>();
  const auto all = given[1].array("the wins", napi_float64_array).as<double>();
  const std::size_t count = std::min<std::size_t>(given[2].count("the count"), all.size());
  std::vector<std::uint64_t> wins(count);
  for (std::size_t i = 0; i < count; ++i) wins[i] = static_cast<std::int64_t>(all[i]);
  total.wins.add(total.plan.first + total.wins.rounds(), wins);
  return {};
}

/// summarize(tally, game, version, engine, words drawn)
Napi::Value summarize(const call& given) {
  const auto& total = given[0].object<tally>();
  const std::string engine{sim::engine_name(given[3].text("the engine"))};
  std::vector<std::string> warnings;
  if (auto warning =
          runner::independence_warning(engine, total.plan, given[4].number("the words"))) {
    warnings.push_back(*warning);
  }
  const runner::baseline baseline = runner::make_baseline(
      given[1].text("the name"), given[2].text("the version"), engine, total.plan, total.wins);
  return summary_of(given.env, total.wins, baseline, warnings).done();
}

/// compareBaselines(saved text, its origin, new text)
Napi::Value compare_baselines(const call& given) {
  const runner::comparison compared = runner::compare(
      runner::parse_baseline(given[0].text("the baseline"), given[1].text("the origin")),
      runner::parse_baseline(given[2].text("the run's baseline"), "the run"));
  const auto difference = [&](const runner::difference& each) {
    return record{given.env}
        .set("name", each.name)
        .set("was", each.was)
        .set("now", each.now)
        .done();
  };
  return record{given.env}
      .set("matches", compared.matches())
      .set("differences", list_of(given.env, compared.differences, difference))
      .set("text", compared.text())
      .done();
}

/// How JavaScript watches and stops a simulation in the background.
struct control : long_job {
  std::atomic<std::uint64_t> rounds = 0;
};

Napi::Value make_control(const call& given) {
  return to_js(given.env, std::make_shared<control>());
}

Napi::Value stop_run(const call& given) {
  given[0].object<control>().stop = true;
  return {};
}

Napi::Value stop_and_wait(const call& given) {
  given[0].object<control>().stop_and_wait();
  return {};
}

Napi::Value rounds_done(const call& given) {
  return to_js(given.env, static_cast<double>(given[0].object<control>().rounds));
}

/// simulateFile(path, plan, engine, threads, control)
Napi::Value simulate_file(const call& given) {
  const auto job = [path = given[0].path("the game file"), plan = plan_of(given[1]),
                    engine = given[2].text("the engine"), threads = given[3].count("threads"),
                    watched = given[4].shared<control>()]() -> answer {
    const slots::game game = slots::load_game(path);
    const slots_sim::simulation run = slots_sim::simulate(
        game, plan, engine,
        {.threads = threads, .stop = &watched->stop, .progress = [&](std::uint64_t rounds) {
           watched->rounds = rounds;
         }});
    return [run, baseline = slots_sim::make_baseline(game, run),
            report = slots_sim::to_json(game, run)](Napi::Env env) {
      return summary_of(env, run.wins, baseline, run.warnings).set("report", report).done();
    };
  };
  return long_job::start(given.env, given[4].shared<control>(), job);
}

Napi::Value exact_return(const call& given) {
  return in_background(given.env, [path = given[0].path("the game file")]() -> answer {
    const slots::game game = slots::load_game(path);
    return [report = slots_sim::to_json(game, slots::exact_return(game))](Napi::Env env) {
      return to_js(env, report);
    };
  });
}

}  // namespace

runner::plan plan_of(const value& given) {
  const bool direct = given.element(3).flag("directSeeding");
  const runner::plan plan{.seed = given.element(0).word("the seed"),
                          .rounds = given.element(1).word("rounds"),
                          .first = given.element(2).word("first"),
                          .seeding = direct ? runner::seeding::direct : runner::seeding::child};
  runner::check_plan(plan);
  return plan;
}

functions simulation_functions() {
  return {{"makeTally", make_tally},       {"addWins", add_wins},
          {"summarize", summarize},        {"compareBaselines", compare_baselines},
          {"makeControl", make_control},   {"stop", stop_run},
          {"stopAndWait", stop_and_wait},  {"roundsDone", rounds_done},
          {"simulateFile", simulate_file}, {"exactReturn", exact_return}};
}

}  // namespace seedlot::node
