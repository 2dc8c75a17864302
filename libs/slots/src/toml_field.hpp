// A value in the game file that knows its key and its line, for messages.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include <seedlot/slots/rules.hpp>

namespace seedlot::slots::detail {

/// Every accessor throws `std::invalid_argument` if the value is of another kind.
class toml_field {
 public:
  /// The whole file. Both arguments must outlive every field taken from it.
  toml_field(const toml::table& root, const std::string& origin) : node_(&root), origin_(&origin) {}

  [[noreturn]] void refuse(const std::string& cause) const;

  /// "FILE, line N: ", at the deepest part of the dotted `key` that the file has.
  [[nodiscard]] std::string place_of(std::string key) const;

  /// Refuses a table with any other key.
  void allow_only(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] std::optional<toml_field> find(std::string_view key) const;
  [[nodiscard]] toml_field at(std::string_view key) const;
  [[nodiscard]] std::vector<toml_field> entries() const;
  [[nodiscard]] std::vector<toml_field> items() const;

  /// Its key in the table that holds it.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_text() const { return node_->is_string(); }
  [[nodiscard]] bool is_table() const { return node_->is_table(); }
  /// A string, or the digits of an integer, since symbols are often numbered.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::uint64_t number() const;
  [[nodiscard]] std::vector<std::uint64_t> numbers() const;
  [[nodiscard]] count_table counts() const;

 private:
  [[nodiscard]] const toml::table& table() const;
  [[nodiscard]] toml_field child(const toml::node& node, std::string_view name) const;
  [[nodiscard]] std::string place(const toml::node* node) const;

  const toml::node* node_;
  const std::string* origin_;
  std::string path_;
  std::string name_;
};

}  // namespace seedlot::slots::detail
