#include "toml_field.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace seedlot::slots::detail {

std::string toml_field::place(const toml::node* node) const {
  if (node == nullptr) return *origin_ + ": ";
  return fmt::format("{}, line {}: ", *origin_, node->source().begin.line);
}

void toml_field::refuse(const std::string& cause) const {
  throw std::invalid_argument((path_.empty() ? place(nullptr) : place(node_) + path_ + ": ") +
                              cause);
}

std::string toml_field::place_of(std::string key) const {
  const toml::node* node = node_->at_path(key).node();
  for (std::size_t dot = 0; node == nullptr && (dot = key.rfind('.')) != std::string::npos;) {
    key.resize(dot);
    node = node_->at_path(key).node();
  }
  return place(node);
}

const toml::table& toml_field::table() const {
  if (!node_->is_table()) refuse("expected a table of key = value");
  return *node_->as_table();
}

toml_field toml_field::child(const toml::node& node, std::string_view name) const {
  toml_field field = *this;
  field.node_ = &node;
  field.name_ = name;
  (field.path_ += path_.empty() || node_->is_array() ? "" : ".") += name;
  return field;
}

void toml_field::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const toml_field& entry : entries()) {
    if (std::find(keys.begin(), keys.end(), entry.name()) != keys.end()) continue;
    std::string known;
    for (const std::string_view key : keys) (known += known.empty() ? "" : ", ") += key;
    entry.refuse(fmt::format("unknown key `{}`; the keys {} are {}", entry.name(),
                             path_.empty() ? "above the first [table]" : "of [" + path_ + "]",
                             known));
  }
}

std::optional<toml_field> toml_field::find(std::string_view key) const {
  const toml::node* node = table().get(key);
  return node == nullptr ? std::nullopt : std::optional{child(*node, key)};
}

toml_field toml_field::at(std::string_view key) const {
  const toml::node* node = table().get(key);
  if (node == nullptr) refuse(fmt::format("the key `{}` is missing", key));
  return child(*node, key);
}

std::vector<toml_field> toml_field::entries() const {
  std::vector<toml_field> fields;
  for (const auto& entry : table()) fields.push_back(child(entry.second, entry.first.str()));
  return fields;
}

std::vector<toml_field> toml_field::items() const {
  if (!node_->is_array()) refuse("expected a list in [square brackets]");
  if (node_->as_array()->size() > max_stops) {
    refuse(fmt::format("a list holds at most {} items", max_stops));
  }
  std::vector<toml_field> fields;
  for (const toml::node& item : *node_->as_array()) {
    fields.push_back(child(item, fmt::format("[{}]", fields.size())));
  }
  return fields;
}

std::string toml_field::text() const {
  if (node_->is_integer()) return std::to_string(node_->as_integer()->get());
  if (!node_->is_string()) refuse("expected text in \"quotes\"");
  return node_->as_string()->get();
}

bool toml_field::flag() const {
  if (!node_->is_boolean()) refuse("expected true or false");
  return node_->as_boolean()->get();
}

std::uint64_t toml_field::number() const {
  if (!node_->is_integer() || node_->as_integer()->get() < 0) {
    refuse("expected a whole number, 0 or more, with no quotes and no decimal point");
  }
  return static_cast<std::uint64_t>(node_->as_integer()->get());
}

std::vector<std::uint64_t> toml_field::numbers() const {
  std::vector<std::uint64_t> values;
  for (const toml_field& item : items()) values.push_back(item.number());
  return values;
}

count_table toml_field::counts() const {
  if (!node_->is_table()) refuse("expected counts and amounts, such as { 3 = 10, 4 = 50 }");
  count_table amounts;
  for (const toml_field& entry : entries()) {
    const std::string& key = entry.name();
    std::uint64_t count = 0;
    const auto read = std::from_chars(key.data(), key.data() + key.size(), count);
    if (read.ec != std::errc{} || read.ptr != key.data() + key.size()) {
      entry.refuse(fmt::format("unknown key `{}`; the keys here are counts of symbols", key));
    }
    if (!amounts.emplace(count, entry.number()).second) entry.refuse("this count is listed twice");
  }
  return amounts;
}

}  // namespace seedlot::slots::detail
