#include <seedlot/slots_sim/baseline.hpp>

#include <array>
#include <stdexcept>

#include <openssl/sha.h>

#include <seedlot/slots/game_file.hpp>
#include <seedlot/text/hex.hpp>

namespace seedlot::slots_sim {
namespace {

std::string sha256_hex(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data()) ==
      nullptr) {
    throw std::runtime_error("OpenSSL could not compute SHA-256; check its configuration");
  }
  return text::to_hex({reinterpret_cast<const char*>(digest.data()), digest.size()});
}

}  // namespace

std::string game_hash(const slots::game& game) { return sha256_hex(slots::canonical_text(game)); }

runner::baseline make_baseline(const slots::game& game, const simulation& run) {
  const slots::rules& rules = game.rules();
  runner::baseline saved =
      runner::make_baseline(rules.name, run.game_hash, run.engine, run.plan, run.wins);
  const std::string text = slots::canonical_text(game);
  for (std::string_view left = text; !left.empty(); left.remove_prefix(left.find('\n') + 1)) {
    const std::string_view line = left.substr(0, left.find('\n'));
    const std::string key{line.substr(0, line.find('='))};
    if (key != "format" && key != "name")
      saved.details["rules." + key] = sha256_hex(line).substr(0, 12);
  }
  saved.details["feature_rounds"] = std::to_string(run.feature_rounds);
  saved.details["win.base"] = run.paid.base.to_string();
  saved.details["win.free_spins"] = run.paid.free_spins.to_string();
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    if (rules.symbols[id].pays.empty()) continue;
    saved.details["win.symbol." + rules.symbols[id].name] = run.symbols[id].total().to_string();
  }
  return saved;
}

}  // namespace seedlot::slots_sim
