// What `seedlot test` and `seedlot test-outcomes` show. A report refers to the results that it is
// made from, which must outlive it.
#pragma once

#include <span>
#include <string>

#include <seedlot/battery/bit_battery.hpp>
#include <seedlot/battery/outcome_battery.hpp>
#include <seedlot/battery/p_value_spool.hpp>
#include <seedlot/report/document.hpp>

namespace seedlot::battery {

struct bit_report_options {
  /// As the bits were tested.
  bool nist_reference = false;
  /// A row for each statistic, and not for each test.
  bool every_variant = false;
  /// Each sequence's p-values, which JSON then lists.
  const p_value_spool* p_values = nullptr;
};

[[nodiscard]] report::document report_of(const bit_reader& input, const bit_report& results,
                                         const bit_report_options& options = {});

/// `input` names the file. `names` has one entry for each weight, or none.
[[nodiscard]] report::document report_of(const std::string& input, const outcome_table& draws,
                                         const outcome_report& results,
                                         std::span<const std::string> names = {});

}  // namespace seedlot::battery
