// Entries as text, with every field, so that the chain can be checked from an export alone.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/reader.hpp>
#include <seedlot/text/json.hpp>

namespace seedlot::journal {

enum class export_format { json_lines, csv };

/// One JSON object. Hashes and material are hex. A field of bytes that are not plain UTF-8 text
/// is given in hex, under its name and "_hex".
[[nodiscard]] std::string to_json(const entry& record);
void write_entry(text::json_writer& json, const entry& record);

/// One member of a JSON object, in that same way: "NAME":"TEXT" or "NAME_hex":"HEX".
void write_member(text::json_writer& json, std::string_view name, std::string_view bytes);

/// Bytes as a terminal can safely show them: in quotes if they are plain text, or else in hex.
[[nodiscard]] std::string in_quotes(std::string_view bytes);

/// Hands `write` one line at a time, with its line end. CSV has a header, and gives bytes that are
/// not plain text as "hex:" and their hex. It puts an apostrophe before any text that a
/// spreadsheet would take for a formula, or that itself begins with "hex:" or an apostrophe.
void export_entries(reader& journal, const selection& wanted, export_format format,
                    const std::function<void(std::string_view)>& write);

}  // namespace seedlot::journal
