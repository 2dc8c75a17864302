// The dealer. Games run on the event loop's thread, and all that waits for the store on the pool.

#include <native/background.hpp>
#include <secure/native/live.hpp>
#include <seedlot/journal/dealer.hpp>

namespace seedlot::node {
namespace {

using journal::dealer;

Napi::Value result_to_js(Napi::Env env, const journal::result& result) {
  record made{env};
  made.set("id", result.id)
      .set("step", result.step)
      .set("status", name_of(result.status))
      .set("outcome", result.outcome)
      .set("win", result.win)
      .set("repeated", result.repeated)
      .set("receipt", result.receipt.text());
  if (!result.reason.empty()) made.set("reason", result.reason);
  if (result.correction) {
    made.set("correction", record{env}
                               .set("number", result.correction->number)
                               .set("reason", result.correction->reason)
                               .set("win", result.correction->win)
                               .set("outcome", result.correction->outcome)
                               .done());
  }
  if (result.fair) {
    made.set("fair", record{env}
                         .set("commitment", result.fair->commitment.hex())
                         .set("clientSeed", result.fair->client_seed)
                         .set("nonce", result.fair->nonce)
                         .done());
  }
  return made.done();
}

Napi::Value result_to_js(Napi::Env env, const journal::seed_state& seed) {
  return record{env}
      .set("commitment", seed.commitment.hex())
      .set("clientSeed", seed.client_seed)
      .set("nextNonce", seed.next_nonce)
      .set("receipt", seed.receipt.text())
      .done();
}

Napi::Value result_to_js(Napi::Env env, const journal::rotation& turned) {
  return record{env}
      .set("revealedSeed", turned.revealed_seed)
      .set("next", result_to_js(env, turned.next))
      .done();
}

/// A promise of `ask(dealer)`, for the dealer in the first argument.
template <class Ask>
Napi::Value ask_dealer(const call& given, Ask ask) {
  return in_background(given.env, [house = given[0].shared<dealer>(), ask]() -> answer {
    return [result = ask(*house)](Napi::Env env) { return result_to_js(env, result); };
  });
}

const secure::scheme& scheme_named(const std::string& name) {
  if (name == "chacha20") return secure::chacha20();
  if (name == "log") return secure::logged();
  throw std::invalid_argument("the scheme must be 'chacha20' or 'log', not '" + name + "'");
}

/// openDealer(address, scheme, mustHold, patience)
Napi::Value open_dealer(const call& given) {
  journal::dealer_options options;
  if (given[1].given()) options.scheme = &scheme_named(given[1].text("the scheme"));
  if (given[2].given()) options.must_hold = journal::receipt::parse(given[2].text("mustHold"));
  if (given[3].given()) options.patience = std::chrono::milliseconds{given[3].count("patience")};
  return in_background(given.env, [address = given[0].path("the journal"), options]() -> answer {
    return [house = std::make_shared<dealer>(address, options)](Napi::Env env) {
      return to_js(env, house);
    };
  });
}

/// Closing a store may write to it.
Napi::Value close_dealer(const call& given) {
  auto house = given[0].shared<dealer>();
  given[0].handle_of(&detail::type_tag<dealer>) = {};
  return in_background(given.env, [house = std::move(house)] { return answer{}; });
}

struct step {
  std::shared_ptr<journal::game> rules;
  journal::pending waiting;
};

/// For the arguments (dealer, game, hook, ...).
template <class Start>
Napi::Value start_step(const call& given, Start start) {
  const auto house = given[0].shared<dealer>();
  const auto rules = given[1].shared<journal::game>();
  const game_host host{given[2]};
  return to_js(given.env, std::make_shared<step>(step{rules, start(*house, *rules)}));
}

/// startPlay(dealer, game, hook, id, player, stake, input, provably fair)
Napi::Value start_play(const call& given) {
  return start_step(given, [&](dealer& house, const journal::game& rules) {
    return house.start_play({.id = given[3].text("the round's id"),
                             .player = given[4].text("the player"),
                             .stake = given[5].integer("the stake"),
                             .input = given[6].text("the input"),
                             .provably_fair = given[7].flag("provablyFair")},
                            rules);
  });
}

/// startDecision(dealer, game, hook, id, step, choice, stake)
Napi::Value start_decision(const call& given) {
  return start_step(given, [&](dealer& house, const journal::game& rules) {
    return house.start_decision({.id = given[3].text("the round's id"),
                                 .step = given[4].integer("the step"),
                                 .choice = given[5].text("the choice"),
                                 .stake = given[6].integer("the stake")},
                                rules);
  });
}

/// advance(step, hook): the result, or undefined if it needs another commit.
Napi::Value advance_step(const call& given) {
  const auto current = given[0].shared<step>();
  const game_host host{given[1]};
  if (!current->waiting.advance()) return {};
  given[0].handle_of(&detail::type_tag<step>) = {};  // or it would keep the store open
  return result_to_js(given.env, current->waiting.get());
}

Napi::Value commit_steps(const call& given) {
  return in_background(given.env, [house = given[0].shared<dealer>()] {
    house->commit();
    return answer{};
  });
}

Napi::Value resume_round(const call& given) {
  return ask_dealer(
      given, [id = given[1].text("the round's id"), rules = given[2].shared<journal::game>()](
                 dealer& house) { return house.resume(id, *rules); });
}

Napi::Value cancel_round(const call& given) {
  return ask_dealer(given,
                    [id = given[1].text("the round's id"), reason = given[2].text("the reason")](
                        dealer& house) { return house.cancel(id, reason); });
}

Napi::Value correct_round(const call& given) {
  const journal::correction request{.id = given[1].text("the round's id"),
                                    .number = given[2].integer("the correction's number"),
                                    .reason = given[3].text("the reason"),
                                    .win = given[4].integer("the win"),
                                    .outcome = given[5].text("the outcome")};
  return ask_dealer(given, [request](dealer& house) { return house.correct(request); });
}

secure::digest commitment_in(const value& given) {
  return secure::digest::from_hex(given.text("the commitment"), "the commitment");
}

Napi::Value commit_seed(const call& given) {
  return ask_dealer(given, [player = given[1].text("the player")](dealer& house) {
    return house.commit_seed(player);
  });
}

Napi::Value set_client_seed(const call& given) {
  return ask_dealer(given, [player = given[1].text("the player"), seal = commitment_in(given[2]),
                            seed = given[3].text("the client seed")](dealer& house) {
    return house.set_client_seed(player, seal, seed);
  });
}

Napi::Value rotate_seed(const call& given) {
  return ask_dealer(given, [player = given[1].text("the player"), seal = commitment_in(given[2])](
                               dealer& house) { return house.rotate_seed(player, seal); });
}

Napi::Value make_round_id(const call& given) { return to_js(given.env, journal::new_round_id()); }

}  // namespace

functions dealer_functions() {
  return {{"openDealer", open_dealer},        {"closeDealer", close_dealer},
          {"startPlay", start_play},          {"startDecision", start_decision},
          {"advance", advance_step},          {"commit", commit_steps},
          {"resume", resume_round},           {"cancel", cancel_round},
          {"correct", correct_round},         {"commitSeed", commit_seed},
          {"setClientSeed", set_client_seed}, {"rotateSeed", rotate_seed},
          {"newRoundId", make_round_id}};
}

}  // namespace seedlot::node
