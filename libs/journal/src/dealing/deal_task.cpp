// The first step of a round.
#include <fmt/format.h>

#include <seedlot/journal/limits.hpp>
#include <seedlot/secure/fair.hpp>

#include "names.hpp"
#include "step_task.hpp"

namespace seedlot::journal::detail {
namespace {

class deal_task final : public step_task {
 public:
  deal_task(bet request, const secure::scheme& scheme)
      : step_task{{.id = std::move(request.id),
                   .stake = request.stake,
                   .player = std::move(request.player),
                   .input = std::move(request.input)}},
        scheme_{request.provably_fair ? nullptr : &scheme} {}

  void start(const game& rules) override {
    entry& round = draft();
    check_round_id(round.id);
    if (fair() || !round.player.empty()) check_name(round.player, "the player reference");
    check_amount(round.stake, "the stake");
    check_size(round.input, max_input_size, "the round's input");
    check_game(rules);
    round.game = rules.name;
    round.version = rules.version.bytes();
    round.scheme = fair() ? secure::fair_scheme_name : scheme_->name();
    definition_ = rules.definition;

    try {
      if (rules.check) rules.check({round.stake, round.input}, {});
    } catch (...) {
      // It waits for the journal, where an older version of the game may have accepted this bet.
      refusal_ = std::current_exception();
      return;
    }
    if (!fair()) run(rules);
  }

  void run(const game& rules) override {
    secure::live_stream stream = fair() ? fair_stream() : scheme_->deal();
    play(rules, stream, {draft().stake, draft().input});
  }

  void foresee(read_ahead& reads, bool careful) override {
    if (careful || !played()) reads.expect_round(draft().id);
    if (fair()) reads.keep_secret(secret_kind::seed, draft().player);
  }

  void apply(transaction& work) override {
    std::optional<secret> seed;
    if (fair()) seed = work.find_secret(secret_kind::seed, draft().player);
    const bool ready = played() && (!fair() || (seed && dealt_from(*seed)));

    if (!ready || work.careful()) {
      std::vector<entry> stored = work.entries_of(draft().id);
      if (!stored.empty()) return repeat(work, stored);
    }
    if (refusal_) return set_error(refusal_);
    if (!ready) return propose(work, std::move(seed));

    if (definition_) work.define(draft(), *definition_);
    record(work);
    if (seed) {
      ++seed->next_nonce;
      work.advance_seed(draft().player, *seed);
    }
  }

 private:
  [[nodiscard]] bool fair() const noexcept { return scheme_ == nullptr; }

  bool dealt_from(const secret& seed) {
    return !seed.altered && seed.seal == draft().seal && seed.client_seed == draft().client_seed &&
           seed.next_nonce == draft().nonce;
  }

  void repeat(transaction& work, std::span<const entry> round) {
    const entry& first = round.front();
    require_game(first, draft().game);
    const auto require_same = [&](bool same, std::string_view what) {
      if (same) return;
      throw conflict{fmt::format(
          "round '{}' is on record with another {}; a new bet needs a new id", first.id, what)};
    };
    require_same(first.player == draft().player, "player");
    require_same(first.stake == draft().stake, "stake");
    require_same(first.input == draft().input, "input");
    answer_with(work, first, round);
  }

  void propose(transaction& work, std::optional<secret> seed) {
    if (!seed || seed->client_seed.empty()) {
      throw conflict{fmt::format(
          "player '{}' has no {} seed; a provably fair round needs commit_seed and then "
          "set_client_seed",
          draft().player, seed ? "client" : "server")};
    }
    if (seed->altered) {
      throw conflict{
          fmt::format("the client seed or next nonce of player '{}' is not what the chain says: "
                      "the journal has "
                      "been edited. Verify it, and rotate the player's seed",
                      draft().player)};
    }
    server_seed_ = std::move(seed->value);
    draft().seal = std::move(seed->seal);
    draft().client_seed = std::move(seed->client_seed);
    draft().nonce = seed->next_nonce + work.propose_nonce(draft().player);
    ask_for_game();
  }

  secure::live_stream fair_stream() {
    if (secure::commitment_of(server_seed_).bytes() != draft().seal) {
      throw conflict{
          fmt::format("the server seed of player '{}' does not match its commitment: the table "
                      "seedlot_secrets has been changed",
                      draft().player)};
    }
    return secure::deal_fair(secure::server_seed::restore(server_seed_), draft().client_seed,
                             static_cast<std::uint64_t>(draft().nonce));
  }

  /// Null for a provably fair round.
  const secure::scheme* scheme_;
  std::shared_ptr<const game_definition> definition_;
  std::exception_ptr refusal_;
  std::string server_seed_;
};

}  // namespace

std::shared_ptr<step_task> make_deal_task(bet request, const secure::scheme& scheme) {
  return std::make_shared<deal_task>(std::move(request), scheme);
}

}  // namespace seedlot::journal::detail
