#include <seedlot/journal/verify.hpp>

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "chain_check.hpp"
#include "names.hpp"
#include "replayer.hpp"
#include "secret_check.hpp"
#include "seed_check.hpp"
#include "steps.hpp"

namespace seedlot::journal {
namespace {

fault fault_in(const entry& record, fault_kind kind, std::string_view what) {
  return {kind, record.sequence, record.id,
          fmt::format("entry {} (id {}): {}", record.sequence, in_quotes(record.id), what)};
}

/// Whether a dealer could have written an entry of this kind as this step.
bool fits_its_step(const entry& record) {
  switch (record.kind) {
    case entry_kind::round:
    case entry_kind::opening:
    case entry_kind::commitment:
    case entry_kind::definition:
      return record.step == 0;
    case entry_kind::voided:
      return record.step >= 0;
    default:
      return record.kind != entry_kind::unknown && record.step > 0;
  }
}

/// Checks what the entries of a sound chain say, and counts the rounds.
class content_check {
 public:
  content_check(detail::store& records, const rulebook& book, verify_report& report)
      : records_{&records}, player_{book}, seeds_{records}, report_{&report} {}

  std::optional<fault> follow(const entry& record) {
    if (!fits_its_step(record)) return broken_if(record, "its kind does not fit its step");
    if (record.kind == entry_kind::definition) return broken_if(record, player_.learn(record));
    if (auto found = broken_if(record, seeds_.follow(record))) return found;
    switch (record.kind) {
      case entry_kind::opening:
        ++report_->rounds;
        ++report_->sealed;
        return std::nullopt;
      case entry_kind::correction:
        return follow_correction(record);
      case entry_kind::round:
      case entry_kind::settlement:
      case entry_kind::voided:
      case entry_kind::cancellation:
        return record.step == 0 ? follow_whole_round(record) : follow_last_step(record);
      default:
        return std::nullopt;
    }
  }

 private:
  static std::optional<fault> broken_if(const entry& record, std::optional<std::string> rule) {
    if (!rule) return std::nullopt;
    return fault_in(record, fault_kind::broken_rule, *rule);
  }

  std::optional<fault> follow_whole_round(const entry& record) {
    ++report_->rounds;
    return replay_and_count({&record, 1});
  }

  std::optional<fault> follow_correction(const entry& record) {
    const std::vector<entry> entries = records_->entries_of(record.id);
    const bool finished = std::any_of(entries.begin(), entries.end(), [&](const entry& before) {
      return before.step == record.step - 1 && before.sequence < record.sequence &&
             !detail::is_open(before);
    });
    if (!finished) return broken_if(record, "it corrects no finished round");
    ++report_->corrections;
    return std::nullopt;
  }

  std::optional<fault> follow_last_step(const entry& record) {
    const std::vector<entry> entries = records_->entries_of(record.id);
    const std::span<const entry> steps = detail::steps_among(entries);
    bool in_order =
        steps.size() > 1 && steps.back() == record && steps.front().kind == entry_kind::opening;
    for (std::size_t i = 0; in_order && i + 1 < steps.size(); ++i) {
      in_order = detail::is_open(steps[i]) && steps[i].sequence < steps[i + 1].sequence;
    }
    if (!in_order) return broken_if(record, "it ends a round that was not open, or that goes on");
    --report_->sealed;
    return replay_and_count(steps);
  }

  std::optional<fault> replay_and_count(std::span<const entry> steps) {
    const entry& last = steps.back();
    const replay_report replayed =
        player_.replay(steps, detail::is_fair(last) ? seeds_.revealed_for(last) : nullptr);
    if (replayed.verdict == replay_verdict::same) {
      ++report_->replayed;
    } else if (replayed.verdict == replay_verdict::other_outcome) {
      --report_->rounds;
      return fault_in(last, fault_kind::other_outcome, replayed.explanation);
    } else if (status_after(last) == round_status::voided) {
      ++report_->voided;
    } else {
      ++(replayed.verdict == replay_verdict::sealed ? report_->sealed : report_->chain_only);
    }
    return std::nullopt;
  }

  detail::store* records_;
  detail::replayer player_;
  detail::seed_check seeds_;
  verify_report* report_;
};

/// Completes the report of a journal in which nothing else is wrong.
void finish_report(detail::store& records, detail::secret_check& secrets, verify_report& report) {
  if (const std::int64_t left = report.sealed + report.chain_only; left != 0) {
    report.not_checked = fmt::format("{} of {} rounds could not be replayed", left, report.rounds);
  }
  if (records.shows_owners_of_secrets()) {
    report.fault = secrets.finish(records);
  } else {
    report.not_checked.append(report.not_checked.empty() ? "" : ", and ")
        .append("the table of secrets is absent or closed to this role");
  }
}

}  // namespace

std::string_view name_of(fault_kind kind) noexcept {
  constexpr std::array<std::string_view, 8> names{"edited",         "missing",       "reordered",
                                                  "head_not_held",  "other_outcome", "broken_rule",
                                                  "missing_secret", "not_checked"};
  return names[static_cast<std::size_t>(kind)];
}

verify_report verify(reader& journal, const rulebook& book, const verify_options& options) {
  detail::store& records = journal.store();
  verify_report report;
  detail::chain_check chain{records, options};
  content_check content{records, book, report};
  detail::secret_check secrets;

  // A broken chain outranks a fault of content, which an edit further on may have caused.
  std::optional<fault> in_content;
  records.scan_chain(chain.last(), [&](const entry& record) {
    report.fault = chain.follow(record);
    if (!report.fault && !in_content) in_content = content.follow(record);
    secrets.follow(record);
    return !report.fault;
  });
  report.head = chain.reached();
  if (!report.fault) report.fault = chain.finish();
  if (!report.fault) {
    const auto twice = records.first_duplicate();
    const bool first = twice && (!in_content || twice->sequence <= in_content->sequence);
    report.fault = first ? fault_in(*twice, fault_kind::broken_rule, "it is on record twice")
                         : std::move(in_content);
  }
  if (!report.fault) finish_report(records, secrets, report);
  if (options.strict && !report.fault && !report.not_checked.empty()) {
    report.fault = {fault_kind::not_checked, report.head.sequence, "", report.not_checked};
  }
  return report;
}

}  // namespace seedlot::journal
