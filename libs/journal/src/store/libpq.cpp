#include "libpq.hpp"

#include <dlfcn.h>

#include <cstring>

#include <fmt/format.h>

#include <seedlot/journal/errors.hpp>

namespace seedlot::journal::detail {
namespace {

// A host such as Node exports an OpenSSL of its own, which would stand in for half of the one that
// libpq was built for. Deep binding prevents that; it is not used otherwise, since it also bypasses
// a preloaded allocator or sanitizer.
int binding_mode() {
#ifdef RTLD_DEEPBIND
  Dl_info owner{};
  const void* const exported = ::dlsym(RTLD_DEFAULT, "OpenSSL_version");
  if (exported != nullptr && ::dladdr(exported, &owner) != 0 &&
      std::strstr(owner.dli_fname, "libcrypto") == nullptr) {
    return RTLD_DEEPBIND;
  }
#endif
  return 0;
}

}  // namespace

void* find_in_libpq(const char* name) {
#ifdef __APPLE__
  constexpr const char* file = "libpq.5.dylib";
#else
  constexpr const char* file = "libpq.so.5";
#endif
  void* library = ::dlopen(file, RTLD_NOW | RTLD_LOCAL | binding_mode());
  void* function = library != nullptr ? ::dlsym(library, name) : nullptr;
  if (function == nullptr) {
    throw store_error{std::errc::not_supported,
                      fmt::format("a journal in PostgreSQL needs its client library, libpq 14 or "
                                  "later, on the library path: {}",
                                  ::dlerror())};
  }
  return function;
}

}  // namespace seedlot::journal::detail
