// Usage: JOURNAL GAME [host]. Deals a slot round in main, and another from a global's destructor.
// With `host`, the program uses OpenSSL before seedlot does.
#include <openssl/crypto.h>

#include <cstdio>
#include <optional>

#include <seedlot/journal.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_live.hpp>

namespace {

struct table {
  std::optional<seedlot::journal::dealer> house;
  seedlot::journal::game rules;
  std::int64_t stake = 0;

  void deal(const char* id) {
    try {
      const auto shown = house.value().play({.id = id, .stake = stake}, rules);
      std::printf("%s %s\n", id, name_of(shown.status).data());
    } catch (const std::exception& error) {
      std::printf("%s: %s\n", id, error.what());
    }
  }
  ~table() { deal("late"); }
} global;

}  // namespace

int main(int argc, char** argv) {
  if (argc > 3) OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, nullptr);
  const seedlot::slots::game reels = seedlot::slots::load_game(argv[2]);
  global.rules = seedlot::slots_live::live_game(reels);
  global.stake = static_cast<std::int64_t>(reels.rules().bet);
  global.house.emplace(argv[1]);
  global.deal("early");
}
