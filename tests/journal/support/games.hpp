// Small games whose outcomes show their draws in full.
#pragma once

#include <stdexcept>
#include <string>

#include <seedlot/journal.hpp>

namespace seedlot::testing {

/// Shows one word, and throws after drawing it if the input is "throw".
inline journal::game word_game(std::string_view version = "1") {
  return {"word", secure::sha256(version),
          [](secure::round_stream& draws, const journal::moves& so_far) {
            const std::uint64_t word = draws();
            if (so_far.input == "throw") throw std::runtime_error{"out of order"};
            return journal::position{std::to_string(word), static_cast<std::int64_t>(word % 100)};
          }};
}

/// Shows one word, and one more for each "more". "stop" settles, "throw" throws, and any other
/// decision is refused.
inline journal::game ladder_game(std::string_view version = "1") {
  return {"ladder", secure::sha256(version),
          [](secure::round_stream& draws, const journal::moves& so_far) {
            journal::position reached{std::to_string(draws()), 0, true};
            for (const std::string& choice : so_far.decisions) {
              if (choice == "throw") throw std::runtime_error{"out of order"};
              if (choice == "stop") {
                return journal::position{reached.outcome, std::ssize(so_far.decisions)};
              }
              reached.outcome.append(" ").append(std::to_string(draws()));
            }
            return reached;
          },
          [](const journal::moves& so_far, std::string_view /*shown*/) {
            if (so_far.decisions.empty()) return;
            const std::string& choice = so_far.decisions.back();
            if (choice != "more" && choice != "stop" && choice != "throw") {
              throw std::domain_error{"no such move"};
            }
          }};
}

}  // namespace seedlot::testing
