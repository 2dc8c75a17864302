#include <atomic>
#include <thread>

#include "support/cutting_proxy.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Server, AConnectionLostDuringCommitGivesOneOutcomeEitherWay) {
  using cut = testing::cutting_proxy::cut;
  testing::cutting_proxy proxy{server().port()};
  dealer house{server().address(schema, proxy.port()), patient()};
  const secure::digest commitment = seat(house, "p1");
  const auto expect_first_answer = [&](const result& shown) {
    EXPECT_FALSE(shown.repeated);
    EXPECT_EQ(shown.receipt, reader{address}.head());
    EXPECT_EQ(shown.outcome, entries().back().outcome);
  };

  // The text of COMMIT is sent only once, so the cuts go by what travels with it: the new entry's
  // stake on the way in, and the tag of the head's update on the way back.
  for (const cut where : {cut::request, cut::answer}) {
    const std::string stem = where == cut::request ? "lost" : "unheard";
    const char* sign = where == cut::request ? "stakeXXX" : "UPDATE 1";
    const std::int64_t stake = 0x7374616b65585858;
    proxy.cut_at(sign, where);
    expect_first_answer(house.play({stem + "1", "p1", stake}, word));
    proxy.cut_at(sign, where);
    expect_first_answer(house.play({stem + "2", "p1", stake, "", true}, ladder));
    proxy.cut_at(sign, where);
    expect_first_answer(house.decide({stem + "2", 1, "stop", stake}, ladder));
  }
  proxy.cut_at("UPDATE 1", cut::answer);
  expect_first_answer(house.correct({"lost1", 1, "a reason"}));
  proxy.cut_at("UPDATE 1", cut::answer);
  EXPECT_EQ(secure::sha256(house.rotate_seed("p1", commitment).revealed_seed), commitment);
  EXPECT_EQ(proxy.cuts(), 8);
  expect_sound(4);
}

TEST_P(Server, ACrashAndRestartOfTheServerLosesNoShownRound) {
  dealer house{address, patient()};
  std::vector<result> shown;
  std::atomic<int> count = 0;
  const auto wait_for_rounds = [&] {
    for (const int start = count; count < start + 20;) {
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
  };
  {
    const std::jthread dealing{[&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); ++count) shown.push_back(house.play({new_round_id()}, word));
    }};
    wait_for_rounds();
    server().crash();
    server().start();
    wait_for_rounds();
  }
  const std::vector<entry> all = entries();
  ASSERT_EQ(all.size(), shown.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    ASSERT_TRUE(all[i].hash == shown[i].receipt.hash && all[i].outcome == shown[i].outcome);
  }
  expect_sound(std::ssize(shown));
}

TEST_P(Server, CommitsAreSynchronousWhateverTheServersDefault) {
  dealer house{address, patient()};
  ASSERT_EQ(sql("SHOW synchronous_commit"), "off");
  sql("ALTER TABLE seedlot_entries ADD setting text DEFAULT current_setting('synchronous_commit')");
  static_cast<void>(house.play({"r1"}, word));
  EXPECT_EQ(sql("SELECT setting FROM seedlot_entries"), "on");
}

TEST_P(Server, AServerThatDoesNotSyncIsRefused) {
  const auto set_fsync = [&](const std::string& value) {
    sql("ALTER SYSTEM SET fsync = " + value);
    sql("SELECT pg_reload_conf()");
    while (sql("SHOW fsync") != value) std::this_thread::sleep_for(std::chrono::milliseconds{1});
  };
  set_fsync("off");
  EXPECT_REFUSED(store_error, dealer{address}, "has fsync off");
  set_fsync("on");
}

TEST_P(Server, ADealerOutOfPatienceShowsNothingAndTheRetryFindsTheRound) {
  testing::cutting_proxy proxy{server().port()};
  dealer hasty{server().address(schema, proxy.port()), {.patience = std::chrono::seconds{0}}};
  proxy.cut_at("UPDATE 1", testing::cutting_proxy::cut::answer);
  EXPECT_REFUSED(store_error, hasty.play({"r1"}, word), "in PostgreSQL");
  const result again = hasty.play({"r1"}, word);
  EXPECT_TRUE(again.repeated);
  EXPECT_EQ(again.outcome, entries().at(0).outcome);
}

TEST_P(Server, AHistoryLostWhileTheConnectionWasDownStopsTheDealer) {
  dealer house{address + "&application_name=" + schema, patient()};
  static_cast<void>(house.play({"r1"}, word));
  sql("SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = $1",
      {detail::sql_text(schema)});
  rewrite({{.id = "other1"}, {.id = "other2"}});
  EXPECT_REFUSED(store_error, house.play({"r2"}, word), "no longer holds the receipt");
}

TEST_P(Server, AReaderCarriesOnAfterItsConnectionIsLostEvenInMidScan) {
  // Open rounds are a statement each, so these also outgrow one pipeline.
  std::vector<bet> bets(600);
  for (bet& each : bets) each.id = new_round_id();
  static_cast<void>(dealer(address, patient()).play_batch(bets, ladder));

  reader records{address + "&application_name=" + schema};
  std::int64_t seen = 0;
  records.for_each({}, [&](const entry& record) {
    EXPECT_EQ(record.sequence, ++seen);
    if (seen == 100) {
      EXPECT_EQ(sql("SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity "
                    "WHERE application_name = $1",
                    {detail::sql_text(schema)}),
                "1");
    }
    if (seen % 200 == 0) {
      EXPECT_TRUE(records.find_round(record.id));
    }
  });
  EXPECT_EQ(seen, 600);
}

TEST_P(Server, ADatabaseThatCannotHoldEveryNameIsRefused) {
  sql("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'");
  EXPECT_REFUSED(store_error, dealer{address + "&dbname=latin"}, "must be UTF8");
}

TEST_P(Server, NoMessageShowsAPassword) {
  // However one of these is misread, hostaddr and port name our own server, or no port at all.
  const std::string port = std::to_string(server().port());
  const std::string place = "127.0.0.1/postgres?hostaddr=127.0.0.1&port=" + port;
  const std::string right = testing::postgresql_server::password;
  const std::vector<std::string> addresses{
      "postgresql://seedlot:s3cret@" + place,
      "postgresql://" + place + "&user=seedlot&password=s3cret",
      "postgresql://seedlot:" + right + "@" + place + "&dbname=no_such_database",
      "postgresql://seedlot:" + right + "@" + place + "&sslmode=no_such_mode",
      "postgresql://seedlot:s3cret@" + place + "&no_such_option=1",
      "postgresql://seedlot:s3cret%zz@" + place,
      "postgresql://" + place + "&password=x&s3cret",
      "postgresql://seedlot:x@s3cret@" + place,
      "postgresql://seedlot:x/s3cret@" + place,
      "postgresql://seedlot:s3cret@[" + place,
      "postgresql://seedlot:s3cret/postgres?hostaddr=127.0.0.1",
      "PostgreSQL://seedlot:s3cret@" + place,
      "postgresql:/seedlot:s3cret@" + place,
      "hostaddr=127.0.0.1 port=" + port + " password=s3cret",
      address};
  for (const std::string& wrong : addresses) {
    try {
      static_cast<void>(reader{wrong});
      ADD_FAILURE() << wrong << " was opened";
    } catch (const std::exception& error) {
      EXPECT_FALSE(contains(error.what(), "s3cret") || contains(error.what(), right))
          << error.what();
    }
  }
  EXPECT_REFUSED(store_error, reader{addresses[0]}, "password authentication failed");
}

}  // namespace seedlot::journal
