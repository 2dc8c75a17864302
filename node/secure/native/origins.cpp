// Where a live source's words come from: the thread's generator, or a round.

#include <secure/native/live.hpp>
#include <seedlot/core/engine.hpp>
#include <seedlot/secure/generator.hpp>

namespace seedlot::node {
namespace {

constexpr std::uint32_t generator_origin = 0;

thread_local const stream_loan* innermost_loan = nullptr;
thread_local std::uint32_t last_ticket = generator_origin;

secure::generator& thread_generator() {
  thread_local secure::generator generator;
  return generator;
}

std::uint32_t new_ticket() {
  if (++last_ticket == generator_origin) ++last_ticket;
  return last_ticket;
}

Napi::Value refresh_generator(const call& /*given*/) {
  thread_generator().refresh();
  return {};
}

}  // namespace

stream_loan::stream_loan(secure::round_stream& stream)
    : stream_(stream), ticket_(new_ticket()), outer_(std::exchange(innermost_loan, this)) {}

stream_loan::~stream_loan() { innermost_loan = outer_; }

secure::round_stream& stream_loan::stream_of(std::uint32_t ticket) {
  for (const stream_loan* loan = innermost_loan; loan != nullptr; loan = loan->outer_) {
    if (loan->ticket_ == ticket) return loan->stream_;
  }
  throw std::logic_error("the round is over; draw only before the game's function returns");
}

void fetch_words(const block& words, std::span<std::uint64_t> out) {
  const std::uint32_t origin = words.head().origin;
  if (origin == generator_origin) return fill_words(thread_generator(), out);
  fill_words(stream_loan::stream_of(origin), out);
}

/// No secure stream fuses.
std::size_t fetch_fused(const block& /*words*/, const cheap_map& /*map*/, std::size_t /*count*/,
                        void* /*out*/) {
  return 0;
}

functions origin_functions() { return {{"refresh", refresh_generator}}; }

}  // namespace seedlot::node
