// The batteries' readers, and their tests on whatever is read. The first byte chooses the reader.

#include <sstream>

#include <seedlot/battery.hpp>
#include <seedlot/testing/fuzzing.hpp>

namespace seedlot::testing {
namespace {

void check_findings(const std::vector<battery::finding>& findings) {
  must(!findings.empty(), "a report has findings");
  for (const battery::finding& found : findings) {
    const double p = found.p_value.value_or(1);
    must(p >= 0 && p <= 1, "a p-value is from 0 to 1");
  }
}

battery::outcome_rules rules_for(char choice) {
  if (choice == 'd') return {.low = -1, .high = 8, .selections = 0, .replacement = false};
  if (choice == 'w') return {.low = 1, .high = 3, .weights = {5, 0.5, 2}};
  return {.high = 36, .selections = 0};
}

}  // namespace

void fuzz(std::string_view input) {
  if (input.empty()) return;
  const char choice = input.front();
  std::istringstream text{std::string(input.substr(1))};
  if (choice == 'b') {
    battery::bit_reader reader{text, "bits"};
    check_findings(battery::test_bits(reader, {.threads = 1}).findings);
  } else {
    const std::vector<std::string> names{"gold", "Gem", "gem"};
    const auto table = battery::read_outcomes(text, "draws", rules_for(choice),
                                              std::span(names).first(choice == 'w' ? 3 : 0));
    check_findings(battery::test_outcomes(table.sample).findings);
  }
}

}  // namespace seedlot::testing
