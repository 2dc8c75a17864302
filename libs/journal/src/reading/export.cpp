#include <seedlot/journal/export.hpp>

#include <type_traits>

#include <seedlot/journal/time.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/text/csv.hpp>

#include "fields.hpp"
#include "names.hpp"

namespace seedlot::journal {
namespace {

bool is_exportable_text(std::string_view bytes) { return detail::is_plain_text(bytes, "\t\n\r"); }

/// Calls `number(name, digits)` or `bytes(name, value)` for each field.
template <class Number, class Bytes>
void for_each_cell(const entry& record, Number number, Bytes bytes) {
  detail::for_each_field(record,
                         [&](const char* name, detail::field_type type, const auto& member) {
                           if constexpr (std::is_same_v<decltype(member), const std::int64_t&>) {
                             if (&member == &record.time) return bytes(name, format_time(member));
                             number(name, std::to_string(member));
                           } else {
                             const std::string_view value = detail::bytes_of(member);
                             if (type == detail::field_type::binary)
                               return bytes(name, secure::to_hex(value));
                             bytes(name, value);
                           }
                         });
}

void append_json_member(std::string& json, std::string_view name, std::string_view bytes) {
  json.append("\"").append(name);
  if (!is_exportable_text(bytes)) {
    json.append("_hex\":\"").append(secure::to_hex(bytes)).append("\"");
    return;
  }
  json += "\":\"";
  std::size_t copied = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char letter = bytes[at];
    if (letter != '"' && letter != '\\' && static_cast<unsigned char>(letter) >= ' ') continue;
    json.append(bytes, copied, at - copied) += '\\';
    json += letter == '\t' ? 't' : letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
    copied = at + 1;
  }
  json.append(bytes, copied) += '"';
}

void append_json_line(std::string& line, const entry& record) {
  line += '{';
  for_each_cell(
      record,
      [&](const char* name, std::string_view digits) {
        line.append("\"").append(name).append("\":").append(digits) += ',';
      },
      [&](const char* name, std::string_view bytes) {
        append_json_member(line, name, bytes);
        line += ',';
      });
  line.back() = '}';
}

std::string csv_cell_of(std::string_view bytes) {
  if (!is_exportable_text(bytes)) return secure::to_hex(bytes).insert(0, "hex:");
  const bool like_a_mark = bytes.starts_with("hex:") || bytes.starts_with('\'');
  return like_a_mark ? text::csv_cell(std::string{"'"}.append(bytes)) : text::csv_cell(bytes);
}

void append_csv_line(std::string& line, const entry& record) {
  for_each_cell(
      record, [&](const char* /*name*/, std::string_view digits) { line.append(digits) += ','; },
      [&](const char* /*name*/, std::string_view bytes) {
        line.append(csv_cell_of(bytes)) += ',';
      });
  line.pop_back();
}

}  // namespace

std::string to_json(const entry& record) {
  std::string line;
  append_json_line(line, record);
  return line;
}

std::string json_member(std::string_view name, std::string_view bytes) {
  std::string member;
  append_json_member(member, name, bytes);
  return member;
}

std::string in_quotes(std::string_view bytes) {
  if (!detail::is_plain_text(bytes)) return secure::to_hex(bytes).insert(0, "hex ");
  return std::string{"'"}.append(bytes).append("'");
}

void export_entries(reader& journal, const selection& wanted, export_format format,
                    const std::function<void(std::string_view)>& write) {
  const bool csv = format == export_format::csv;
  if (csv) write(detail::field_names(",") + '\n');
  std::string line;
  journal.for_each(wanted, [&](const entry& record) {
    line.clear();
    (csv ? append_csv_line : append_json_line)(line, record);
    write(line += '\n');
  });
}

}  // namespace seedlot::journal
