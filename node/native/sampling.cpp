// Shuffles, samples and weights that change.

#include <algorithm>

#include <native/package.hpp>
#include <seedlot/core/changing_weights.hpp>
#include <seedlot/core/sample.hpp>
#include <seedlot/core/shuffle.hpp>

namespace seedlot::node {
namespace {

using real_weights = changing_weights<double>;

void shuffle_elements(const typed_array& items, source_words& source) {
  switch (items.type) {
    case napi_int8_array:
    case napi_uint8_array:
    case napi_uint8_clamped_array:
      return shuffle(items.as<std::uint8_t>(), source);
    case napi_int16_array:
    case napi_uint16_array:
      return shuffle(items.as<std::uint16_t>(), source);
    case napi_int32_array:
    case napi_uint32_array:
    case napi_float32_array:
      return shuffle(items.as<std::uint32_t>(), source);
    default:
      return shuffle(items.as<std::uint64_t>(), source);
  }
}

/// shuffle(source, array)
Napi::Value shuffle_array(const call& given) {
  source_words source{given[0]};
  shuffle_elements(given[1].array("shuffle: the items"), source);
  return {};
}

/// The arguments (source, population, k, out).
struct sample_call {
  explicit sample_call(const call& given)
      : source(given[0]),
        k(given[2].count("sample: k")),
        out(given[3].array("the indices", napi_float64_array).as<double>()) {
    if (out.size() < k) throw type_error("the indices have too little room");
  }

  Napi::Value give(const auto& indices) const {
    std::copy(indices.begin(), indices.end(), out.begin());
    return {};
  }

  source_words source;
  std::size_t k;
  std::span<double> out;
};

/// sampleIndices(source, n, k, out)
Napi::Value draw_indices(const call& given) {
  static_cast<void>(given[1].number("sample: n"));
  sample_call sample{given};
  return sample.give(sample_indices(given[1].word("sample: n"), sample.k, sample.source));
}

/// sampleWeighted(source, weights, k, out)
Napi::Value draw_weighted_indices(const call& given) {
  sample_call sample{given};
  if (const auto whole = given[1].array("the weights"); whole.type == napi_biguint64_array) {
    return sample.give(sample_weighted(whole.as<std::uint64_t>(), sample.k, sample.source));
  }
  const auto weights = given[1].array("the weights", napi_float64_array).as<double>();
  return sample.give(sample_weighted(weights, sample.k, sample.source));
}

Napi::Value make_weights(const call& given) {
  const auto weights = given[0].array("the weights", napi_float64_array).as<double>();
  return to_js(given.env, std::make_shared<real_weights>(weights));
}

/// setWeight(weights, index, weight), where the index may be the size.
Napi::Value set_weight(const call& given) {
  auto& weights = given[0].object<real_weights>();
  const std::uint64_t index = given[1].word("the index");
  const double weight = given[2].number("the weight");
  index == weights.size() ? weights.push_back(weight) : weights.set(index, weight);
  return {};
}

Napi::Value total_weight(const call& given) {
  return to_js(given.env, given[0].object<real_weights>().total());
}

/// pickWeight(source, weights)
Napi::Value pick_weight(const call& given) {
  const auto& weights = given[1].object<real_weights>();
  source_words source{given[0]};
  return to_js(given.env, static_cast<std::int64_t>(weights(source)));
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
