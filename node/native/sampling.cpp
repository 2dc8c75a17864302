// Shuffles, samples and weights that change.

#include <native/package.hpp>
#include <seedlot/core/changing_weights.hpp>
#include <seedlot/core/sample.hpp>
#include <seedlot/core/shuffle.hpp>

namespace seedlot::node {
namespace {

constexpr std::uint64_t max_sample_size = 1 << 24;

using real_weights = changing_weights<double>;

/// shuffle(source, array)
napi_value shuffle_array(const call& given) {
  const typed_array items = given[1].array("shuffle: the items");
  with_source(given[0], [&](engine_ref source) {
    switch (items.type) {
      case napi_int8_array:
      case napi_uint8_array:
      case napi_uint8_clamped_array:
        return shuffle(items.as<std::uint8_t>(), source);
      case napi_int32_array:
      case napi_uint32_array:
      case napi_float32_array:
        return shuffle(items.as<std::uint32_t>(), source);
      case napi_float64_array:
      case napi_bigint64_array:
      case napi_biguint64_array:
        return shuffle(items.as<std::uint64_t>(), source);
      default:
        return shuffle(items.as<std::uint16_t>(), source);
    }
  });
  return nullptr;
}

std::size_t sample_size(const value& given) {
  const std::uint64_t size = given.word("sample: k");
  if (size > max_sample_size) throw std::invalid_argument("sample: k must be at most 16777216");
  return size;
}

template <class Indices>
napi_value index_list(napi_env env, const Indices& indices) {
  return list_of(env, indices, [](auto index) { return static_cast<std::int64_t>(index); });
}

/// sampleIndices(source, n, k)
napi_value draw_indices(const call& given) {
  static_cast<void>(given[1].number("sample: n"));
  const std::uint64_t n = given[1].word("sample: n");
  const std::size_t k = sample_size(given[2]);
  std::vector<std::uint64_t> indices;
  with_source(given[0], [&](engine_ref source) { indices = sample_indices(n, k, source); });
  return index_list(given.env, indices);
}

/// sampleWeighted(source, weights, k)
napi_value draw_weighted_indices(const call& given) {
  const typed_array weights = given[1].array("the weights");
  const std::size_t k = sample_size(given[2]);
  std::vector<std::size_t> indices;
  with_source(given[0], [&](engine_ref source) {
    indices = weights.type == napi_biguint64_array
                  ? sample_weighted(weights.as<std::uint64_t>(), k, source)
                  : sample_weighted(given[1].array("the weights", napi_float64_array).as<double>(),
                                    k, source);
  });
  return index_list(given.env, indices);
}

napi_value make_weights(const call& given) {
  const auto weights = given[0].array("the weights", napi_float64_array).as<double>();
  return to_js(given.env, std::make_shared<real_weights>(weights));
}

/// setWeight(weights, index, weight), where the index may be the size.
napi_value set_weight(const call& given) {
  auto& weights = given[0].object<real_weights>();
  const std::uint64_t index = given[1].word("the index");
  const double weight = given[2].number("the weight");
  index == weights.size() ? weights.push_back(weight) : weights.set(index, weight);
  return nullptr;
}

napi_value total_weight(const call& given) {
  return to_js(given.env, given[0].object<real_weights>().total());
}

/// pickWeight(source, weights)
napi_value pick_weight(const call& given) {
  const auto& weights = given[1].object<real_weights>();
  std::size_t index = 0;
  with_source(given[0], [&](engine_ref source) { index = weights(source); });
  return to_js(given.env, static_cast<std::int64_t>(index));
}

}  // namespace

functions sampling_functions() {
  return {{"shuffle", shuffle_array},
          {"sampleIndices", draw_indices},
          {"sampleWeighted", draw_weighted_indices},
          {"makeWeights", make_weights},
          {"setWeight", set_weight},
          {"totalWeight", total_weight},
          {"pickWeight", pick_weight}};
}

}  // namespace seedlot::node
