#include "store.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <type_traits>

#include <fmt/format.h>

#include "fields.hpp"
#include "schema.hpp"

namespace seedlot::journal::detail {
namespace {

constexpr std::int64_t first_page_rows = 4;
constexpr std::size_t rows_per_insert = 16;
constexpr std::int64_t lowest_integer = std::numeric_limits<std::int64_t>::min();

void read_cell(std::int64_t& member, const sql_cell& cell) { member = cell.integer; }
void read_cell(entry_kind& member, const sql_cell& cell) { member = kind_named(cell.bytes); }

/// Keeps the string's room for the next page, unless an unusually large value has left it.
void read_cell(std::string& member, const sql_cell& cell) {
  constexpr std::size_t usual_room = std::size_t{16} << 10U;
  if (member.capacity() > usual_room) std::string{}.swap(member);
  member.assign(cell.bytes);
}

/// A hash of the wrong size is read as zeros, which match nothing.
void read_cell(secure::digest& member, const sql_cell& cell) {
  member = {};
  if (cell.bytes.size() == member.value.size()) {
    std::copy(cell.bytes.begin(), cell.bytes.end(), member.value.begin());
  }
}

/// Pages grow to 256 rows, but only as far as such rows as these fit in a few megabytes.
std::int64_t rows_after(std::span<const entry> page) {
  constexpr std::size_t page_bytes = std::size_t{4} << 20U;
  std::size_t bytes = 1;
  for (const entry& row : page) {
    bytes += row.material.size() + row.input.size() + row.outcome.size() + row.reason.size();
  }
  return static_cast<std::int64_t>(
      std::clamp<std::size_t>(std::min(page_bytes * page.size() / bytes, 4 * page.size()), 1, 256));
}

[[noreturn]] void refuse_damaged(const database& sql, std::string_view how) {
  throw store_error{std::errc::io_error,
                    fmt::format("the journal {} is damaged: {}", sql.name(), how)};
}

std::optional<entry> only_entry(std::vector<entry> found) {
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

/// Gives `handle` the one row of a query of the head, which begins with its id, sequence and hash.
receipt read_head(database& sql, const char* query, std::span<const sql_value> values,
                  const row_handler& handle) {
  receipt head;
  int rows = 0;
  sql.query(query, values, [&](sql_row row) {
    ++rows;
    read_cell(head.journal, row[0]);
    read_cell(head.sequence, row[1]);
    read_cell(head.hash, row[2]);
    handle(row);
  });
  if (rows != 1) refuse_damaged(sql, fmt::format("seedlot_head has {} rows, not 1", rows));
  return head;
}

std::string full_stamp(const database& sql, const sql_cell& stamp) {
  return fmt::format("{} {}", stamp.bytes, sql.identity());
}

}  // namespace

store::store(std::string_view address, access mode, std::chrono::milliseconds patience)
    : process_{::getpid()},
      sql_{open_database(address, mode, patience)},
      queries_{sql_->dialect(), mode} {
  attach_journal(*sql_, mode);
  if (mode != access::read) origin_ = first_hash(measure().head.journal);
}

store::~store() {
  // Closing it in a forked child would end the parent's session, or remove its log.
  if (::getpid() != process_) static_cast<void>(sql_.release());
}

void store::require_own_process() const {
  if (::getpid() != process_) {
    throw std::logic_error{"a dealer or reader does not cross a fork; make it after the fork"};
  }
}

void store::begin() {
  sql_->begin();
  if (sql_->dialect().lock_head != nullptr) sql_->execute(sql_->dialect().lock_head, {});
}

standing store::standing_with(const receipt& seen) {
  standing now;
  secure::digest at_head;
  secure::digest at_seen;
  now.head = read_head(*sql_, queries_.standing.c_str(), std::array{sql_integer(seen.sequence)},
                       [&](sql_row row) {
                         read_cell(at_head, row[3]);
                         read_cell(at_seen, row[4]);
                         now.guarded = row[5].bytes == full_stamp(*sql_, row[6]);
                       });
  if (now.head.sequence == 0) at_head = origin_;
  if (seen.sequence == 0) at_seen = origin_;
  if (seen.sequence == now.head.sequence) at_seen = at_head;
  now.head_is_entry = at_head == now.head.hash;
  now.holds_receipt = seen.journal == now.head.journal && seen.sequence <= now.head.sequence &&
                      seen.hash == at_seen;
  return now;
}

void store::mark_checked(std::int64_t open_rounds) {
  std::string stamp;
  sql_->query(queries_.stamp.c_str(), {}, [&](sql_row row) { stamp = full_stamp(*sql_, row[0]); });
  sql_->execute("UPDATE seedlot_head SET checked = $1, open_rounds = $2",
                std::array{sql_text(stamp), sql_integer(open_rounds)});
}

void store::insert(std::span<const entry* const> records) {
  while (!records.empty()) {
    const std::size_t rows = records.size() >= rows_per_insert ? rows_per_insert : 1;
    values_.resize(rows * field_count);
    auto value = values_.begin();
    for (const entry* record : records.first(rows)) {
      for_each_field(*record, [&](const char* /*name*/, field_type type, const auto& member) {
        if constexpr (std::is_same_v<decltype(member), const std::int64_t&>) {
          *value++ = sql_integer(member);
        } else {
          *value++ = sql_bytes(type == field_type::text ? sql_type::text : sql_type::blob,
                               bytes_of(member));
        }
      });
    }
    std::string& statement = rows == 1 ? insert_one_ : insert_many_;
    if (statement.empty()) statement = insert_of(sql_->dialect(), rows);
    sql_->execute(statement.c_str(), values_);
    records = records.subspan(rows);
  }
}

void store::set_head(const receipt& head, std::int64_t more_open_rounds) {
  sql_->execute("UPDATE seedlot_head SET sequence = $1, hash = $2, open_rounds = open_rounds + $3",
                std::array{sql_integer(head.sequence), sql_blob(head.hash.bytes()),
                           sql_integer(more_open_rounds)});
}

extent store::measure() {
  require_own_process();
  extent found;
  found.head = read_head(
      *sql_,
      "SELECT id, sequence, hash, (SELECT max(sequence) FROM seedlot_entries) FROM seedlot_head",
      {}, [&](sql_row row) { found.highest = row[3].integer; });
  return found;
}

std::optional<secure::digest> store::hash_at(std::int64_t sequence) {
  if (sequence == 0) return first_hash(measure().head.journal);
  std::optional<secure::digest> hash;
  sql_->query("SELECT hash FROM seedlot_entries WHERE sequence = $1",
              std::array{sql_integer(sequence)},
              [&](sql_row row) { read_cell(hash.emplace(), row[0]); });
  return hash;
}

std::vector<entry> store::entries_of(std::string_view id) {
  return select(queries_.entries_of, std::array{sql_text(id)});
}

std::vector<entry> store::entries_of_all(std::span<const std::string_view> ids) {
  std::vector<entry> all;
  while (!ids.empty()) {
    for (entry& found : select(queries_.entries_of_all, take_keys(ids)))
      all.push_back(std::move(found));
  }
  return all;
}

std::optional<entry> store::first_of(std::string_view id) {
  return only_entry(select(queries_.first_of, std::array{sql_text(id)}));
}

std::optional<entry> store::last_of(std::string_view id) {
  return only_entry(select(queries_.last_of, std::array{sql_text(id)}));
}

std::optional<entry> store::first_duplicate() {
  return only_entry(select(queries_.first_duplicate, {}));
}

std::vector<entry> store::open_rounds() {
  bool all_have_secrets = false;
  if (schema_survey{*sql_}.has("seedlot_head.open_rounds") && shows_owners_of_secrets()) {
    sql_->query(queries_.count_of_open_rounds_agrees.c_str(), {},
                [&](sql_row /*unused*/) { all_have_secrets = true; });
  }
  return select(
      all_have_secrets ? queries_.open_rounds_with_secrets : queries_.open_rounds_in_chain, {});
}

void store::scan_chain(std::int64_t last, const scanner& visit) {
  std::array values{sql_integer(lowest_integer), sql_integer(last), sql_integer(first_page_rows)};
  std::vector<entry> page;
  for (bool more = true; more;) {
    const auto rows = read_page(queries_.scan_chain, values, page);
    more = std::ssize(rows) == values[2].integer && rows.back().sequence < last;
    if (more) {
      if (rows.back().sequence < values[0].integer) refuse_damaged(*sql_, "its order is lost");
      values[0].integer = rows.back().sequence + 1;
      values[2].integer = rows_after(rows);
      sql_->foresee(queries_.scan_chain.c_str(), values);
    }
    if (!std::all_of(rows.begin(), rows.end(), std::cref(visit))) return;
  }
}

void store::scan_times(const selection& wanted, const scanner& visit) {
  std::vector<sql_value> values{
      sql_integer(wanted.from.value_or(lowest_integer)), sql_integer(lowest_integer),
      sql_integer(wanted.before.value_or(std::numeric_limits<std::int64_t>::max()))};
  if (wanted.player) values.push_back(sql_text(*wanted.player));
  values.push_back(sql_integer(first_page_rows));
  const std::string& sql = wanted.player ? queries_.scan_times_of_player : queries_.scan_times;
  std::vector<entry> page;
  for (bool more = true; more;) {
    const auto rows = read_page(sql, values, page);
    more = std::ssize(rows) == values.back().integer;
    if (more) {
      const std::pair reached{rows.back().time, rows.back().sequence};
      if (reached <= std::pair{values[0].integer, values[1].integer}) {
        refuse_damaged(*sql_, "its order of time is lost");
      }
      std::tie(values[0].integer, values[1].integer) = reached;
      values.back().integer = rows_after(rows);
    }
    if (!std::all_of(rows.begin(), rows.end(), std::cref(visit))) return;
  }
}

void store::read_entry(entry& record, sql_row row) const {
  auto cell = row.begin();
  for_each_field(record, [&](const char* /*name*/, field_type /*type*/, auto& member) {
    read_cell(member, *cell++);
  });
  if (cell == row.end()) return;
  secure::digest previous = origin_;
  if (record.sequence != 1) read_cell(previous, *cell);
  if (!matches_its_hash(record, previous)) record.kind = entry_kind::unknown;
}

std::vector<entry> store::select(const std::string& sql, std::span<const sql_value> values) {
  std::vector<entry> found;
  read_page(sql, values, found);
  return found;
}

std::span<entry> store::read_page(const std::string& sql, std::span<const sql_value> values,
                                  std::vector<entry>& page) {
  std::size_t rows = 0;
  sql_->query(sql.c_str(), values, [&](sql_row row) {
    if (rows == page.size()) page.emplace_back();
    read_entry(page[rows++], row);
  });
  return std::span{page}.first(rows);
}

}  // namespace seedlot::journal::detail
