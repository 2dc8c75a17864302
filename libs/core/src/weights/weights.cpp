#include <seedlot/core/detail/weights.hpp>

#include <stdexcept>
#include <string>

#include <maths/exactly.hpp>
#include <weights/weight_count.hpp>

namespace seedlot::detail {

double check_weights(std::span<const double> weights) {
  require(!weights.empty(), "there are no weights; at least one is needed");
  check_weight_count(weights.size());
  double greatest = 0;
  for (const double& weight : weights) {
    if (!is_non_negative(weight)) {
      refuse(("the weight at index " + std::to_string(&weight - weights.data()) +
              " is negative or not finite")
                 .c_str());
    }
    if (rank_of(weight) > rank_of(greatest)) greatest = weight;
  }
  require(is_positive(greatest), "the weights are all zero; at least one must be above 0");
  return greatest;
}

std::vector<double> midpoints(std::size_t count, double low, double high) {
  check_weight_count(count);
  require(is_finite(low) && is_finite(high) && rank_of(low) < rank_of(high),
          "the bounds must be finite, with the lower below the upper");
  return exactly([&] {
    std::vector<double> points(count);
    const double step = (high - low) / static_cast<double>(count);
    for (std::size_t k = 0; k < count; ++k) points[k] = low + (static_cast<double>(k) + 0.5) * step;
    return points;
  });
}

}  // namespace seedlot::detail
