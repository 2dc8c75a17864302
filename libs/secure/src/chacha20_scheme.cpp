#include <stdexcept>
#include <utility>

#include <seedlot/secure/scheme.hpp>

#include "keystream.hpp"
#include "wiped.hpp"

namespace seedlot::secure {
namespace {

class chacha20_source final : public word_source {
 public:
  explicit chacha20_source(round_key&& key)
      : key_{std::move(key)}, keystream_{detail::cipher::chacha20, key_} {}

  std::span<const std::uint64_t> next_block() override {
    if (words_left_ == 0) {
      throw std::length_error{"a keyed round is limited to 2^35 draws; deal a new round"};
    }
    keystream_.fill(block_);
    words_left_ -= block_.size();
    return block_;
  }

  [[nodiscard]] std::string_view material() const noexcept override { return key_.reveal(); }

 private:
  round_key key_;
  detail::keystream keystream_;
  /// RFC 8439 counts 2^32 blocks of eight words.
  std::uint64_t words_left_ = std::uint64_t{1} << 35U;
  /// OpenSSL's vector code makes eight blocks in about the time of two.
  detail::wiped_array<std::uint64_t, 64> block_;
};

class chacha20_scheme final : public keyed_scheme {
 public:
  [[nodiscard]] std::string_view name() const noexcept override { return "chacha20/1"; }

 private:
  [[nodiscard]] std::unique_ptr<word_source> expand(round_key key) const override {
    return std::make_unique<chacha20_source>(std::move(key));
  }
};

}  // namespace

const scheme& chacha20() noexcept {
  static const auto* const lasting = new chacha20_scheme;  // for the destructors of globals
  return *lasting;
}

}  // namespace seedlot::secure
