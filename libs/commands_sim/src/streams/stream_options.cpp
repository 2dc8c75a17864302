#include "stream_options.hpp"

namespace seedlot::commands {

void stream_options::declare(command& command) {
  command.option("--seed", "S", seed_, "from 0 to 2^64 - 1; if left out, one is chosen and shown");
  command.option(
      "--engine", "E", engine_,
      "xoshiro256ss (the default), xoshiro256pp, splitmix64, pcg32, pcg64 or mulberry32");
  command.each(
      "--split", "LABEL", [this](const std::string& label) { splits_.emplace_back(label); },
      "take the child stream of this label; splits apply left to right");
  command.each(
      "--split-index", "I",
      [this](const std::string& index) {
        splits_.emplace_back(
            index.starts_with('-')
                ? static_cast<std::uint64_t>(text::parse<std::int64_t>(index, "--split-index"))
                : text::parse<std::uint64_t>(index, "--split-index"));
      },
      "take the child stream of this index");
  command.option("--skip", "OUTPUTS", skip_, "pass over so many of the engine's outputs first");
}

std::uint64_t stream_options::final_seed(bool short_seed) const {
  sim::rng stream{seed_.value_or(0)};
  if (!seed_) {
    stream.seed(sim::rng::entropy_seed() >> (short_seed ? 32 : 0));
    tell("using --seed " + std::to_string(stream.seed()));
  }
  for (const auto& split : splits_) {
    std::visit([&](const auto& name) { stream = stream.split(name); }, split);
  }
  return stream.seed();
}

}  // namespace seedlot::commands
