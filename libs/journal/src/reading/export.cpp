#include <seedlot/journal/export.hpp>

#include <type_traits>

#include <seedlot/journal/time.hpp>
#include <seedlot/text/csv.hpp>
#include <seedlot/text/hex.hpp>
#include <seedlot/text/utf8.hpp>

#include "fields.hpp"

namespace seedlot::journal {
namespace {

bool is_exportable_text(std::string_view bytes) { return text::is_plain(bytes, "\t\n\r"); }

/// Calls `write(name, value)` for each field, with a number, with text that is known to be plain
/// (as a std::string), or with any bytes (as a std::string_view).
void for_each_cell(const entry& record, const auto& write) {
  const auto visit = [&](const char* name, detail::field_type type, const auto& member) {
    if constexpr (std::is_same_v<decltype(member), const std::int64_t&>) {
      &member == &record.time ? write(name, format_time(member)) : write(name, member);
    } else if (type == detail::field_type::binary) {
      write(name, text::to_hex(detail::bytes_of(member)));
    } else {
      write(name, detail::bytes_of(member));
    }
  };
  detail::for_each_field(record, visit);
}

std::string csv_cell_of(std::string_view bytes) {
  if (!is_exportable_text(bytes)) return text::to_hex(bytes).insert(0, "hex:");
  const bool like_a_mark = bytes.starts_with("hex:") || bytes.starts_with('\'');
  return like_a_mark ? text::csv_cell(std::string{"'"}.append(bytes)) : text::csv_cell(bytes);
}

std::string csv_cell_of(const std::string& plain) { return plain; }
std::string csv_cell_of(std::int64_t number) { return std::to_string(number); }

}  // namespace

void write_member(text::json_writer& json, std::string_view name, std::string_view bytes) {
  if (is_exportable_text(bytes)) {
    json.member(name, bytes);
  } else {
    json.member(std::string{name} + "_hex", text::to_hex(bytes));
  }
}

void write_entry(text::json_writer& json, const entry& record) {
  json.object([&] {
    for_each_cell(record, [&]<class Value>(std::string_view name, const Value& value) {
      if constexpr (std::is_same_v<Value, std::string_view>) {
        write_member(json, name, value);
      } else {
        json.member(name, value);
      }
    });
  });
}

std::string to_json(const entry& record) {
  text::json_writer json;
  write_entry(json, record);
  return std::string{json.take()};
}

std::string in_quotes(std::string_view bytes) {
  if (!text::is_plain(bytes)) return text::to_hex(bytes).insert(0, "hex ");
  return std::string{"'"}.append(bytes).append("'");
}

void export_entries(reader& journal, const selection& wanted, export_format format,
                    const std::function<void(std::string_view)>& write) {
  if (format == export_format::json_lines) {
    text::json_writer json;
    return journal.for_each(wanted, [&](const entry& record) {
      write_entry(json, record);
      write(json.end_line().take());
    });
  }
  std::string line = detail::field_names(",") + '\n';
  write(line);
  journal.for_each(wanted, [&](const entry& record) {
    line.clear();
    for_each_cell(record, [&](std::string_view /*name*/, const auto& value) {
      line.append(csv_cell_of(value)) += ',';
    });
    line.back() = '\n';
    write(line);
  });
}

}  // namespace seedlot::journal
