#include <native/value.hpp>

#include <cmath>

#include <native/package.hpp>

namespace seedlot::node {
namespace {

constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

[[noreturn]] void refuse_type(const value& given, std::string_view what, const char* wanted) {
  constexpr const char* types[] = {"undefined", "null",      "a boolean",  "a number", "a string",
                                   "a symbol",  "an object", "a function", "a handle", "a bigint"};
  throw type_error(std::string(what) + " must be " + wanted + ", not " + types[given.type()]);
}

[[noreturn]] void refuse_value(const value& given, std::string_view what, const char* wanted) {
  value shown{given.env};
  check(napi_coerce_to_string(given.env, given.raw, &shown.raw));
  throw std::invalid_argument(std::string(what) + " must be " + wanted + ", not " +
                              shown.text(what).substr(0, 40));
}

std::int64_t safe_integer(const value& given, std::string_view what) {
  double number = 0;
  if (napi_get_value_double(given.env, given.raw, &number) != napi_ok) {
    refuse_type(given, what, "a safe integer or a bigint");
  }
  if (!(std::abs(number) <= max_safe_integer) || number != std::trunc(number)) {
    refuse_value(given, what, "a safe integer or a bigint");
  }
  return static_cast<std::int64_t>(number);
}

bool is_well_formed(const value& text) {
  std::size_t size = 0;
  check(napi_get_value_string_utf16(text.env, text.raw, nullptr, 0, &size));
  std::u16string units(size, u'\0');
  check(napi_get_value_string_utf16(text.env, text.raw, units.data(), size + 1, &size));
  bool after_lead = false;
  for (const char16_t unit : units) {
    if (after_lead != (unit >> 10 == 0xdc00 >> 10)) return false;
    after_lead = unit >> 10 == 0xd800 >> 10;
  }
  return !after_lead;
}

}  // namespace

void check(napi_status status) {
  if (status == napi_ok) return;
  throw std::runtime_error("a Node-API call failed with the status " + std::to_string(status));
}

napi_valuetype value::type() const {
  napi_valuetype found = napi_undefined;
  check(napi_typeof(env, raw, &found));
  return found;
}

bool value::flag(std::string_view what) const {
  bool found = false;
  if (napi_get_value_bool(env, raw, &found) != napi_ok) refuse_type(*this, what, "true or false");
  return found;
}

double value::number(std::string_view what) const {
  double found = 0;
  if (napi_get_value_double(env, raw, &found) != napi_ok) refuse_type(*this, what, "a number");
  return found;
}

std::int64_t value::integer(std::string_view what) const {
  std::int64_t found = 0;
  bool fits = false;
  if (napi_get_value_bigint_int64(env, raw, &found, &fits) != napi_ok) {
    return safe_integer(*this, what);
  }
  if (!fits) refuse_value(*this, what, "from -2^63 to 2^63 - 1");
  return found;
}

std::uint64_t value::word(std::string_view what) const {
  std::uint64_t found = 0;
  bool fits = false;
  if (napi_get_value_bigint_uint64(env, raw, &found, &fits) != napi_ok) {
    const std::int64_t whole = safe_integer(*this, what);
    found = static_cast<std::uint64_t>(whole);
    fits = whole >= 0;
  }
  if (!fits) refuse_value(*this, what, "from 0 to 2^64 - 1");
  return found;
}

std::uint32_t value::count(std::string_view what) const {
  const std::int64_t found = integer(what);
  if (!std::in_range<std::uint32_t>(found)) refuse_value(*this, what, "from 0 to 2^32 - 1");
  return static_cast<std::uint32_t>(found);
}

std::string value::text(std::string_view what) const {
  std::size_t size = 0;
  if (napi_get_value_string_utf8(env, raw, nullptr, 0, &size) != napi_ok) {
    refuse_type(*this, what, "a string");
  }
  std::string found(size, '\0');
  check(napi_get_value_string_utf8(env, raw, found.data(), size + 1, &size));
  if (found.find("\xef\xbf\xbd") != std::string::npos && !is_well_formed(*this)) {
    throw std::invalid_argument(std::string(what) + " holds half of a surrogate pair");
  }
  return found;
}

std::string value::path(std::string_view what) const {
  std::string found = text(what);
  if (found.find('\0') == std::string::npos) return found;
  throw std::invalid_argument(std::string(what) + " must not hold a NUL character");
}

typed_array value::array(std::string_view what) const {
  // For a kind of array newer than itself, Node-API may succeed and leave the type unwritten.
  typed_array found{.type = static_cast<napi_typedarray_type>(napi_biguint64_array + 1)};
  if (napi_get_typedarray_info(env, raw, &found.type, &found.size, &found.data, nullptr, nullptr) !=
      napi_ok) {
    refuse_type(*this, what, "a typed array");
  }
  if (found.type > napi_biguint64_array) {
    throw type_error(std::string(what) + " must be another kind of typed array");
  }
  return found;
}

typed_array value::array(std::string_view what, napi_typedarray_type wanted) const {
  const typed_array found = array(what);
  if (found.type != wanted) throw type_error(std::string(what) + " is the wrong kind of array");
  return found;
}

value value::element(std::uint32_t index) const {
  value found{env};
  check(napi_get_element(env, raw, index, &found.raw));
  return found;
}

detail::handle& value::handle_of(const void* type) const {
  void* data = nullptr;
  if (napi_get_value_external(env, raw, &data) != napi_ok ||
      static_cast<detail::handle*>(data)->type != type) {
    throw type_error("the object is closed, or of the wrong kind");
  }
  return *static_cast<detail::handle*>(data);
}

value value::operator()(std::initializer_list<napi_value> arguments) const {
  value returned{env};
  check(napi_call_function(env, raw, raw, arguments.size(), arguments.begin(), &returned.raw));
  return returned;
}

napi_value to_js(napi_env env, bool flag) {
  napi_value made = nullptr;
  check(napi_get_boolean(env, flag, &made));
  return made;
}

napi_value to_js(napi_env env, double number) {
  napi_value made = nullptr;
  check(napi_create_double(env, number, &made));
  return made;
}

napi_value to_js(napi_env env, std::uint32_t number) { return to_js(env, std::int64_t{number}); }

napi_value to_js(napi_env env, std::int64_t number) {
  if (number > max_safe_integer || number < -max_safe_integer) {
    throw std::range_error(std::to_string(number) + " is more than a number holds exactly");
  }
  napi_value made = nullptr;
  check(napi_create_int64(env, number, &made));
  return made;
}

napi_value to_js(napi_env env, std::uint64_t word) {
  napi_value made = nullptr;
  check(napi_create_bigint_uint64(env, word, &made));
  return made;
}

napi_value to_js(napi_env env, std::string_view text) {
  napi_value made = nullptr;
  check(napi_create_string_utf8(env, text.empty() ? "" : text.data(), text.size(), &made));
  return made;
}

napi_value to_js(napi_env env, detail::handle held) {
  auto owned = std::make_unique<detail::handle>(std::move(held));
  const auto drop = [](napi_env, void* data, void*) { delete static_cast<detail::handle*>(data); };
  napi_value made = nullptr;
  check(napi_create_external(env, owned.get(), drop, nullptr, &made));
  static_cast<void>(owned.release());
  return made;
}

napi_value error_for(napi_env env, const std::exception_ptr& thrown) noexcept {
  const auto text = [env](const char* characters) {
    napi_value made = nullptr;
    if (characters != nullptr) napi_create_string_utf8(env, characters, NAPI_AUTO_LENGTH, &made);
    return made;
  };
  napi_value error = nullptr;
  bool pending = false;
  napi_is_exception_pending(env, &pending);
  if (pending && napi_get_and_clear_last_exception(env, &error) == napi_ok) return error;
  try {
    std::rethrow_exception(thrown);
  } catch (const type_error& failure) {
    napi_create_type_error(env, nullptr, text(failure.what()), &error);
  } catch (const std::exception& failure) {
    const char* const code = error_code(failure);
    const bool bad_argument = dynamic_cast<const std::invalid_argument*>(&failure) != nullptr;
    const auto create = bad_argument && !code ? napi_create_range_error : napi_create_error;
    create(env, text(code), text(failure.what()), &error);
  } catch (...) {
    napi_create_error(env, nullptr, text("an unknown C++ exception"), &error);
  }
  return error;
}

}  // namespace seedlot::node
