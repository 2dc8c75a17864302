#include "fixture.hpp"

#include <thread>

#include "store/store.hpp"

namespace seedlot::journal {
namespace {

constexpr std::chrono::minutes long_enough{10};

std::string store_name(const ::testing::TestParamInfo<std::string>& info) { return info.param; }

}  // namespace

INSTANTIATE_TEST_SUITE_P(, Store, ::testing::Values("sqlite", "postgresql"), store_name);
INSTANTIATE_TEST_SUITE_P(, Threads, ::testing::Values("sqlite", "postgresql"), store_name);
INSTANTIATE_TEST_SUITE_P(, File, ::testing::Values("sqlite"), store_name);
INSTANTIATE_TEST_SUITE_P(, Server, ::testing::Values("postgresql"), store_name);

void JournalTest::SetUp() {
  if (on_postgresql() && std::string_view{SEEDLOT_POSTGRESQL_PROGRAMS}.empty()) {
    GTEST_SKIP() << "built without PostgreSQL, or its server is not installed";
  }
  address = new_address();
}

testing::postgresql_server& JournalTest::server() {
  static testing::postgresql_server shared;
  return shared;
}

std::string JournalTest::new_address() {
  static int made = 0;
  schema = "journal" + std::to_string(++made);
  if (!on_postgresql()) return folder / schema;
  const std::string creation = "CREATE SCHEMA " + schema;
  detail::open_database(server().address(schema), detail::access::write, long_enough)
      ->query(creation.c_str(), {}, [](detail::sql_row /*unused*/) {});
  return server().address(schema);
}

dealer_options JournalTest::patient(const secure::scheme& scheme) {
  return {.scheme = &scheme, .patience = long_enough};
}

std::string JournalTest::sql(std::string text, const std::vector<detail::sql_value>& values) {
  if (!back_door_) back_door_ = detail::open_database(address, detail::access::create, long_enough);
  std::string cell;
  back_door_->query(
      statements_.emplace_back(std::move(text)).c_str(), values, [&](detail::sql_row row) {
        cell = row[0].bytes.empty() ? std::to_string(row[0].integer) : std::string{row[0].bytes};
      });
  return cell;
}

testing::run_result JournalTest::shell(const std::string& statements) const {
  const std::string place = testing::shell_word(address);
  return folder.run((on_postgresql() ? SEEDLOT_POSTGRESQL_PROGRAMS "/psql -XAtq " + place + " -c "
                                     : "sqlite3 -cmd '.timeout 60000' " + place + ' ') +
                    testing::shell_word(statements));
}

void JournalTest::save_copy() const {
  const auto saved = on_postgresql()
                         ? folder.run(SEEDLOT_POSTGRESQL_PROGRAMS "/pg_dump -Fc -f saved -n " +
                                      schema + ' ' + testing::shell_word(address))
                         : shell(".backup saved");
  ASSERT_EQ(saved.status, 0) << saved.err;
}

void JournalTest::put_copy_back() const {
  const auto restored =
      on_postgresql() ? folder.run(SEEDLOT_POSTGRESQL_PROGRAMS "/pg_restore --clean -1 saved -d " +
                                   testing::shell_word(address))
                      : shell(".restore saved");
  ASSERT_EQ(restored.status, 0) << restored.err;
}

testing::run_result JournalTest::live(std::string words) const {
  constexpr std::string_view place = "JOURNAL";
  return folder.run("seedlot-live " +
                    words.replace(words.find(place), place.size(), testing::shell_word(address)));
}

void JournalTest::drop_guards() {
  if (on_postgresql()) {
    sql("DROP TRIGGER IF EXISTS seedlot_no_change ON seedlot_entries");
    return;
  }
  for (const std::string name : {"update", "delete", "replace"}) {
    sql("DROP TRIGGER IF EXISTS seedlot_no_" + name);
  }
}

void JournalTest::rewrite(std::vector<entry> forged) {
  drop_guards();
  sql("DELETE FROM seedlot_entries");
  detail::store records{address, detail::access::write, long_enough};
  receipt head = records.measure().head;
  head = {head.journal, 0, first_hash(head.journal)};
  records.begin();
  std::vector<const entry*> rows;
  for (entry& record : forged) {
    record.sequence = ++head.sequence;
    record.payload_digest = payload_digest_of(record);
    head.hash = record.hash = hash_of(record, head.hash);
    rows.push_back(&record);
  }
  records.insert(rows);
  records.set_head(head, 0);
  records.commit();
}

std::vector<entry> JournalTest::entries(const selection& wanted) const {
  std::vector<entry> all;
  reader{address}.for_each(wanted, [&](const entry& record) { all.push_back(record); });
  return all;
}

round_record JournalTest::record_of(std::string_view id) const {
  return reader{address}.find_round(id).value();
}

verify_report JournalTest::verified(const verify_options& options) const {
  reader journal{address};
  return verify(journal, book, options);
}

void JournalTest::expect_sound(std::int64_t replayed, std::int64_t voided,
                               std::int64_t sealed) const {
  const verify_report report = verified();
  ASSERT_FALSE(report.fault) << report.fault->explanation;
  EXPECT_EQ(report.replayed, replayed);
  EXPECT_EQ(report.voided, voided);
  EXPECT_EQ(report.sealed, sealed);
  EXPECT_EQ(report.rounds, replayed + voided + sealed);
}

secure::digest JournalTest::seat(dealer& house, const std::string& player) {
  return house.set_client_seed(player, house.commit_seed(player).commitment, "luck").commitment;
}

void JournalTest::record_every_kind() {
  dealer house{address, patient()};
  game defined = word;
  defined.definition = std::make_shared<game_definition>(game_definition{"words/1", "one word"});
  static_cast<void>(house.play({"plain", "p1", 10, "in"}, defined));
  house.correct({"plain", 1, "paid twice", 5, "five"});
  static_cast<void>(house.play({"thrown", "p1", 10, "throw"}, word));
  static_cast<void>(house.play({"climbed", "p2", 10}, ladder));
  static_cast<void>(house.decide({"climbed", 1, "more", 10}, ladder));
  static_cast<void>(house.decide({"climbed", 2, "stop"}, ladder));
  static_cast<void>(house.play({"left", "p2", 10}, ladder));
  house.cancel("left", "timed out");
  const secure::digest commitment = seat(house, "p3");
  static_cast<void>(house.play({"fair0", "p3", 10, "", true}, word));
  static_cast<void>(house.play({"fair1", "p3", 10, "", true}, word));
  static_cast<void>(house.rotate_seed("p3", commitment));
}

std::string game_file() {
  return testing::shell_word(testing::source_folder() + "/tests/journal/samples/game.toml");
}

void wait_until(const std::function<bool()>& done) {
  while (!done()) std::this_thread::sleep_for(std::chrono::milliseconds{1});
}

::testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

}  // namespace seedlot::journal
