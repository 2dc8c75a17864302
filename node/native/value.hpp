// JavaScript values as C++ sees them. Reading one checks its type, so no argument can crash Node.
#pragma once

#include <node_api.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedlot::node {

/// Becomes a TypeError, where any other std::invalid_argument becomes a RangeError.
class type_error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Throws unless a Node-API call succeeded.
void check(napi_status status);

/// The memory of a typed array. It lasts until JavaScript runs again.
struct typed_array {
  template <class Element>
  [[nodiscard]] std::span<Element> as() const {
    return {static_cast<Element*>(data), size};
  }

  napi_typedarray_type type = napi_uint8_array;
  void* data = nullptr;
  std::size_t size = 0;
};

namespace detail {
struct handle {
  const void* type;
  std::shared_ptr<void> object;
};
template <class Object>
inline char type_tag = 0;
}  // namespace detail

/// Each reader takes the name that its message gives the value.
struct value {
  [[nodiscard]] napi_valuetype type() const;
  [[nodiscard]] bool given() const { return type() != napi_undefined; }

  [[nodiscard]] bool flag(std::string_view what) const;
  [[nodiscard]] double number(std::string_view what) const;
  /// A safe integer, or a bigint that fits.
  [[nodiscard]] std::int64_t integer(std::string_view what) const;
  [[nodiscard]] std::uint64_t word(std::string_view what) const;
  [[nodiscard]] std::uint32_t count(std::string_view what) const;
  /// UTF-8. A string with half a surrogate pair is refused, since two of them could become one.
  [[nodiscard]] std::string text(std::string_view what) const;
  /// Text without a NUL, for the operating system.
  [[nodiscard]] std::string path(std::string_view what) const;
  [[nodiscard]] typed_array array(std::string_view what) const;
  [[nodiscard]] typed_array array(std::string_view what, napi_typedarray_type wanted) const;
  [[nodiscard]] value element(std::uint32_t index) const;

  /// The object behind a value that `to_js` made from a shared pointer.
  template <class Object>
  [[nodiscard]] Object& object() const {
    return *static_cast<Object*>(handle_of(&detail::type_tag<Object>).object.get());
  }
  template <class Object>
  [[nodiscard]] std::shared_ptr<Object> shared() const {
    return std::static_pointer_cast<Object>(handle_of(&detail::type_tag<Object>).object);
  }
  [[nodiscard]] detail::handle& handle_of(const void* type) const;

  /// Calls a function. If that throws, so does this, and JavaScript's exception stays pending.
  value operator()(std::initializer_list<napi_value> arguments) const;

  napi_env env = nullptr;
  napi_value raw = nullptr;
};

[[nodiscard]] napi_value to_js(napi_env env, bool flag);
[[nodiscard]] napi_value to_js(napi_env env, double number);
[[nodiscard]] napi_value to_js(napi_env env, std::uint32_t number);
/// A number. Throws std::range_error if that cannot hold it exactly.
[[nodiscard]] napi_value to_js(napi_env env, std::int64_t number);
/// A bigint.
[[nodiscard]] napi_value to_js(napi_env env, std::uint64_t word);
[[nodiscard]] napi_value to_js(napi_env env, std::string_view text);
napi_value to_js(napi_env env, const char* text) = delete;
[[nodiscard]] napi_value to_js(napi_env env, detail::handle held);
[[nodiscard]] inline napi_value to_js(napi_env /*env*/, napi_value made) { return made; }

/// An opaque value that keeps the object alive.
template <class Object>
[[nodiscard]] napi_value to_js(napi_env env, std::shared_ptr<Object> object) {
  return to_js(env, detail::handle{&detail::type_tag<Object>, std::move(object)});
}

/// An array of `convert(item)`.
template <class Items, class Convert>
[[nodiscard]] napi_value list_of(napi_env env, const Items& items, Convert convert) {
  napi_value list = nullptr;
  check(napi_create_array(env, &list));
  std::uint32_t index = 0;
  for (const auto& item : items) {
    check(napi_set_element(env, list, index++, to_js(env, convert(item))));
  }
  return list;
}

/// Builds a plain object.
class record {
 public:
  explicit record(napi_env env) : env_(env) { check(napi_create_object(env, &raw_)); }

  template <class Field>
  record& set(const char* name, const Field& field) {
    check(napi_set_named_property(env_, raw_, name, to_js(env_, field)));
    return *this;
  }
  [[nodiscard]] napi_value done() const { return raw_; }

 private:
  napi_env env_;
  napi_value raw_ = nullptr;
};

/// A call from JavaScript. Arguments that were left out are undefined.
struct call {
  [[nodiscard]] value operator[](std::size_t index) const { return {env, arguments.at(index)}; }

  napi_env env = nullptr;
  std::array<napi_value, 8> arguments;
};

/// The JavaScript error for a C++ exception. If one of JavaScript's is pending, it was the cause:
/// it is cleared and returned, since Node-API neither throws nor settles a promise until then.
[[nodiscard]] napi_value error_for(napi_env env, const std::exception_ptr& thrown) noexcept;

}  // namespace seedlot::node
