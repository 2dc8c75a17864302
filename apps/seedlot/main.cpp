#include <seedlot/commands_sim.hpp>

int main(int argc, char** argv) {
  using namespace seedlot::commands;
  return run_program(
      {.name = "seedlot",
       .summary = "Reproducible random numbers, game simulation and statistical tests. It never "
                  "deals a live round.",
       .examples = {"seedlot draw normal 175 7 --seed 42 -n 5",
                    "seedlot simulate game.toml --seed 42 --rounds 1e8",
                    "seedlot bytes --seed 42 --count 12500000 | seedlot test -"},
       .subcommands = {add_draw, add_shuffle, add_bytes, add_simulate, add_round, add_rtp, add_test,
                       add_test_outcomes, add_evidence, add_replay, add_verify, add_export,
                       add_fair, add_isolation}},
      argc, argv);
}
