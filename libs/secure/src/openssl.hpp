// Turns OpenSSL's failures into exceptions.
#pragma once

#include <string_view>

namespace seedlot::secure::detail {

/// False once OpenSSL has cleaned up at the process's exit. Its objects must then be left alone.
[[nodiscard]] bool openssl_usable() noexcept;
/// Throws std::system_error unless it is.
void require_openssl();

/// Throws std::system_error with `action` and OpenSSL's own reason.
[[noreturn]] void throw_openssl_error(const char* action);

/// Passes on the result of an OpenSSL call that gives 0 or null on failure.
template <class Result>
Result checked(Result result, const char* action) {
  if (result == Result{}) throw_openssl_error(action);
  return result;
}

template <auto Free, class Context>
void free_if_usable(Context* context) noexcept {
  if (openssl_usable()) Free(context);
}

inline const unsigned char* unsigned_bytes(std::string_view bytes) noexcept {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace seedlot::secure::detail
