#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <seedlot/commands/command.hpp>
#include <seedlot/sim/engines.hpp>

namespace seedlot::commands {

/// The arguments that name a stream and a place in it.
class stream_options {
 public:
  void declare(command& command);

  /// Calls `use(engine)`. Without --seed one is chosen and shown on standard error.
  template <class Function>
  void with_stream(Function use) const {
    sim::with_engine(engine_, [&]<class Engine>(std::type_identity<Engine>) {
      const std::uint64_t seed = final_seed(std::is_same_v<Engine, sim::mulberry32>);
      Engine source = splits_.empty() ? Engine{seed} : sim::from_child_seed<Engine>(seed);
      source.discard(skip_);
      use(source);
    });
  }

 private:
  [[nodiscard]] std::uint64_t final_seed(bool short_seed) const;

  std::optional<std::uint64_t> seed_;
  std::string engine_{sim::rng::name};
  std::vector<std::variant<std::string, std::uint64_t>> splits_;
  std::uint64_t skip_ = 0;
};

}  // namespace seedlot::commands
