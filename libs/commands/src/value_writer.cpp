#include <seedlot/commands/value_writer.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <type_traits>
#include <utility>

#include <fmt/compile.h>
#include <seedlot/commands/bytes.hpp>
#include <seedlot/text/csv.hpp>

namespace seedlot::commands {
namespace {

constexpr std::size_t longest_number = 32;

template <class Value>
char* put_number(char* to, Value value) {
  if constexpr (std::is_floating_point_v<Value>) {
    return fmt::format_to(to, FMT_COMPILE("{}"), value);
  } else {
    return std::to_chars(to, to + longest_number, value).ptr;
  }
}

bool outgrows_a_double(auto whole) { return std::abs(static_cast<double>(whole)) >= 0x1p53; }

/// Version 1.0 of NumPy's format: the magic, a length, and a dictionary padded to 64 bytes.
template <class Value>
std::string npy_header(const value_layout& layout) {
  const char kind = std::is_floating_point_v<Value> ? 'f' : std::is_signed_v<Value> ? 'i' : 'u';
  std::string dictionary =
      fmt::format("{{'descr': '<{}8', 'fortran_order': False, 'shape': ({},{}), }}", kind,
                  layout.rows, layout.columns == 1 ? "" : fmt::format(" {}", layout.columns));
  dictionary.append(63 - (10 + dictionary.size()) % 64, ' ') += '\n';
  return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(dictionary.size()) + '\0' +
         dictionary;
}

std::string csv_header(const value_layout& layout) {
  if (layout.columns == 1) return layout.names.empty() ? "value\n" : "name\n";
  std::string header;
  for (std::size_t i = 1; i <= layout.columns; ++i) header += fmt::format("value{},", i);
  header.back() = '\n';
  return header;
}

std::string json_name(const std::string& name) {
  return std::string{text::json_writer{}.value(name).take()};
}

}  // namespace

const std::vector<std::string>& value_formats() {
  static const std::vector<std::string> formats{"text", "csv", "json", "binary", "npy"};
  return formats;
}

template <class Value>
value_writer<Value>::value_writer(text::output& out, value_layout layout)
    : out_(out), layout_(std::move(layout)) {
  if (layout_.format == "npy") out_.write(npy_header<Value>(layout_));
  if (layout_.format == "csv") {
    out_.write(csv_header(layout_));
    for (std::string& name : layout_.names) name = text::csv_cell(name);
  }
  if (layout_.format == "json") {
    json_.begin_array();
    for (std::string& name : layout_.names) name = json_name(name);
  }
}

template <class Value>
void value_writer<Value>::write(std::span<const Value> values) {
  if (layout_.format == "binary" || layout_.format == "npy") {
    write_little_endian(out_, std::as_bytes(values));
  } else if (layout_.format == "json") {
    write_json(values);
  } else if (layout_.columns == 1 && layout_.names.empty()) {
    constexpr std::size_t batch = 256;
    for (; !values.empty(); values = values.subspan(std::min(batch, values.size()))) {
      char* to = out_.reserve(batch * longest_number);
      for (const Value value : values.first(std::min(batch, values.size()))) {
        to = put_number(to, value);
        *to++ = '\n';
      }
      out_.commit(to);
    }
  } else {
    write_text(values);
  }
}

template <class Value>
void value_writer<Value>::write_text(std::span<const Value> values) {
  const char separator = layout_.format == "csv" ? ',' : ' ';
  for (; !values.empty(); values = values.subspan(layout_.columns)) {
    for (std::size_t i = 0; i < layout_.columns; ++i) {
      if (!layout_.names.empty()) out_.write(layout_.names[static_cast<std::size_t>(values[i])]);
      char* to = out_.reserve(longest_number);
      if (layout_.names.empty()) to = put_number(to, values[i]);
      *to++ = i + 1 == layout_.columns ? '\n' : separator;
      out_.commit(to);
    }
  }
}

template <class Value>
void value_writer<Value>::write_json(std::span<const Value> values) {
  const auto write_one = [this](Value value) -> text::json_writer& {
    if constexpr (std::is_integral_v<Value>) {
      if (!layout_.names.empty()) return json_.verbatim(layout_.names[value]);
      if (layout_.large || outgrows_a_double(value)) return json_.digits(value);
    }
    return json_.value(value);
  };
  if (layout_.columns == 1) {
    for (const Value value : values) write_one(value);
    return;
  }
  for (; !values.empty(); values = values.subspan(layout_.columns)) {
    json_.array(values.first(layout_.columns), write_one);
  }
}

template <class Value>
void value_writer<Value>::finish() {
  if (layout_.format == "json") json_.end_array().end_line();
  out_.finish();
}

template class value_writer<double>;
template class value_writer<std::int64_t>;
template class value_writer<std::uint64_t>;

}  // namespace seedlot::commands
