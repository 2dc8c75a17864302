// What seedlot adds to node-addon-api: arguments that are checked as they are read, with our
// messages, and results that never lose a digit. A Node-API call that fails throws Napi::Error.
#pragma once

#include <napi.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace seedlot::node {

/// Becomes a TypeError, where any other std::invalid_argument becomes a RangeError.
class type_error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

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
struct value : Napi::Value {
  [[nodiscard]] bool given() const { return !IsUndefined(); }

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
  [[nodiscard]] value element(std::uint32_t index) const { return {As<Napi::Object>().Get(index)}; }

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
};

/// A call from JavaScript. Arguments that were left out are undefined.
struct call {
  [[nodiscard]] value operator[](std::size_t index) const { return {arguments[index]}; }

  Napi::Env env;
  const Napi::CallbackInfo& arguments;
};

[[nodiscard]] Napi::Value to_js(Napi::Env env, const auto& plain) {
  return Napi::Value::From(env, plain);
}
[[nodiscard]] Napi::Value to_js(Napi::Env env, std::string_view text);
/// A number. Throws std::range_error if that cannot hold it exactly.
[[nodiscard]] Napi::Value to_js(Napi::Env env, std::int64_t number);
[[nodiscard]] inline Napi::Value to_js(Napi::Env env, std::uint64_t word) {
  return Napi::BigInt::New(env, word);
}

/// An opaque value that keeps the object alive.
template <class Object>
[[nodiscard]] Napi::Value to_js(Napi::Env env, std::shared_ptr<Object> object) {
  return Napi::External<detail::handle>::New(
      env, new detail::handle{&detail::type_tag<Object>, std::move(object)},
      [](Napi::Env, detail::handle* held) { delete held; });
}

/// An array of `convert(item)`.
[[nodiscard]] Napi::Value list_of(Napi::Env env, const auto& items, auto convert) {
  const auto list = Napi::Array::New(env);
  std::uint32_t index = 0;
  for (const auto& item : items) list.Set(index++, to_js(env, convert(item)));
  return list;
}

/// Builds a plain object, with each field converted by `to_js`.
class record {
 public:
  explicit record(Napi::Env env) : made_(Napi::Object::New(env)) {}

  record& set(const char* name, const auto& field) {
    made_.Set(name, to_js(made_.Env(), field));
    return *this;
  }
  [[nodiscard]] Napi::Value done() const { return made_; }

 private:
  Napi::Object made_;
};

/// The JavaScript error for the C++ exception that is being handled.
[[nodiscard]] Napi::Error current_error(Napi::Env env);

}  // namespace seedlot::node
