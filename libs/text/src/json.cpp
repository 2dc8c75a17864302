#include <seedlot/text/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/compile.h>

#include <seedlot/text/output.hpp>

#include "characters.hpp"

namespace seedlot::text {
namespace {

/// Looks at every byte, without branching, so that the compiler can take many at once.
bool needs_no_escape(std::string_view text) {
  unsigned char special = 0;
  for (const char letter : text) {
    special |= static_cast<unsigned char>(!is_printable_ascii(letter) | (letter == '"') |
                                          (letter == '\\'));
  }
  return special == 0;
}

}  // namespace

json_writer& json_writer::value(std::string_view text) {
  char* to = start_item(text.size() + 2);
  *to++ = '"';
  if (needs_no_escape(text)) {
    to = std::copy(text.begin(), text.end(), to);
  } else {
    end_at(to).append_escaped(text);
    to = room(1);
  }
  *to++ = '"';
  return end_at(to);
}

void json_writer::append_escaped(std::string_view text) {
  constexpr std::string_view special = "\"\\\n\r\t";
  constexpr std::string_view shortly = "\"\\nrt";
  while (!text.empty()) {
    const character next = take_character(text);
    char* to = room(6);
    if (is_printable_ascii(next.bytes[0]) && next.code != U'"' && next.code != U'\\') {
      *to++ = next.bytes[0];
    } else if (const std::size_t kind = special.find(next.bytes[0]); kind != special.npos) {
      *to++ = '\\';
      *to++ = shortly[kind];
    } else if (next.is_plain()) {
      to = std::copy(next.bytes.begin(), next.bytes.end(), to);
    } else {
      to = fmt::format_to(to, "\\u{:04x}", static_cast<unsigned>(next.code.value_or(U'\ufffd')));
    }
    end_at(to);
  }
}

json_writer& json_writer::value(double number) {
  if (!std::isfinite(number)) return value(std::nullopt);
  return end_at(fmt::format_to(start_item(longest_number), FMT_COMPILE("{}"), number));
}

json_writer& json_writer::verbatim(std::string_view json) {
  return end_at(std::copy(json.begin(), json.end(), start_item(json.size())));
}

json_writer& json_writer::key(std::string_view name) {
  value(name).append(":");
  place_ = place::after_key;
  return *this;
}

json_writer& json_writer::open(char bracket) {
  verbatim({&bracket, 1});
  ++depth_;
  place_ = place::first_item;
  return *this;
}

json_writer& json_writer::close(char bracket) {
  const bool ends_line =
      items_have_lines() && (place_ == place::later_item || layout_ == json_layout::rows);
  --depth_;
  char* to = room(longest_lead + 1);
  if (ends_line) to = put_line_start(to);
  *to++ = bracket;
  place_ = place::later_item;
  return end_at(to);
}

json_writer& json_writer::end_line() {
  append("\n");
  place_ = place::first_item;
  if (out_ != nullptr) out_->write(take());
  return *this;
}

std::string_view json_writer::take() { return {buffer_.data(), std::exchange(used_, 0)}; }

char* json_writer::put_spacing(char* to) const {
  if (place_ != place::after_key && items_have_lines()) return put_line_start(to);
  if (place_ != place::first_item && layout_ == json_layout::indented) *to++ = ' ';
  return to;
}

char* json_writer::put_line_start(char* to) const {
  *to++ = '\n';
  return layout_ == json_layout::indented ? std::fill_n(to, 2 * depth_, ' ') : to;
}

void json_writer::make_room(std::size_t bytes) {
  if (out_ != nullptr && used_ >= output::buffer_bytes) out_->write(take());
  if (buffer_.size() - used_ < bytes) buffer_.resize(2 * (used_ + bytes));
}

void json_writer::append(std::string_view bytes) {
  end_at(std::copy(bytes.begin(), bytes.end(), room(bytes.size())));
}

}  // namespace seedlot::text
