// What dealing and replaying share about the steps of a round.
#pragma once

#include <span>
#include <string_view>

#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/game.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/secure/scheme.hpp>

namespace seedlot::journal::detail {

[[nodiscard]] bool is_open(const entry& step) noexcept;
/// By how much the entry changes the number of open rounds.
[[nodiscard]] int rounds_opened_by(const entry& record) noexcept;
[[nodiscard]] bool is_fair(const entry& step) noexcept;

/// A round's entries without its corrections.
[[nodiscard]] std::span<const entry> steps_among(std::span<const entry> entries) noexcept;

/// The built-in scheme of that name, or the one among `others`, or null.
[[nodiscard]] const secure::scheme* scheme_named(std::string_view name,
                                                 std::span<const secure::scheme* const> others);

/// Drops words until `draws` have been taken. A round's count of draws then never falls from one
/// step to the next, and a log never loses a word on which a shown outcome rested.
void keep_up(secure::round_stream& stream, std::int64_t draws);

}  // namespace seedlot::journal::detail
