// The CSV reader, the table of weights and the readers of numbers.

#include <seedlot/core/discrete_distribution.hpp>
#include <seedlot/testing/fuzzing.hpp>
#include <seedlot/text/weights.hpp>

void seedlot::testing::fuzz(std::string_view input) {
  const text::weights_table table = text::read_weights(as_file(input));
  must(table.names.size() == table.weights.size(), "each name has a weight");
  try {
    const auto chances = table.whole_weights.empty()
                             ? discrete_distribution{table.weights}.probabilities()
                             : discrete_distribution{table.whole_weights}.probabilities();
    double sum = 0;
    for (std::size_t i = 0; i < chances.size(); ++i) {
      must(table.weights.at(i) > 0 || chances[i] == 0, "a zero weight has no chance");
      sum += chances[i];
    }
    must(sum > 1 - 1e-9 && sum < 1 + 1e-9, "the chances add up to 1");
  } catch (const std::invalid_argument&) {
    must(false, "a table that was read can be drawn from");
  }
}
