#include "plan.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <stdexcept>
#include <tuple>

#include <fmt/format.h>

#include <seedlot/battery.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/text/numbers.hpp>

#include "process.hpp"

namespace seedlot::evidence {
namespace {

battery::outcome_rules parse_draw(std::string_view text, bool replacement) {
  const std::size_t dots = text.find("..");
  const std::size_t times = std::min(text.find('x', dots), text.size());
  if (dots == std::string_view::npos) {
    throw std::invalid_argument(
        fmt::format("write a draw as LO..HI or LO..HIxK, such as 1..49x6, not \"{}\"", text));
  }
  return {.low = text::parse<std::int64_t>(text.substr(0, dots), "LO"),
          .high = text::parse<std::int64_t>(text.substr(dots + 2, times - dots - 2), "HI"),
          .selections =
              times == text.size() ? 1 : text::parse<std::size_t>(text.substr(times + 1), "K"),
          .replacement = replacement};
}

void add_sample(plan& planned, const battery::outcome_rules& rules) {
  [[maybe_unused]] const battery::outcome_sample checked{rules};
  const std::uint64_t most = battery::max_sample_values / rules.selections;
  if (planned.asked.draws < battery::min_draws || planned.asked.draws > most) {
    throw std::invalid_argument(fmt::format("--draws must be from {} to {}, not {}",
                                            battery::min_draws, most, planned.asked.draws));
  }
  const auto key = [](const battery::outcome_rules& one) {
    return std::tie(one.low, one.high, one.selections, one.replacement);
  };
  if (std::none_of(planned.samples.begin(), planned.samples.end(),
                   [&](const auto& other) { return key(other) == key(rules); })) {
    planned.samples.push_back(rules);
  }
}

/// A spin draws, for each reel, one number below the reel's length or its total weight.
void add_game(plan& planned, const std::string& path) {
  std::vector<std::string> files;
  const slots::game game = slots::load_game(path, files);
  planned.games.push_back({game.rules().name, slots::canonical_text(game)});
  planned.inputs.insert(planned.inputs.end(), files.begin(), files.end());
  for (const bool free : {false, true}) {
    for (const slots::reel& reel : game.rules().reels_of(free)) {
      const std::uint64_t range = reel.weights.empty()
                                      ? reel.stops.size()
                                      : std::reduce(reel.weights.begin(), reel.weights.end());
      if (range > 1) add_sample(planned, {.high = static_cast<std::int64_t>(range - 1)});
    }
  }
}

}  // namespace

plan make_plan(const request& asked) {
  if (asked.bytes < battery::default_sequence_bits / 8) {
    throw std::invalid_argument(fmt::format("--bytes must be at least {}, for one sequence",
                                            battery::default_sequence_bits / 8));
  }
  if (asked.rounds < 2) throw std::invalid_argument("--rounds must be at least 2");
  plan planned;
  planned.asked = asked;
  const auto program = [](const std::string& given, const char* name) {
    return given.empty() ? find_program(name) : std::filesystem::absolute(given).string();
  };
  planned.seedlot = program(asked.seedlot, "seedlot");
  planned.live = program(asked.live, "seedlot-live");
  planned.production_binaries = {planned.live};
  for (const std::string& binary : asked.binaries) {
    planned.production_binaries.push_back(std::filesystem::absolute(binary).string());
  }
  planned.inputs = {planned.seedlot, planned.live};
  planned.inputs.insert(planned.inputs.end(), asked.binaries.begin(), asked.binaries.end());

  for (const std::string& game : asked.games) add_game(planned, game);
  for (const std::string& draw : asked.draws_with_replacement)
    add_sample(planned, parse_draw(draw, true));
  for (const std::string& draw : asked.draws_without_replacement) {
    add_sample(planned, parse_draw(draw, false));
  }
  if (planned.samples.empty()) {
    add_sample(planned, {.high = 36});
    add_sample(planned, {.low = 1, .high = 52, .selections = 5, .replacement = false});
  }
  return planned;
}

}  // namespace seedlot::evidence
