// A provably fair round of mines, with a restart of the server in the middle of it.
// Usage: example_mines JOURNAL
#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <string>

#include <seedlot/journal.hpp>
#include <seedlot/secure.hpp>

namespace journal = seedlot::journal;
namespace secure = seedlot::secure;

namespace {

constexpr std::uint32_t tiles = 25;
constexpr std::uint32_t mine_count = 3;

/// The whole round so far. A decision is a tile's number or "cash out".
journal::position play_mines(secure::round_stream& draws, const journal::moves& so_far) {
  const auto mines = secure::fair::mines(draws, mine_count);
  std::string board(tiles, '?');
  const auto uncovered = [&] {
    for (const std::uint32_t mine : mines) board[mine] = '*';
    return board;
  };
  // The prize is 99% of the stake, divided by the chance of having come this far.
  double prize = 0.99 * static_cast<double>(so_far.stake);
  std::uint32_t hidden = tiles;
  for (const std::string& choice : so_far.decisions) {
    if (choice == "cash out") return {uncovered(), static_cast<std::int64_t>(prize)};
    const std::size_t tile = std::stoul(choice);
    if (std::count(mines.begin(), mines.end(), tile) != 0) return {uncovered(), 0};
    board[tile] = '.';
    prize = prize * hidden / (hidden - mine_count);
    --hidden;
  }
  return {.outcome = board, .open = true};  // the mines stay out of an open round's outcome
}

/// An illegal move is refused here. Throwing from `play_mines` would void the round instead.
void check_move(const journal::moves& so_far, std::string_view board) {
  if (so_far.decisions.empty() || so_far.decisions.back() == "cash out") return;
  for (std::size_t tile = 0; tile < board.size(); ++tile) {
    if (board[tile] == '?' && so_far.decisions.back() == std::to_string(tile)) return;
  }
  throw std::invalid_argument{"choose a hidden tile, or cash out"};
}

journal::result show(journal::result step) {
  std::cout << "step " << step.step << "  " << step.outcome << "  " << name_of(step.status)
            << ", win " << step.win << '\n';
  return step;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument{"usage: example_mines JOURNAL"};
  const char* address = argv[1];
  const journal::game mines{"mines", secure::sha256("mines 1.0"), play_mines, check_move};
  const std::string id = journal::new_round_id();
  const std::string player = "player-" + id;

  secure::digest commitment;
  {
    journal::dealer house{address};
    commitment = house.commit_seed(player).commitment;
    std::cout << "commitment " << commitment.hex() << '\n';
    house.set_client_seed(player, commitment, "a seed of the player's choosing");
    show(house.play({.id = id, .player = player, .stake = 1000, .provably_fair = true}, mines));
    show(house.decide({.id = id, .step = 1, .choice = "12"}, mines));
  }

  std::cout << "The server restarts.\n";
  journal::dealer house{address};
  journal::result last = show(house.resume(id, mines));
  for (const char* choice : {"7", "cash out"}) {
    if (last.status != journal::round_status::open) break;
    last = show(house.decide({.id = id, .step = last.step + 1, .choice = choice}, mines));
  }
  std::cout << "server seed " << house.rotate_seed(player, commitment).revealed_seed << '\n';

  journal::reader records{address};
  const journal::replay_report report = replay(records.find_round(id).value(), {.games = {mines}});
  std::cout << "replay: " << name_of(report.verdict) << '\n';
  return report.verdict == journal::replay_verdict::same ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
