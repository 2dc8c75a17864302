// Games for the dealer: JavaScript functions and game files.

#include <native/background.hpp>
#include <secure/native/live.hpp>
#include <seedlot/journal/errors.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_live.hpp>

namespace seedlot::node {
namespace {

thread_local value current_hook;

value call_hook(std::uint32_t ticket, const journal::moves& so_far, std::string_view shown) {
  const auto hook = current_hook.As<Napi::Function>();
  if (hook.IsEmpty()) throw std::logic_error("a JavaScript game ran off its thread");
  Napi::Env env = hook.Env();
  const value returned{
      hook({to_js(env, ticket), to_js(env, so_far.stake), to_js(env, so_far.input),
            list_of(env, so_far.decisions, [](std::string_view choice) { return choice; }),
            to_js(env, shown)})};
  if (returned.IsString()) throw std::runtime_error(returned.text("the failure"));
  return returned;
}

/// The hook catches whatever the game throws, so a failed Node-API call is no fault of the game's.
[[noreturn]] void interrupt() {
  throw journal::interrupted{"JavaScript stopped running in mid-game, so nothing was recorded"};
}

journal::position play_in_javascript(secure::round_stream& stream,
                                     const journal::moves& so_far) try {
  const stream_loan loan{stream};
  const value reached = call_hook(loan.ticket(), so_far, {});
  return {.outcome = reached.element(0).text("the game's outcome"),
          .win = reached.element(1).integer("the game's win"),
          .open = reached.element(2).flag("the game's open")};
} catch (const Napi::Error&) {
  interrupt();
}

void check_in_javascript(const journal::moves& so_far, std::string_view shown) try {
  call_hook(0, so_far, shown);
} catch (const Napi::Error&) {
  interrupt();
}

record description_of(Napi::Env env, const journal::game& game) {
  return record{env}
      .set("handle", std::make_shared<journal::game>(game))
      .set("name", game.name)
      .set("hash", game.version.hex());
}

/// makeGame(name, version, has a check)
Napi::Value make_game(const call& given) {
  journal::game game{.name = given[0].text("the game's name"),
                     .version = secure::sha256(given[1].text("the game's version")),
                     .play = play_in_javascript};
  if (given[2].flag("check")) game.check = check_in_javascript;
  return description_of(given.env, game).done();
}

Napi::Value load_game_file(const call& given) {
  return in_background(given.env, [path = given[0].path("the game file")]() -> answer {
    const slots::game reels = slots::load_game(path);
    return [game = slots_live::live_game(reels), bet = reels.rules().bet](Napi::Env env) {
      return description_of(env, game).set("bet", static_cast<std::int64_t>(bet)).done();
    };
  });
}

}  // namespace

game_host::game_host(const value& hook) : outer_(std::exchange(current_hook, hook)) {}
game_host::~game_host() { current_hook = outer_; }

functions game_functions() { return {{"makeGame", make_game}, {"loadGame", load_game_file}}; }

}  // namespace seedlot::node
