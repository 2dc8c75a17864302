#include "steps.hpp"

#include <seedlot/journal/replay.hpp>
#include <seedlot/secure/fair.hpp>

namespace seedlot::journal {

std::string_view name_of(round_status status) noexcept {
  if (status == round_status::open) return "open";
  return status == round_status::settled ? "settled" : "void";
}

round_status status_after(const entry& step) noexcept {
  if (detail::is_open(step)) return round_status::open;
  const bool voided = step.kind == entry_kind::voided || step.kind == entry_kind::cancellation;
  return voided ? round_status::voided : round_status::settled;
}

const entry& last_step(const round_record& round) {
  return detail::steps_among(round.entries).back();
}

std::optional<correction> newest_correction(std::span<const entry> round) {
  const std::int64_t count = std::ssize(round) - std::ssize(detail::steps_among(round));
  if (count == 0) return std::nullopt;
  const entry& newest = round.back();
  return correction{newest.id, count, newest.reason, newest.win, newest.outcome};
}

namespace detail {

bool is_open(const entry& step) noexcept {
  return step.kind == entry_kind::opening || step.kind == entry_kind::decision;
}

int rounds_opened_by(const entry& record) noexcept {
  using enum entry_kind;
  if (record.kind == opening) return 1;
  const bool ends =
      record.kind == settlement || record.kind == voided || record.kind == cancellation;
  return ends && record.step != 0 ? -1 : 0;
}

bool is_fair(const entry& step) noexcept { return step.scheme == secure::fair_scheme_name; }

std::span<const entry> steps_among(std::span<const entry> entries) noexcept {
  while (entries.size() > 1 && entries.back().kind == entry_kind::correction) {
    entries = entries.first(entries.size() - 1);
  }
  return entries;
}

const secure::scheme* scheme_named(std::string_view name,
                                   std::span<const secure::scheme* const> others) {
  for (const secure::scheme* built_in : {&secure::chacha20(), &secure::logged()}) {
    if (built_in->name() == name) return built_in;
  }
  for (const secure::scheme* other : others) {
    if (other != nullptr && other->name() == name) return other;
  }
  return nullptr;
}

void keep_up(secure::round_stream& stream, std::int64_t draws) {
  const auto wanted = static_cast<std::uint64_t>(draws);
  if (stream.draws() < wanted) stream.discard(wanted - stream.draws());
}

}  // namespace detail
}  // namespace seedlot::journal
