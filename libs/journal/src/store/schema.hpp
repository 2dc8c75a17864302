// The tables and indexes of format 1, and the guards that a dealer adds to them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "database.hpp"

namespace seedlot::journal::detail {

/// Makes sure that there is a journal of our format, creating one only under `access::create`.
/// Throws std::invalid_argument otherwise, before anything is written.
void attach_journal(database& sql, access mode);

/// The table whose presence keeps dealers from a backup.
inline constexpr std::string_view backup_mark = "seedlot_backup";

/// What the schema holds at one moment.
class schema_survey {
 public:
  explicit schema_survey(database& sql);

  [[nodiscard]] bool has(std::string_view part) const { return found_.contains(part); }

  /// Throws `conflict` if a table, key or index of format 1 is missing or altered.
  void require_whole() const;

  /// The statements that add the guards that are missing or altered, in order.
  [[nodiscard]] std::vector<std::string> missing_guards() const;

 private:
  [[nodiscard]] bool is_sound(std::string_view part, const std::vector<std::string>& made_by) const;

  const database* sql_;
  /// With a piece of the statement that made each.
  std::map<std::string, std::string, std::less<>> found_;
};

}  // namespace seedlot::journal::detail
