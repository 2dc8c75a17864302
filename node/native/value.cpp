// Numbers, arrays and handles are read by Node-API's C functions, which check and read in one call
// where node-addon-api makes two. A draw spends most of its time in those calls.

#include <native/value.hpp>

#include <cmath>

#include <native/package.hpp>

namespace seedlot::node {
namespace {

constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

[[noreturn]] void refuse_type(const value& given, std::string_view what, const char* wanted) {
  constexpr const char* types[] = {"undefined", "null",      "a boolean",  "a number", "a string",
                                   "a symbol",  "an object", "a function", "a handle", "a bigint"};
  throw type_error(std::string(what) + " must be " + wanted + ", not " + types[given.Type()]);
}

[[noreturn]] void refuse_value(const value& given, std::string_view what, const char* wanted) {
  throw std::invalid_argument(std::string(what) + " must be " + wanted + ", not " +
                              given.ToString().Utf8Value().substr(0, 40));
}

std::int64_t safe_integer(const value& given, std::string_view what) {
  double number = 0;
  if (napi_get_value_double(given.Env(), given, &number) != napi_ok) {
    refuse_type(given, what, "a safe integer or a bigint");
  }
  if (!(std::abs(number) <= max_safe_integer) || number != std::trunc(number)) {
    refuse_value(given, what, "a safe integer or a bigint");
  }
  return static_cast<std::int64_t>(number);
}

bool is_well_formed(const std::u16string& units) {
  bool after_lead = false;
  for (const char16_t unit : units) {
    if (after_lead != (unit >> 10 == 0xdc00 >> 10)) return false;
    after_lead = unit >> 10 == 0xd800 >> 10;
  }
  return !after_lead;
}

}  // namespace

bool value::flag(std::string_view what) const {
  if (!IsBoolean()) refuse_type(*this, what, "true or false");
  return As<Napi::Boolean>();
}

double value::number(std::string_view what) const {
  double found = 0;
  if (napi_get_value_double(Env(), *this, &found) != napi_ok) refuse_type(*this, what, "a number");
  return found;
}

std::int64_t value::integer(std::string_view what) const {
  std::int64_t found = 0;
  bool fits = false;
  if (napi_get_value_bigint_int64(Env(), *this, &found, &fits) != napi_ok) {
    return safe_integer(*this, what);
  }
  if (!fits) refuse_value(*this, what, "from -2^63 to 2^63 - 1");
  return found;
}

std::uint64_t value::word(std::string_view what) const {
  std::uint64_t found = 0;
  bool fits = false;
  if (napi_get_value_bigint_uint64(Env(), *this, &found, &fits) != napi_ok) {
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
  if (!IsString()) refuse_type(*this, what, "a string");
  std::string found = As<Napi::String>();
  if (found.find("\xef\xbf\xbd") != std::string::npos && !is_well_formed(As<Napi::String>())) {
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
  if (napi_get_typedarray_info(Env(), *this, &found.type, &found.size, &found.data, nullptr,
                               nullptr) != napi_ok) {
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

detail::handle& value::handle_of(const void* type) const {
  void* data = nullptr;
  if (napi_get_value_external(Env(), *this, &data) != napi_ok ||
      static_cast<detail::handle*>(data)->type != type) {
    throw type_error("the object is closed, or of the wrong kind");
  }
  return *static_cast<detail::handle*>(data);
}

Napi::Value to_js(Napi::Env env, std::string_view text) {
  return Napi::String::New(env, text.empty() ? "" : text.data(), text.size());
}

Napi::Value to_js(Napi::Env env, std::int64_t number) {
  if (number > max_safe_integer || number < -max_safe_integer) {
    throw std::range_error(std::to_string(number) + " is more than a number holds exactly");
  }
  return Napi::Number::New(env, static_cast<double>(number));
}

Napi::Error current_error(Napi::Env env) {
  try {
    throw;
  } catch (const Napi::Error& failure) {
    return failure;
  } catch (const type_error& failure) {
    return Napi::TypeError::New(env, failure.what());
  } catch (const std::exception& failure) {
    const char* const code = error_code(failure);
    if (code == nullptr && dynamic_cast<const std::invalid_argument*>(&failure) != nullptr) {
      return Napi::RangeError::New(env, failure.what());
    }
    Napi::Error error = Napi::Error::New(env, failure.what());
    if (code != nullptr) error.Set("code", code);
    return error;
  } catch (...) {
    return Napi::Error::New(env, "an unknown C++ exception");
  }
}

}  // namespace seedlot::node
