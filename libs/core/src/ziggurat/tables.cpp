#include <ziggurat/tables.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace seedlot::detail {
namespace {

#include <ziggurat/layers.inl>

template <std::size_t Size>
constexpr std::array<double, Size + 1> floors_of(const std::array<std::uint64_t, Size>& layers,
                                                 double area) {
  std::array<double, Size + 1> floors{};
  for (std::size_t i = 0; i < Size; ++i) {
    floors[i + 1] = floors[i] + area / std::bit_cast<double>(layers[i]);
  }
  return floors;
}

constexpr ziggurat on_both_sides(const std::array<std::uint64_t, ziggurat_size / 2>& layers) {
  ziggurat mirrored{};
  for (std::size_t i = 0; i < layers.size(); ++i) {
    mirrored[i] = layers[i];
    mirrored[i + layers.size()] = layers[i] | 1ULL << 63;
  }
  return mirrored;
}

}  // namespace

constinit const ziggurat normal_ziggurat = on_both_sides(normal_layers);
constinit const std::array<double, ziggurat_size / 2 + 1> normal_floors =
    floors_of(normal_layers, normal_area);
constinit const double normal_tail_start = normal_tail;

constinit const ziggurat exponential_ziggurat = exponential_layers;
constinit const std::array<double, ziggurat_size + 1> exponential_floors =
    floors_of(exponential_layers, exponential_area);
constinit const double exponential_tail_start = exponential_tail;

}  // namespace seedlot::detail
