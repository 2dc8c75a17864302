#include <array>
#include <utility>

#include <seedlot/keyed_pcg32.hpp>
#include <seedlot/secure/entropy.hpp>
#include <seedlot/sim/pcg.hpp>

namespace seedlot::keyed_pcg32 {
namespace {

std::uint64_t key_word(const secure::round_key& key, std::size_t first_byte) {
  std::uint64_t word = 0;
  for (std::size_t i = 8; i-- > 0;) {
    word = word << 8U | static_cast<unsigned char>(key.reveal()[first_byte + i]);
  }
  return word;
}

class pcg32_source final : public secure::word_source {
 public:
  explicit pcg32_source(secure::round_key key)
      : key_{std::move(key)}, state_{sim::pcg32{key_word(key_, 0), key_word(key_, 8)}, {}} {}
  pcg32_source(const pcg32_source&) = delete;
  pcg32_source(pcg32_source&&) = delete;
  pcg32_source& operator=(const pcg32_source&) = delete;
  pcg32_source& operator=(pcg32_source&&) = delete;
  ~pcg32_source() override { secure::wipe(std::as_writable_bytes(std::span{&state_, 1})); }

  std::span<const std::uint64_t> next_block() override {
    for (std::uint64_t& word : state_.block) word = next_word(state_.engine);
    return state_.block;
  }

  [[nodiscard]] std::string_view material() const noexcept override { return key_.reveal(); }

 private:
  struct state {
    sim::pcg32 engine;
    std::array<std::uint64_t, 8> block;
  };

  secure::round_key key_;
  state state_;
};

class pcg32_scheme final : public secure::keyed_scheme {
 public:
  [[nodiscard]] std::string_view name() const noexcept override { return "pcg32/1"; }

 private:
  [[nodiscard]] std::unique_ptr<secure::word_source> expand(secure::round_key key) const override {
    return std::make_unique<pcg32_source>(std::move(key));
  }
};

}  // namespace

const secure::scheme& scheme() noexcept {
  static const auto* const lasting = new pcg32_scheme;  // for the destructors of globals
  return *lasting;
}

}  // namespace seedlot::keyed_pcg32
