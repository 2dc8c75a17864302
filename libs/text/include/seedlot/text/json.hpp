#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace seedlot::text {

class output;

enum class json_layout {
  compact,   ///< One line, with no spaces.
  rows,      ///< The same, but each item of the outermost value has a line of its own.
  indented,  ///< Two levels are indented, an item a line; deeper ones stay on that line.
};

/// Writes JSON from front to back, and puts in the commas.
///
///     json.object([&] {
///       json.member("id", id).member("stops", stops);
///       json.key("spins").array(spins, [&](const spin& one) { json.value(one.win); });
///     });
///
/// A number that is not finite and an empty optional are null. A range is an array. In a string,
/// control characters are escaped, and bytes that are not UTF-8 become U+FFFD.
class json_writer {
 public:
  /// Collects the text, for `take`.
  explicit json_writer(json_layout layout = json_layout::compact) : layout_(layout) {}
  /// Hands the text to `out` as it grows, and the rest at each `end_line`.
  explicit json_writer(output& out, json_layout layout = json_layout::compact)
      : out_(&out), layout_(layout) {}

  json_writer& value(std::string_view text);
  json_writer& value(double number);
  json_writer& value(std::nullopt_t) { return verbatim("null"); }
  json_writer& value(std::integral auto number) {
    if constexpr (std::same_as<decltype(number), bool>) {
      return verbatim(number ? "true" : "false");
    } else {
      char* const to = start_item(longest_number);
      return end_at(std::to_chars(to, to + longest_number, number).ptr);
    }
  }
  template <class Value>
  json_writer& value(const std::optional<Value>& maybe) {
    return maybe ? value(*maybe) : value(std::nullopt);
  }
  template <std::ranges::range Items>
  json_writer& value(const Items& items) {
    if constexpr (std::convertible_to<Items, std::string_view>) {
      return value(std::string_view{items});
    } else {
      return array(items, [this](const auto& item) { this->value(item); });
    }
  }

  /// An integer as a string, for readers that would round it to a double.
  json_writer& digits(std::integral auto number) {
    char* to = start_item(longest_number);
    *to++ = '"';
    to = std::to_chars(to, to + longest_number - 2, number).ptr;
    *to++ = '"';
    return end_at(to);
  }
  /// A value that is JSON already.
  json_writer& verbatim(std::string_view json);

  /// The name of the next value, inside an object.
  json_writer& key(std::string_view name);
  json_writer& member(std::string_view name, const auto& content) {
    return key(name).value(content);
  }

  json_writer& object(const auto& write_members) {
    open('{');
    write_members();
    return close('}');
  }
  /// An object that the layout does not spread over lines.
  json_writer& one_line_object(const auto& write_members) {
    const std::size_t before = std::exchange(lined_depth_, std::min(depth_, lined_depth_));
    object(write_members);
    lined_depth_ = before;
    return *this;
  }
  json_writer& array(const auto& items, const auto& write_item) {
    begin_array();
    for (const auto& item : items) write_item(item);
    return end_array();
  }
  /// An array with an object for each item.
  json_writer& objects(const auto& items, const auto& write_members) {
    return array(items, [&](const auto& item) { object([&] { write_members(item); }); });
  }
  /// For an array whose items come in batches.
  json_writer& begin_array() { return open('['); }
  json_writer& end_array() { return close(']'); }

  /// Ends the outermost value's line. Another may follow, as in JSON Lines.
  json_writer& end_line();
  /// What was written since the last call. It is valid until the next write.
  [[nodiscard]] std::string_view take();

 private:
  static constexpr std::size_t longest_number = 32;
  /// A comma, a line end and the deepest indent.
  static constexpr std::size_t longest_lead = 6;

  enum class place { first_item, later_item, after_key };

  char* room(std::size_t bytes) {
    if (buffer_.size() - used_ < bytes) make_room(bytes);
    return buffer_.data() + used_;
  }
  json_writer& end_at(const char* end) {
    used_ = static_cast<std::size_t>(end - buffer_.data());
    return *this;
  }
  [[nodiscard]] bool items_have_lines() const { return depth_ != 0 && depth_ <= lined_depth_; }
  /// Writes what goes before an item, and returns the place for up to `bytes` of it.
  char* start_item(std::size_t bytes) {
    char* to = room(longest_lead + bytes);
    if (place_ == place::later_item) *to++ = ',';
    if (layout_ != json_layout::compact) to = put_spacing(to);
    place_ = place::later_item;
    return to;
  }

  char* put_spacing(char* to) const;
  char* put_line_start(char* to) const;
  void make_room(std::size_t bytes);
  void append(std::string_view bytes);
  void append_escaped(std::string_view text);
  json_writer& open(char bracket);
  json_writer& close(char bracket);

  output* out_ = nullptr;
  json_layout layout_;
  std::string buffer_;
  std::size_t used_ = 0;
  std::size_t depth_ = 0;
  /// The deepest level whose items have lines of their own.
  std::size_t lined_depth_ = layout_ == json_layout::indented ? 2
                             : layout_ == json_layout::rows   ? 1
                                                              : 0;
  place place_ = place::first_item;
};

}  // namespace seedlot::text
