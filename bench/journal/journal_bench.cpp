// Durable slot rounds beside plain SQLite inserts, latency on both stores, verify and replay.
// Journals go into the temporary folder (TMPDIR), whose disk decides the figures.
// SEEDLOT_BENCH_GAME names another game file.
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <benchmark/benchmark.h>
#include <sqlite3.h>

#include <seedlot/journal.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_live.hpp>

#include "fields.hpp"
#include "postgresql_server.hpp"
#include "store/database.hpp"

namespace {

using namespace seedlot;
using clock_type = std::chrono::steady_clock;

double seconds_since(clock_type::time_point start) {
  return std::chrono::duration<double>(clock_type::now() - start).count();
}

const slots::game& reels() {
  const char* chosen = std::getenv("SEEDLOT_BENCH_GAME");
  static const slots::game loaded = slots::load_game(chosen ? chosen : SEEDLOT_BENCH_GAME);
  return loaded;
}

const journal::game& slot_game() {
  static const journal::game rules = slots_live::live_game(reels());
  return rules;
}

/// The address of a journal that does not exist yet. A file is removed afterwards.
class new_journal {
 public:
  explicit new_journal(bool on_postgresql = false) {
    static int made = 0;
    const std::string name = "seedlot_" + std::to_string(::getpid()) + "_" + std::to_string(++made);
    if (!on_postgresql) {
      address_ = std::filesystem::temp_directory_path() / name;
      return;
    }
    static const testing::postgresql_server server;
    address_ = server.address(name);
    const std::string creation = "CREATE SCHEMA " + name;
    open_database(address_, journal::detail::access::write, {})
        ->query(creation.c_str(), {}, [](auto /*unused*/) {});
  }
  ~new_journal() { ::unlink(address_.c_str()); }

  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  std::string address_;
};

journal::bet new_bet(bool random_id = false) {
  journal::bet made{.id = journal::new_round_id(), .stake = static_cast<int>(reels().rules().bet)};
  if (random_id) std::reverse(made.id.begin(), made.id.end());
  return made;
}

std::vector<journal::bet> new_bets(std::int64_t count, bool random_ids = false) {
  std::vector<journal::bet> bets(static_cast<std::size_t>(count));
  for (journal::bet& each : bets) each = new_bet(random_ids);
  return bets;
}

/// The peer: one prepared INSERT a row into a journal's own tables, with the same settings. Its
/// rows are copies of one real round, so it plays no game, draws no key and hashes nothing.
class plain_inserts {
 public:
  plain_inserts() {
    static_cast<void>(journal::dealer{place_.address()}.play(new_bet(), slot_game()));
    journal::reader{place_.address()}.for_each({}, [&](const auto& record) { row_ = record; });
    sqlite3_open_v2(place_.address().c_str(), &connection_,
                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    sqlite3_db_config(connection_, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_exec(connection_, "PRAGMA synchronous = FULL", nullptr, nullptr, nullptr);
    begin_ = prepare("BEGIN IMMEDIATE");
    commit_ = prepare("COMMIT");
    insert_ =
        prepare("INSERT INTO seedlot_entries VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
  }
  ~plain_inserts() {
    for (sqlite3_stmt* statement : {begin_, commit_, insert_}) sqlite3_finalize(statement);
    sqlite3_close(connection_);
  }

  void write(const std::vector<journal::bet>& bets) {
    step(begin_);
    for (const journal::bet& each : bets) {
      ++row_.sequence;
      ++row_.time;
      row_.id = each.id;
      int place = 0;
      journal::detail::for_each_field(
          std::as_const(row_), [&](auto, auto type, auto& member) { bind(++place, type, member); });
      step(insert_);
    }
    step(commit_);
  }

 private:
  void bind(int place, journal::detail::field_type /*unused*/, const std::int64_t& value) {
    sqlite3_bind_int64(insert_, place, value);
  }
  void bind(int place, journal::detail::field_type type, const auto& member) {
    const std::string_view bytes = journal::detail::bytes_of(member);
    const int size = static_cast<int>(bytes.size());
    if (type == journal::detail::field_type::text) {
      sqlite3_bind_text(insert_, place, bytes.data(), size, SQLITE_STATIC);
    } else {
      sqlite3_bind_blob(insert_, place, bytes.data(), size, SQLITE_STATIC);
    }
  }
  sqlite3_stmt* prepare(const char* sql) {
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(connection_, sql, -1, &statement, nullptr);
    return statement;
  }
  void step(sqlite3_stmt* statement) {
    if (sqlite3_step(statement) != SQLITE_DONE)
      throw std::runtime_error{sqlite3_errmsg(connection_)};
    sqlite3_reset(statement);
  }

  new_journal place_;
  journal::entry row_;
  sqlite3* connection_ = nullptr;
  sqlite3_stmt* begin_;
  sqlite3_stmt* commit_;
  sqlite3_stmt* insert_;
};

/// The two take turns, so that a change in the disk's speed falls on both.
void beside_plain_inserts(benchmark::State& state) {
  plain_inserts peer;
  const new_journal place;
  journal::dealer house{place.address()};
  double plain = 0;
  double dealt = 0;
  double rounds = 0;
  for (auto unused : state) {
    const std::vector<journal::bet> bets = new_bets(state.range(0), state.range(1) != 0);
    auto start = clock_type::now();
    peer.write(bets);
    plain += seconds_since(start);
    start = clock_type::now();
    for (const journal::pending& step : house.play_batch(bets, slot_game())) {
      benchmark::DoNotOptimize(step.get());
    }
    dealt += seconds_since(start);
    rounds += static_cast<double>(bets.size());
  }
  state.counters = {
      {"plain/s", rounds / plain}, {"dealt/s", rounds / dealt}, {"ratio", plain / dealt}};
}

enum class request { keyed, fair, decision };

/// Threads that each wait for one request before sending the next, for half a second.
void waiting_threads(benchmark::State& state, request sort) {
  const new_journal place{state.range(0) != 0};
  journal::dealer house{place.address()};
  const journal::game steps{
      "steps", secure::sha256("steps"), [](auto& draws, const journal::moves& so_far) {
        return journal::position{std::to_string(draws()), 0, so_far.decisions.size() < 4};
      }};
  std::vector<std::vector<double>> waits(static_cast<std::size_t>(state.range(1)));
  const auto send_requests = [&](const std::stop_token& stop, std::size_t thread) {
    const std::string player = std::to_string(thread);
    if (sort == request::fair)
      house.set_client_seed(player, house.commit_seed(player).commitment, "c");
    for (journal::result last; !stop.stop_requested();) {
      journal::bet next = new_bet();
      if (sort == request::fair) next = {next.id, player, next.stake, "", true};
      const auto start = clock_type::now();
      last = last.status == journal::round_status::open
                 ? house.decide({last.id, last.step + 1, "go"}, steps)
                 : house.play(std::move(next), sort == request::decision ? steps : slot_game());
      waits[thread].push_back(seconds_since(start));
    }
  };
  const auto start = clock_type::now();
  for (auto unused : state) {
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < waits.size(); ++i) threads.emplace_back(send_requests, i);
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    for (std::jthread& thread : threads) thread.request_stop();
  }
  const double elapsed = seconds_since(start);
  std::vector<double> all;
  for (const auto& some : waits) all.insert(all.end(), some.begin(), some.end());
  std::sort(all.begin(), all.end());
  state.counters = {{"per_second", static_cast<double>(all.size()) / elapsed},
                    {"p50_us", 1e6 * all[all.size() / 2]},
                    {"p99_us", 1e6 * all[all.size() * 99 / 100]}};
}

void reading(benchmark::State& state) {
  constexpr int batches = 50;
  constexpr int rounds = batches * 1000;
  const new_journal place{state.range(0) != 0};
  journal::dealer house{place.address()};
  std::vector<journal::bet> bets;
  const auto time_of = [](const auto& action) {
    const auto start = clock_type::now();
    action();
    return seconds_since(start);
  };
  const double dealing = time_of([&] {
    for (int i = 0; i < batches; ++i) {
      bets = new_bets(rounds / batches);
      static_cast<void>(house.play_batch(bets, slot_game()));
    }
  });
  journal::reader records{place.address()};
  for (auto unused : state) {
    const double verifying = time_of([&] {
      if (verify(records, slots_live::rulebook()).replayed != rounds) state.SkipWithError("verify");
    });
    const double exporting = time_of([&] {
      export_entries(records, {}, journal::export_format::json_lines, [](auto /*unused*/) {});
    });
    const double replaying = time_of([&] {
      if (!slots_live::replay(*records.find_round(bets[0].id)).reels) state.SkipWithError("replay");
    });
    state.counters = {{"dealt/s", rounds / dealing},
                      {"verified/s", rounds / verifying},
                      {"exported/s", rounds / exporting},
                      {"replay_us", 1e6 * replaying}};
  }
}

void on_both_stores(benchmark::internal::Benchmark* run) {
  run->ArgNames({"postgresql", "threads"})->ArgsProduct({{0, 1}, {1, 64}})->Iterations(1);
}

BENCHMARK(beside_plain_inserts)
    ->ArgNames({"batch", "random_ids"})
    ->ArgsProduct({{1, 64, 1024}, {0, 1}})
    ->UseRealTime();
BENCHMARK_CAPTURE(waiting_threads, keyed, request::keyed)->Apply(on_both_stores);
BENCHMARK_CAPTURE(waiting_threads, fair, request::fair)->Apply(on_both_stores);
BENCHMARK_CAPTURE(waiting_threads, decision, request::decision)->Apply(on_both_stores);
BENCHMARK(reading)->ArgName("postgresql")->Arg(0)->Arg(1)->Iterations(1);

}  // namespace

BENCHMARK_MAIN();
