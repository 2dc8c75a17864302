#pragma once

#include <optional>
#include <string>

#include <seedlot/battery.hpp>
#include <seedlot/text/output.hpp>

#include "evidence/gather.hpp"

namespace seedlot::commands {

void write_json(text::output& out, const battery::bit_reader& input,
                const battery::bit_report& report, bool nist_reference,
                const battery::p_value_spool& p_values);
void write_json(text::output& out, const std::string& input, const battery::outcome_table& draws,
                const battery::outcome_report& report);
void write_json(text::output& out, const evidence::record& gathered);

/// The number at a JSON pointer, such as "/rtp", in a file. Empty if there is none.
[[nodiscard]] std::optional<double> json_number(const std::string& path,
                                                const std::string& pointer);

}  // namespace seedlot::commands
