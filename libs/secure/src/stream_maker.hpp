#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <seedlot/secure/round_stream.hpp>

namespace seedlot::secure::detail {

/// The only caller of the streams' constructors, out of users' reach.
struct stream_maker {
  static live_stream live(std::unique_ptr<word_source> source) noexcept {
    return live_stream{std::move(source)};
  }
  static replayed_stream replayed(std::unique_ptr<word_source> source,
                                  std::optional<std::uint64_t> draws) noexcept {
    return replayed_stream{std::move(source), draws};
  }
};

}  // namespace seedlot::secure::detail
