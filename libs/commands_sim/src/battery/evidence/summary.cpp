#include "evidence/gather.hpp"

namespace seedlot::commands::evidence {

std::string_view name_of(outcome result) {
  if (result == outcome::error) return "error";
  return result == outcome::pass ? "pass" : "fail";
}

report_view view_of(const record& gathered) {
  report_table items{"Checks", {{"check"}, {"result"}, {"found"}, {"file"}}};
  for (const item& one : gathered.items) {
    const report::tone shade = one.result == outcome::pass ? report::tone::good : report::tone::bad;
    items.rows.push_back(
        {{one.name}, {std::string{name_of(one.result)}, shade}, {one.detail}, {one.file}});
  }
  report_table commands{
      .title = "The commands that were run", .columns = {{"command"}}, .detail = true};
  for (const std::string& command : gathered.commands) commands.rows.push_back({{command}});
  report_table checksums{.title = "Checksums of the binaries and game files",
                         .columns = {{"file"}, {"SHA-256"}},
                         .detail = true};
  for (const checksum& sum : gathered.inputs) checksums.rows.push_back({{sum.file}, {sum.sha256}});
  return {
      .title = "Evidence for a test lab",
      .passed = gathered.worst() == outcome::pass,
      .verdict = fmt::format("Verdict: {}", name_of(gathered.worst())),
      .facts = gathered.facts,
      .tables = {items, commands, checksums},
      .notes = {"Each sample was collected once and tested once. A good generator fails a sample "
                "at most 1% of the time, and that chance adds up over the samples.",
                "SHA256SUMS covers every file in this folder. These results are material for a "
                "lab's own review; they are not a certificate."}};
}

}  // namespace seedlot::commands::evidence
