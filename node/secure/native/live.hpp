#pragma once

#include <native/package.hpp>
#include <seedlot/journal/game.hpp>
#include <seedlot/secure/round_stream.hpp>

namespace seedlot::node {

functions origin_functions();
functions game_functions();
functions dealer_functions();
functions record_functions();
functions fair_functions();

/// Lends a round's stream to JavaScript while it lives. A source whose origin is the ticket draws
/// from the stream, word by word so that the count is exact, and throws once the loan is over.
class stream_loan {
 public:
  explicit stream_loan(secure::round_stream& stream);
  stream_loan(const stream_loan&) = delete;
  stream_loan& operator=(const stream_loan&) = delete;
  ~stream_loan();

  [[nodiscard]] std::uint32_t ticket() const { return ticket_; }
  [[nodiscard]] static secure::round_stream& stream_of(std::uint32_t ticket);

 private:
  secure::round_stream& stream_;
  std::uint32_t ticket_;
  const stream_loan* outer_;
};

/// While it lives, JavaScript games on this thread run through the function
/// `(ticket, stake, input, decisions, shown)`. Without a ticket that is the game's `check`.
/// It returns a failure's message, or [outcome, win, open].
class game_host {
 public:
  explicit game_host(const value& hook);
  game_host(const game_host&) = delete;
  game_host& operator=(const game_host&) = delete;
  ~game_host();

 private:
  value outer_;
};

}  // namespace seedlot::node
