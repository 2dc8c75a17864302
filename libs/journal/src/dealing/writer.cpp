#include "writer.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "guards.hpp"
#include "store/schema.hpp"

namespace seedlot::journal::detail {
namespace {

bool holds_receipt(store& records, const receipt& wanted) {
  const receipt head = records.measure().head;
  return head.journal == wanted.journal && head.sequence >= wanted.sequence &&
         records.hash_at(wanted.sequence) == wanted.hash;
}

void require_fit_to_deal(store& records) {
  if (schema_survey{records.sql()}.has(backup_mark)) {
    throw conflict{fmt::format(
        "the journal {} is a backup, whose seeds and open rounds players may have seen since. "
        "`seedlot-live restore` makes it fit to deal from",
        records.name())};
  }
  establish_guards(records);
}

}  // namespace

writer::writer(std::string_view address, const dealer_options& options)
    : address_{address},
      patience_{options.patience},
      records_{std::make_unique<store>(address, options.must_hold ? access::write : access::create,
                                       patience_)} {
  const extent stored = records_->measure();
  if (stored.highest != stored.head.sequence) {
    throw conflict{fmt::format(
        "the journal {} is damaged: its head is at entry {}, and its entries end at {}. Dealing "
        "from it could repeat ids and nonces, so verify it",
        records_->name(), stored.head.sequence, stored.highest)};
  }
  known_head_ = stored.head;
  journal_id_ = known_head_.journal;
  if (options.must_hold && !holds_receipt(*records_, *options.must_hold)) {
    throw conflict{fmt::format(
        "the journal {} does not hold the receipt {}; its head is {}. It is another journal, an "
        "older backup or a rewritten one, and dealing from it could repeat ids and nonces",
        records_->name(), options.must_hold->text(), known_head_.text())};
  }
  require_fit_to_deal(*records_);
}

void writer::write(std::span<const std::shared_ptr<task>> group) noexcept {
  try {
    write_or_throw(group);
  } catch (const store_error& error) {
    // A copy each, since the callers catch them on different threads.
    const auto cause = static_cast<std::errc>(error.code().value());
    for (const auto& member : group) {
      member->set_error(std::make_exception_ptr(store_error{cause, error.what()}));
    }
  } catch (...) {
    for (const auto& member : group) member->set_error(std::current_exception());
  }
}

void writer::write_or_throw(std::span<const std::shared_ptr<task>> group) {
  using clock = std::chrono::steady_clock;
  if (records_) records_->require_own_process();
  if (stopped_) stop(*stopped_);
  std::optional<clock::time_point> deadline;
  std::string first_cause;
  std::chrono::milliseconds pause{1};
  for (bool careful = false;; careful = true) {
    try {
      if (!records_) reconnect();
      if (attempt(group, careful)) return;
      look_over_or_stop();
    } catch (const duplicate_key& error) {
      if (!careful) continue;
      throw store_error{std::errc::io_error,
                        fmt::format("{}; the journal is damaged, so verify it", error.what())};
    } catch (const connection_lost& error) {
      // The commit may have gone through. The next attempt waits for the same lock, and so finds
      // by id whatever did.
      records_.reset();
      if (error.code() == std::errc::timed_out) {
        throw store_error{std::errc::timed_out,
                          fmt::format("{}. Send the same request again to learn whether it is on "
                                      "record",
                                      error.what())};
      }
      if (!deadline) {
        deadline = clock::now() + patience_;
        first_cause = error.what();
      }
      if (clock::now() >= *deadline) {
        throw store_error{std::errc::not_connected,
                          fmt::format("{}; still no commit after {} ms ({}). Send the same "
                                      "request again to learn whether it is on record",
                                      first_cause, patience_.count(), error.what())};
      }
      std::this_thread::sleep_for(pause);
      pause = std::min(pause * 2, std::chrono::milliseconds{200});
    }
  }
}

bool writer::attempt(std::span<const std::shared_ptr<task>> group, bool careful) {
  transaction work{*records_, known_head_, defined_, careful};
  const standing& found = work.began_with();
  if (!found.holds_receipt) stop_for_lost_history();
  if (!found.head_is_entry) {
    stop(fmt::format("the head of the journal {} is not its entry {}: one was edited. Verify it",
                     records_->name(), found.head.sequence));
  }
  if (!found.guarded) return false;
  work.read_ahead_for(group);
  for (const auto& member : group) {
    member->set_error(nullptr);
    try {
      member->apply(work);
    } catch (const std::invalid_argument&) {
      member->set_error(std::current_exception());
    }
  }
  work.commit();
  known_head_ = work.head();
  return true;
}

void writer::reconnect() {
  records_ = std::make_unique<store>(address_, access::write, patience_);
  look_over_or_stop();
}

void writer::look_over_or_stop() {
  if (!holds_receipt(*records_, known_head_)) stop_for_lost_history();
  try {
    require_fit_to_deal(*records_);
  } catch (const conflict& refusal) {
    stop(refusal.what());
  }
}

void writer::stop_for_lost_history() {
  stop(
      fmt::format("the journal no longer holds the receipt {}, which this dealer has seen in it. "
                  "It was restored or rewritten, or a standby took over that was behind",
                  known_head_.text()));
}

void writer::stop(std::string why) {
  stopped_ = std::move(why);
  throw store_error{std::errc::state_not_recoverable, *stopped_ + ". This dealer has stopped"};
}

}  // namespace seedlot::journal::detail
