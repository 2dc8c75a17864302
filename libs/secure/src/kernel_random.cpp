#include "kernel_random.hpp"

#if defined(__linux__) && defined(__x86_64__)

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/types.h>

#include <array>
#include <cstdint>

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

/// Null before a thread's first call and after its exit has begun. It stands apart from its owner
/// so that the destructors of other thread-local objects can still read it.
thread_local void* kernel_state = nullptr;

class kernel_state_owner {
 public:
  explicit kernel_state_owner(const kernel_getrandom::mapping& wanted) noexcept
      : size_{wanted.size} {
    void* memory = mmap(nullptr, size_, static_cast<int>(wanted.protection),
                        static_cast<int>(wanted.flags), -1, 0);
    if (memory != MAP_FAILED) kernel_state = memory;
  }
  kernel_state_owner(const kernel_state_owner&) = delete;
  kernel_state_owner(kernel_state_owner&&) = delete;
  kernel_state_owner& operator=(const kernel_state_owner&) = delete;
  kernel_state_owner& operator=(kernel_state_owner&&) = delete;
  ~kernel_state_owner() {
    if (kernel_state != nullptr) munmap(kernel_state, size_);
    kernel_state = nullptr;
  }

 private:
  std::size_t size_;
};

void map_kernel_state_once(const kernel_getrandom::mapping& wanted) noexcept {
  thread_local bool tried = false;
  if (tried) return;
  tried = true;
  thread_local const kernel_state_owner owner{wanted};
}

}  // namespace

bool fill_without_system_call(std::span<std::byte> out) noexcept {
  static const kernel_getrandom kernel = find_kernel_getrandom();
  if (kernel.call == nullptr) return false;
  map_kernel_state_once(kernel.state);
  return kernel_state != nullptr &&
         kernel.call(out.data(), out.size(), 0, kernel_state, kernel.state.size) == std::ssize(out);
}

}  // namespace seedlot::secure::detail

#else

bool seedlot::secure::detail::fill_without_system_call(std::span<std::byte> /*out*/) noexcept {
  return false;
}

#endif
