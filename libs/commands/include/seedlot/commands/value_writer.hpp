#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <seedlot/text/json.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {

/// The names that `--format` takes.
[[nodiscard]] const std::vector<std::string>& value_formats();

/// What will be written: `rows` draws of `columns` values each.
struct value_layout {
  std::string format = "text";
  std::uint64_t rows = 1;
  std::size_t columns = 1;
  /// If not empty, the values are indices, and text, CSV and JSON show these names instead.
  std::vector<std::string> names = {};
  /// JSON shows all the values as strings, and not only the integers from 2^53 up.
  bool large = false;
};

/// Writes draws in one of the formats, a block at a time.
/// `Value` is double, std::int64_t or std::uint64_t.
template <class Value>
class value_writer {
 public:
  value_writer(text::output& out, value_layout layout);
  /// Whole rows.
  void write(std::span<const Value> values);
  /// Ends the format and finishes the output.
  void finish();

 private:
  void write_text(std::span<const Value> values);
  void write_json(std::span<const Value> values);

  text::output& out_;
  value_layout layout_;
  text::json_writer json_{out_, text::json_layout::rows};
};

}  // namespace seedlot::commands
