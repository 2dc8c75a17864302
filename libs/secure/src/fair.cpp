#include <algorithm>
#include <stdexcept>
#include <utility>

#include <seedlot/secure/fair.hpp>
#include <seedlot/secure/round_key.hpp>
#include <seedlot/text/hex.hpp>

#include "hmac.hpp"
#include "stream_maker.hpp"
#include "wiped.hpp"

namespace seedlot::secure {
namespace {

class fair_source final : public word_source {
 public:
  fair_source(std::string_view seed, std::string_view client_seed, std::uint64_t nonce)
      : hmac_{seed},
        message_{std::string{client_seed} + ':' + std::to_string(nonce) + ':'},
        prefix_size_{message_.size()} {}

  std::span<const std::uint64_t> next_block() override {
    message_.resize(prefix_size_);
    message_ += std::to_string(blocks_);
    digest bytes = hmac_.of(message_);
    ++blocks_;
    for (std::size_t i = 0; i < block_.size(); ++i) {
      block_[i] = detail::big_endian_word(bytes.bytes().substr(8 * i));
    }
    wipe(std::as_writable_bytes(std::span{bytes.value}));
    return block_;
  }

  [[nodiscard]] std::string_view material() const noexcept override { return {}; }

 private:
  detail::hmac_sha256 hmac_;
  std::string message_;
  std::size_t prefix_size_;
  std::uint64_t blocks_ = 0;
  detail::wiped_array<std::uint64_t, 4> block_{};
};

}  // namespace

server_seed server_seed::generate() {
  server_seed seed;
  text::write_hex(round_key::generate().reveal(), seed.text_.data());
  return seed;
}

server_seed server_seed::restore(std::string_view text) {
  if (text.size() != size) {
    throw std::invalid_argument{"a server seed must be 64 lowercase hex digits, but this one has " +
                                std::to_string(text.size()) + " characters"};
  }
  if (const auto stray = text.find_first_not_of(text::hex_digits);
      stray != std::string_view::npos) {
    throw std::invalid_argument{"a server seed must be 64 lowercase hex digits, but character " +
                                std::to_string(stray + 1) + " is not one"};
  }
  server_seed seed;
  std::copy(text.begin(), text.end(), seed.text_.begin());
  return seed;
}

server_seed::server_seed(server_seed&& other) noexcept { *this = std::move(other); }

server_seed& server_seed::operator=(server_seed&& other) noexcept {
  if (this != &other) {
    text_ = other.text_;
    wipe(std::as_writable_bytes(std::span{other.text_}));
  }
  return *this;
}

server_seed::~server_seed() { wipe(std::as_writable_bytes(std::span{text_})); }

digest server_seed::commitment() const { return commitment_of(reveal()); }

std::string_view server_seed::reveal() const {
  if (text_.front() == '\0') throw std::logic_error{"this server seed has been moved from"};
  return {text_.data(), text_.size()};
}

void check_client_seed(std::string_view client_seed) {
  if (client_seed.size() > max_client_seed_size) {
    throw std::invalid_argument{"a client seed may have at most " +
                                std::to_string(max_client_seed_size) + " bytes, not " +
                                std::to_string(client_seed.size())};
  }
}

live_stream deal_fair(const server_seed& seed, std::string_view client_seed, std::uint64_t nonce) {
  check_client_seed(client_seed);
  return detail::stream_maker::live(
      std::make_unique<fair_source>(seed.reveal(), client_seed, nonce));
}

replayed_stream replay_fair(std::string_view revealed_seed, std::string_view client_seed,
                            std::uint64_t nonce, std::optional<std::uint64_t> draws) {
  return detail::stream_maker::replayed(
      std::make_unique<fair_source>(revealed_seed, client_seed, nonce), draws);
}

digest commitment_of(std::string_view revealed_seed) { return sha256(revealed_seed); }

std::optional<std::string> weakness_of(std::string_view revealed_seed) {
  constexpr std::size_t hmac_block_size = 64;
  constexpr std::size_t shortest_unguessable = 16;
  const std::string size = std::to_string(revealed_seed.size());
  if (revealed_seed.size() > hmac_block_size) {
    return "this server seed is unsafe: it has " + size +
           " bytes, and HMAC replaces a key of more than 64 by its SHA-256, which is the published "
           "commitment, so anyone could have computed these outcomes in advance";
  }
  if (revealed_seed.size() < shortest_unguessable) {
    return "this server seed is unsafe: with only " + size +
           " bytes, it might have been found from its commitment by guessing";
  }
  return std::nullopt;
}

}  // namespace seedlot::secure
