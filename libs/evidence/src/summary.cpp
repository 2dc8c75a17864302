#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <seedlot/evidence.hpp>

namespace seedlot::evidence {
namespace {

report::tone shade_of(outcome result) {
  if (result == outcome::inconclusive) return report::tone::plain;
  return result == outcome::pass ? report::tone::good : report::tone::bad;
}

void write_summary(text::json_writer& json, const record& gathered) {
  json.member("format", 1).member("verdict", name_of(gathered.worst()));
  json.key("facts").object([&] {
    for (const auto& [name, value] : gathered.facts) json.member(name, value);
  });
  json.key("items").objects(gathered.items, [&](const item& one) {
    json.member("name", one.name)
        .member("result", name_of(one.result))
        .member("detail", one.detail)
        .member("file", one.file);
  });
  json.member("commands", gathered.commands).key("sha256").object([&] {
    for (const checksum& sum : gathered.inputs) json.member(sum.file, sum.sha256);
  });
}

}  // namespace

std::string_view name_of(outcome result) {
  constexpr std::array<std::string_view, 4> names{"pass", "inconclusive", "fail", "error"};
  return names.at(static_cast<std::size_t>(result));
}

outcome record::worst() const {
  outcome result = outcome::pass;
  for (const item& one : items) result = std::max(result, one.result);
  return result;
}

report::document report_of(const record& gathered) {
  report::table items{"Checks", {{"check"}, {"result"}, {"found"}, {"file"}}};
  for (const item& one : gathered.items) {
    items.rows.push_back({{one.name},
                          {std::string{name_of(one.result)}, shade_of(one.result)},
                          {one.detail},
                          {.text = one.file, .is_link = true}});
  }
  report::table files{"The files in this folder", {{"file"}}, {}, true};
  for (const std::string& file : gathered.files)
    files.rows.push_back({{.text = file, .is_link = true}});
  report::table commands{"The commands that were run", {{"command"}}, {}, true};
  for (const std::string& command : gathered.commands) commands.rows.push_back({{command}});
  report::table sums{"Checksums of the binaries and game files", {{"file"}, {"SHA-256"}}, {}, true};
  for (const checksum& sum : gathered.inputs) sums.rows.push_back({{sum.file}, {sum.sha256}});

  report::document shown{"Evidence for a test lab"};
  shown.add(gathered.facts);
  for (const report::table& figures : {items, files, commands, sums}) shown.add(figures);
  shown.add(report::banner{fmt::format("Verdict: {}", name_of(gathered.worst())),
                           shade_of(gathered.worst())});
  shown.add_to_page(report::paragraph{
      "Each sample was collected once and tested once. A good generator fails a sample at most 1% "
      "of the time, and that chance adds up over the samples. A check is inconclusive if it found "
      "nothing wrong, but could have missed a large fault.",
      "Reading this report"});
  shown.add_to_page(report::paragraph{
      "SHA256SUMS covers every file in this folder. These results are material for a lab's own "
      "review; they are not a certificate."});
  shown.write_members = [&gathered](text::json_writer& json) { write_summary(json, gathered); };
  return shown;
}

}  // namespace seedlot::evidence
