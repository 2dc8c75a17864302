// Containers for secrets, which wipe whatever memory they give up.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include <seedlot/secure/entropy.hpp>

namespace seedlot::secure::detail {

template <class T, std::size_t size>
struct wiped_array : std::array<T, size> {
  wiped_array() = default;
  wiped_array(const wiped_array&) = delete;
  wiped_array(wiped_array&&) = delete;
  wiped_array& operator=(const wiped_array&) = delete;
  wiped_array& operator=(wiped_array&&) = delete;
  ~wiped_array() { wipe(std::as_writable_bytes(std::span{this->data(), size})); }
};

template <class T>
struct wiping_allocator {
  using value_type = T;

  wiping_allocator() = default;
  template <class Other>
  explicit wiping_allocator(wiping_allocator<Other> /*other*/) noexcept {}

  T* allocate(std::size_t count) { return std::allocator<T>{}.allocate(count); }
  void deallocate(T* memory, std::size_t count) noexcept {
    wipe(std::as_writable_bytes(std::span{memory, count}));
    std::allocator<T>{}.deallocate(memory, count);
  }
  friend bool operator==(wiping_allocator, wiping_allocator) = default;
};

template <class T>
using wiped_vector = std::vector<T, wiping_allocator<T>>;

}  // namespace seedlot::secure::detail
