// A later step of a round.
#include <fmt/format.h>

#include <seedlot/journal/limits.hpp>
#include <seedlot/journal/replay.hpp>
#include <seedlot/secure/fair.hpp>

#include "names.hpp"
#include "step_task.hpp"
#include "steps.hpp"

namespace seedlot::journal::detail {
namespace {

class decision_task final : public step_task {
 public:
  decision_task(decision request, const secure::scheme& scheme)
      : step_task{{.id = std::move(request.id),
                   .step = request.step,
                   .stake = request.stake,
                   .input = std::move(request.choice)}},
        dealers_scheme_{&scheme} {}

  void start(const game& rules) override {
    check_round_id(draft().id);
    if (draft().step < 1 || draft().step > max_steps) {
      throw std::invalid_argument{fmt::format("the decision's step is {}, and must be from 1 to {}",
                                              draft().step, max_steps)};
    }
    check_amount(draft().stake, "the stake");
    check_size(draft().input, max_input_size, "the decision");
    check_game(rules);
    draft().game = rules.name;
    draft().version = rules.version.bytes();
  }

  void run(const game& rules) override {
    std::vector<std::string> decisions;
    decisions.reserve(earlier_.size());
    for (const entry& step : std::span{earlier_}.subspan(1)) decisions.push_back(step.input);
    decisions.push_back(draft().input);
    const moves so_far{earlier_.front().stake, earlier_.front().input, decisions};
    if (rules.check) rules.check(so_far, earlier_.back().outcome);

    continue_round(draft(), earlier_.back());
    secure::live_stream stream = resumed_stream();
    play(rules, stream, so_far);
  }

  void foresee(read_ahead& reads, bool /*careful*/) override { reads.expect_round(draft().id); }

  void apply(transaction& work) override {
    std::vector<entry> entries = work.entries_of(draft().id);
    if (entries.empty()) refuse_unknown_round(draft().id);
    if (played() && entries.back().hash == earlier_.back().hash) return record(work);

    const std::span<const entry> steps = steps_among(entries);
    const entry& last = steps.back();
    require_game(last, draft().game);

    const auto step = static_cast<std::size_t>(draft().step);
    if (step < steps.size()) return repeat(work, steps[step], entries);
    if (!is_open(last)) {
      throw conflict{fmt::format("round '{}' is {} since step {}, and takes no more decisions",
                                 last.id, name_of(status_after(last)), last.step)};
    }
    if (step != steps.size()) {
      throw conflict{
          fmt::format("round '{}' awaits step {}, not step {}", last.id, steps.size(), step)};
    }
    require_version(last, draft().version);
    std::optional<std::string> secret = unseal(work, last);
    if (!secret) {
      throw conflict{fmt::format(
          "the secret of round '{}' is missing, or is not the one that entry {} sealed: the table "
          "seedlot_secrets has been changed. The round can only be cancelled",
          last.id, last.sequence)};
    }
    secret_ = std::move(*secret);
    earlier_ = std::move(entries);
    ask_for_game();
  }

 private:
  void repeat(transaction& work, const entry& stored, std::span<const entry> round) {
    const bool same = stored.input == draft().input && stored.stake == draft().stake;
    if (!same && stored.kind != entry_kind::cancellation) {
      throw conflict{fmt::format("step {} of round '{}' is on record with another decision",
                                 stored.step, stored.id)};
    }
    answer_with(work, stored, round);
  }

  secure::live_stream resumed_stream() {
    const entry& step = draft();
    if (is_fair(step)) {
      return secure::deal_fair(secure::server_seed::restore(secret_), step.client_seed,
                               static_cast<std::uint64_t>(step.nonce));
    }
    const secure::scheme* scheme = scheme_named(step.scheme, {&dealers_scheme_, 1});
    if (scheme == nullptr) {
      throw conflict{
          fmt::format("round '{}' was opened under the scheme {}, which this dealer lacks", step.id,
                      step.scheme)};
    }
    return scheme->resume(secret_);
  }

  const secure::scheme* dealers_scheme_;
  std::vector<entry> earlier_;
  std::string secret_;
};

}  // namespace

std::shared_ptr<step_task> make_decision_task(decision request, const secure::scheme& scheme) {
  return std::make_shared<decision_task>(std::move(request), scheme);
}

}  // namespace seedlot::journal::detail
