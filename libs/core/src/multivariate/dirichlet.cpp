#include <seedlot/core/dirichlet_distribution.hpp>

#include <string>
#include <utility>

namespace seedlot::detail {

dirichlet_parameters::dirichlet_parameters(std::vector<double> concentrations)
    : alpha(std::move(concentrations)) {
  require(!alpha.empty() && alpha.size() <= max_components,
          "dirichlet_distribution: there must be from 1 to 2^24 alphas");
  shapes.reserve(alpha.size());
  for (const double each : alpha) {
    if (!is_positive(each)) {
      refuse(("dirichlet_distribution: the alpha at index " + std::to_string(shapes.size()) +
              " must be finite and above 0")
                 .c_str());
    }
    const gamma_shape& shape = shapes.emplace_back(each);
    any_small = any_small || shape.is_small();
    overflow_free = overflow_free && shape.overflow_free;
  }
}

}  // namespace seedlot::detail
