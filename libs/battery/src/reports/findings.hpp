// What the reports of both batteries say in the same way.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <seedlot/battery/verdict.hpp>
#include <seedlot/report/document.hpp>

namespace seedlot::battery::detail {

[[nodiscard]] report::cell p_value_cell(std::optional<double> p_value);
/// Ends a row with the adjusted p-value, the result and the detail.
[[nodiscard]] report::row ending_in_result(report::row cells, const finding& found);
/// The verdict, and how to read it.
void add_verdict(report::document& shown, std::span<const finding> findings);

void write_verdict(text::json_writer& json, std::span<const finding> findings,
                   const std::string& input);
void write_finding(text::json_writer& json, const finding& found);

}  // namespace seedlot::battery::detail
