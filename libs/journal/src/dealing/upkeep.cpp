// What the dealer does for a round without running its game: resuming, cancelling, correcting.
#include <fmt/format.h>

#include <seedlot/journal/dealer.hpp>
#include <seedlot/journal/limits.hpp>
#include <seedlot/journal/replay.hpp>

#include "commit_queue.hpp"
#include "endings.hpp"
#include "names.hpp"
#include "step_task.hpp"
#include "steps.hpp"

namespace seedlot::journal {
namespace {

using detail::transaction;

/// Has `place` pick one of the round's entries, which it may have added to them. Finding the one
/// that an earlier attempt appended is not a repeat.
result record_once(detail::commit_queue& queue, std::string_view id,
                   const std::function<const entry&(transaction&, std::vector<entry>&)>& place) {
  result shown;
  secure::digest appended;
  queue.perform([&](transaction& work) {
    const std::int64_t before = work.head().sequence;
    std::vector<entry> entries = work.entries_of(std::string{id});
    if (entries.empty()) detail::refuse_unknown_round(id);
    const entry& placed = place(work, entries);
    if (placed.sequence > before) appended = placed.hash;
    shown = detail::result_of(placed, entries, queue.journal_id());
    shown.repeated = placed.hash != appended;
  });
  return shown;
}

}  // namespace

const entry& detail::cancel_round(transaction& work, const entry& last, std::string_view reason) {
  entry next{.kind = entry_kind::cancellation, .step = last.step + 1};
  next.reason = reason;
  continue_round(next, last);
  if (!is_fair(last)) next.material = unseal(work, last).value_or("");
  work.erase_secret(secret_kind::round, last.id);
  return work.append_new(std::move(next));
}

result dealer::resume(std::string_view id, const game& rules) {
  detail::check_round_id(id);
  return record_once(*queue_, id,
                     [&](transaction& /*work*/, std::vector<entry>& entries) -> const entry& {
                       const entry& last = detail::steps_among(entries).back();
                       detail::require_game(last, rules.name);
                       if (detail::is_open(last))
                         detail::require_version(last, rules.version.bytes());
                       return last;
                     });
}

result dealer::cancel(std::string_view id, std::string_view reason) {
  detail::check_round_id(id);
  detail::check_filled(reason, max_input_size, "the reason");
  return record_once(
      *queue_, id, [&](transaction& work, std::vector<entry>& entries) -> const entry& {
        const entry& last = detail::steps_among(entries).back();
        if (status_after(last) == round_status::voided) return last;
        if (!detail::is_open(last)) {
          throw conflict{
              fmt::format("round '{}' is settled, so it can be corrected but not cancelled", id)};
        }
        return detail::cancel_round(work, last, reason);
      });
}

result dealer::correct(correction request) {
  detail::check_round_id(request.id);
  detail::check_filled(request.reason, max_input_size, "the reason");
  detail::check_size(request.outcome, max_outcome_size, "the outcome");
  detail::check_amount(request.win, "the win");
  if (request.number < 1 || request.number > max_steps) {
    throw std::invalid_argument{fmt::format(
        "the correction's number is {}, and must be from 1 to {}", request.number, max_steps)};
  }
  return record_once(
      *queue_, request.id, [&](transaction& work, std::vector<entry>& entries) -> const entry& {
        const std::span<const entry> steps = detail::steps_among(entries);
        if (detail::is_open(steps.back())) {
          throw conflict{fmt::format("round '{}' is open; settle or cancel it before correcting it",
                                     request.id)};
        }
        const std::size_t place = steps.size() + static_cast<std::size_t>(request.number) - 1;
        if (place < entries.size()) {
          const entry& stored = entries[place];
          if (stored.reason == request.reason && stored.win == request.win &&
              stored.outcome == request.outcome) {
            return stored;
          }
        }
        if (place != entries.size()) {
          throw conflict{fmt::format("a new correction of round '{}' must have number {}, not {}",
                                     request.id, entries.size() - steps.size() + 1,
                                     request.number)};
        }
        entry next{.kind = entry_kind::correction,
                   .step = entries.back().step + 1,
                   .win = request.win,
                   .outcome = request.outcome,
                   .reason = request.reason};
        detail::continue_round(next, steps.back());
        return entries.emplace_back(work.append_new(std::move(next)));
      });
}

}  // namespace seedlot::journal
