#include "libpq.hpp"

#include <dlfcn.h>

#include <fmt/core.h>

#include <seedlot/journal/errors.hpp>

namespace seedlot::journal::detail {

void* find_in_libpq(const char* name) {
#ifdef __APPLE__
  constexpr const char* file = "libpq.5.dylib";
#else
  constexpr const char* file = "libpq.so.5";
#endif
  void* library = ::dlopen(file, RTLD_NOW | RTLD_LOCAL);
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
