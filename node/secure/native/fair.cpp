// Provably fair streams, their usual game mappings, and crash chains.

#include <native/background.hpp>
#include <secure/native/live.hpp>
#include <seedlot/secure/crash_chain.hpp>
#include <seedlot/secure/fair.hpp>
#include <seedlot/secure/fair_games.hpp>

namespace seedlot::node {
namespace {

namespace fair = secure::fair;

/// withFairStream(server seed, client seed, nonce, use(ticket))
Napi::Value with_fair_stream(const call& given) {
  auto stream = secure::replay_fair(given[0].text("the server seed"),
                                    given[1].text("the client seed"), given[2].word("the nonce"));
  const stream_loan loan{stream};
  return given[3].As<Napi::Function>()({to_js(given.env, loan.ticket())});
}

/// fairGame(ticket, name, numbers...)
Napi::Value fair_game(const call& given) {
  secure::round_stream& stream = stream_loan::stream_of(given[0].count("the round"));
  const std::string name = given[1].text("the game");
  Napi::Env env = given.env;
  const auto numbers = [&](const std::vector<std::uint32_t>& drawn) {
    return list_of(env, drawn, [](std::uint32_t number) { return number; });
  };
  const auto names = [&](const std::vector<fair::card>& drawn) {
    return list_of(env, drawn, [](fair::card card) { return card.name(); });
  };
  const auto limbo = [&](fair::limbo_formula formula) {
    return to_js(env, static_cast<std::int64_t>(fair::limbo(stream, formula)));
  };
  if (name == "dice") return to_js(env, fair::dice(stream));
  if (name == "limbo") return limbo(fair::limbo_formula::top_24_bits);
  if (name == "stakeLimbo") return limbo(fair::limbo_formula::stake);
  if (name == "roulette") return to_js(env, fair::roulette(stream));
  if (name == "wheel") return to_js(env, fair::wheel(stream, given[2].count("segments")));
  if (name == "plinko") return to_js(env, fair::plinko(stream, given[2].count("rows")));
  if (name == "keno") return numbers(fair::keno(stream));
  if (name == "cards") return names(fair::cards(stream, given[2].count("the count")));
  if (name == "videoPoker") return names(fair::video_poker(stream));
  if (name == "mines") {
    return numbers(fair::mines(stream, given[2].count("the count"), given[3].count("firstTile")));
  }
  throw std::invalid_argument("there is no provably fair game '" + name + "'");
}

Napi::Value commitment_of_seed(const call& given) {
  return to_js(given.env, secure::commitment_of(given[0].text("the server seed")).hex());
}

Napi::Value weakness_of_seed(const call& given) {
  const auto weakness = secure::weakness_of(given[0].text("the server seed"));
  return weakness ? to_js(given.env, *weakness) : Napi::Value{};
}

secure::digest hash_in(const value& given) {
  return secure::digest::from_hex(given.text("a hash"));
}

/// crashPoint(formula, hash, salt)
Napi::Value crash_point(const call& given) {
  const std::string name = given[0].text("the formula");
  if (name != "stake" && name != "bustabit") {
    throw std::invalid_argument("the formula must be 'stake' or 'bustabit', not '" + name + "'");
  }
  const auto formula = name == "stake" ? fair::crash_formula::stake : fair::crash_formula::bustabit;
  const auto hundredths = fair::crash_point(formula, hash_in(given[1]), given[2].text("the salt"));
  return to_js(given.env, static_cast<double>(hundredths));
}

Napi::Value previous_hash(const call& given) {
  return to_js(given.env, fair::previous_hash(hash_in(given[0])).hex());
}

Napi::Value steps_between(const call& given) {
  return in_background(given.env,
                       [hash = hash_in(given[0]), end = hash_in(given[1]),
                        most = given[2].word("maxSteps")]() -> answer {
                         const auto steps = fair::steps_between(hash, end, most);
                         if (!steps) return {};
                         return [steps](Napi::Env env) {
                           return to_js(env, static_cast<std::int64_t>(*steps));
                         };
                       });
}

}  // namespace

functions fair_functions() {
  return {{"withFairStream", with_fair_stream}, {"fairGame", fair_game},
          {"commitmentOf", commitment_of_seed}, {"weaknessOf", weakness_of_seed},
          {"crashPoint", crash_point},          {"previousHash", previous_hash},
          {"stepsBetween", steps_between}};
}

}  // namespace seedlot::node
