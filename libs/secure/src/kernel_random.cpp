#include "kernel_random.hpp"

#if defined(__linux__) && defined(__x86_64__)

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/types.h>

#include <array>
#include <cstdint>

#include "per_thread.hpp"

namespace seedlot::secure::detail {
namespace {

/// The kernel's function, and how it wants each thread's state mapped.
struct kernel_getrandom {
  /// `vgetrandom_opaque_params` of <linux/random.h>, which older headers lack.
  struct mapping {
    std::uint32_t size;
    std::uint32_t protection;
    std::uint32_t flags;
    std::array<std::uint32_t, 13> reserved;
  };

  ssize_t (*call)(void* out, std::size_t size, unsigned flags, void* state,
                  std::size_t state_size) = nullptr;
  mapping state{};
};

kernel_getrandom find_kernel_getrandom() noexcept {
  void* vdso = dlopen("linux-vdso.so.1", RTLD_LAZY | RTLD_NOLOAD);
  if (vdso == nullptr) return {};
  kernel_getrandom found;
  found.call = reinterpret_cast<decltype(found.call)>(dlsym(vdso, "__vdso_getrandom"));
  // An all-ones state size asks for the mapping's description.
  if (found.call == nullptr || found.call(nullptr, 0, 0, &found.state, ~std::size_t{0}) != 0) {
    return {};
  }
  return found;
}

class kernel_generator {
 public:
  kernel_generator() noexcept {
    static const kernel_getrandom found = find_kernel_getrandom();
    kernel_ = found;
    if (kernel_.call == nullptr) return;
    state_ = mmap(nullptr, kernel_.state.size, static_cast<int>(kernel_.state.protection),
                  static_cast<int>(kernel_.state.flags), -1, 0);
  }
  kernel_generator(const kernel_generator&) = delete;
  kernel_generator& operator=(const kernel_generator&) = delete;
  ~kernel_generator() {
    if (state_ != MAP_FAILED) munmap(state_, kernel_.state.size);
  }

  bool fill(std::span<std::byte> out) noexcept {
    return state_ != MAP_FAILED &&
           kernel_.call(out.data(), out.size(), 0, state_, kernel_.state.size) == std::ssize(out);
  }

 private:
  kernel_getrandom kernel_;
  void* state_ = MAP_FAILED;
};

}  // namespace

bool fill_without_system_call(std::span<std::byte> out) noexcept {
  auto* const generator = per_thread<kernel_generator>();
  return generator != nullptr && generator->fill(out);
}

}  // namespace seedlot::secure::detail

#else

bool seedlot::secure::detail::fill_without_system_call(std::span<std::byte> /*out*/) noexcept {
  return false;
}

#endif
