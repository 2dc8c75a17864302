#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

#include <seedlot/secure/detail/per_thread.hpp>
#include <seedlot/secure/generator.hpp>
#include <seedlot/secure/scheme.hpp>

#include "little_endian.hpp"
#include "wiped.hpp"

namespace seedlot::secure {
namespace {

constexpr std::size_t bytes_per_draw = 8;

/// Gives what the log already holds, then extends it. Never draws ahead of the game.
class logged_source final : public word_source {
 public:
  explicit logged_source(std::string_view log) {
    if (log.size() % bytes_per_draw != 0) {
      throw std::invalid_argument{"a log of draws must be a multiple of 8 bytes, not " +
                                  std::to_string(log.size())};
    }
    log_.reserve(std::max(log.size() / bytes_per_draw, usual_draws));
    log_.resize(log.size() / bytes_per_draw);
    if (!log.empty()) std::memcpy(log_.data(), log.data(), log.size());
  }

  std::span<const std::uint64_t> next_block() override {
    if (position_ == log_.size()) extend();
    current_[0] = detail::little_endian(log_[position_++]);
    return current_;
  }

  [[nodiscard]] std::string_view material() const noexcept override {
    return {reinterpret_cast<const char*>(log_.data()), position_ * bytes_per_draw};
  }

 private:
  static constexpr std::size_t usual_draws = 64;

  void extend() {
    if (log_.size() >= max_logged_draws) {
      throw std::length_error{"a logged round is limited to " + std::to_string(max_logged_draws) +
                              " draws; deal a longer one from a key"};
    }
    // Shared by a thread's rounds, since mapping a generator costs more than a round does.
    auto* const shared = detail::per_thread<generator>();
    log_.push_back(shared != nullptr ? (*shared)() : generator{}());
  }

  /// In the byte order of the record.
  detail::wiped_vector<std::uint64_t> log_;
  std::size_t position_ = 0;
  detail::wiped_array<std::uint64_t, 1> current_{};
};

class logged_scheme final : public scheme {
 public:
  [[nodiscard]] std::string_view name() const noexcept override { return "log/1"; }

 private:
  [[nodiscard]] std::unique_ptr<word_source> open() const override { return reopen({}); }

  [[nodiscard]] std::unique_ptr<word_source> reopen(std::string_view material) const override {
    return std::make_unique<logged_source>(material);
  }

  void check_draws(std::string_view material, std::uint64_t draws) const override {
    const std::size_t held = material.size() / bytes_per_draw;
    if (held != draws) {
      throw replay_mismatch{"the round is recorded with " + std::to_string(draws) +
                            " draws, but its log holds " + std::to_string(held)};
    }
  }
};

}  // namespace

const scheme& logged() noexcept {
  static const auto* const lasting = new logged_scheme;  // for the destructors of globals
  return *lasting;
}

}  // namespace seedlot::secure
