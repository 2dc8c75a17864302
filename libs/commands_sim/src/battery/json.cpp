#include "json.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

namespace seedlot::commands {
namespace {

using json = nlohmann::ordered_json;

json or_null(std::optional<double> value) { return value ? json(*value) : json(nullptr); }

std::string dumped(const json& value, int indent = -1) {
  return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

/// An object without its closing brace, so that members of any size can follow.
std::string left_open(const json& object) {
  std::string text = dumped(object);
  text.pop_back();
  return text;
}

json verdict_json(const std::string& input, std::span<const battery::finding> findings) {
  json object;
  object["verdict"] = battery::passes(findings) ? "pass" : "fail";
  object["p_value"] = battery::overall_p_value(findings);
  object["input"] = input;
  return object;
}

json finding_json(const battery::finding& found) {
  json object;
  object["test"] = found.test;
  object["variant"] = found.variant;
  object["verdict"] = !found.p_value ? json(nullptr) : json(found.failed() ? "fail" : "pass");
  object["p_value"] = or_null(found.p_value);
  object["adjusted_p_value"] = found.p_value ? json(found.adjusted) : json(nullptr);
  object["detail"] = found.detail;
  return object;
}

json findings_json(std::span<const battery::finding> findings) {
  json list = json::array();
  for (const battery::finding& found : findings) list.push_back(finding_json(found));
  return list;
}

json statistic_json(const battery::finding& found, const battery::p_value_summary& summary) {
  json object = finding_json(found);
  object["applied"] = summary.applied;
  object["passed"] = summary.passed;
  object["proportion"] =
      summary.applied == 0
          ? json(nullptr)
          : json(static_cast<double>(summary.passed) / static_cast<double>(summary.applied));
  object["bins"] = summary.bins;
  object["uniformity"] = or_null(summary.uniformity());
  return object;
}

}  // namespace

void write_json(text::output& out, const battery::bit_reader& input,
                const battery::bit_report& report, bool nist_reference,
                const battery::p_value_spool& p_values) {
  json head = verdict_json(input.name(), report.findings);
  head["form"] = name_of(input.form());
  head["sequences"] = report.tally.sequences();
  head["bits_per_sequence"] = report.tally.sequence_bits();
  head["left_over_bits"] = report.left_over_bits ? json(*report.left_over_bits) : json(nullptr);
  head["nist_reference"] = nist_reference;
  head["whole_input"] = findings_json(std::span{report.findings}.subspan(battery::statistic_count));
  out.print(R"({},"results":[)", left_open(head));
  for (std::size_t i = 0; i < battery::statistic_count; ++i) {
    out.print("{}\n{},\"p_values\":[", i == 0 ? "" : ",",
              left_open(statistic_json(report.findings[i], report.tally.summaries()[i])));
    std::string_view separator;
    p_values.visit(i, [&](std::optional<double> p_value) {
      out.write(std::exchange(separator, ","));
      if (p_value) {
        out.commit(fmt::format_to(out.reserve(32), "{}", *p_value));
      } else {
        out.write("null");
      }
    });
    out.write("]}");
  }
  out.write("\n]}\n");
}

void write_json(text::output& out, const std::string& input, const battery::outcome_table& draws,
                const battery::outcome_report& report) {
  const battery::outcome_rules& rules = draws.sample.rules();
  json object = verdict_json(input, report.findings);
  object["draws"] = draws.sample.draws();
  object["first_row"] = draws.first_row;
  object["low"] = rules.low;
  object["high"] = rules.high;
  object["weighted"] = !rules.weights.empty();
  object["selections"] = rules.selections;
  object["replacement"] = rules.replacement;
  object["results"] = findings_json(report.findings);
  out.print("{}\n", dumped(object, 2));
}

void write_json(text::output& out, const evidence::record& gathered) {
  json object;
  object["format"] = 1;
  object["verdict"] = name_of(gathered.worst());
  for (const report::fact& fact : gathered.facts) object["facts"][fact.first] = fact.second;
  for (const evidence::item& one : gathered.items) {
    json& entry = object["items"].emplace_back();
    entry["name"] = one.name;
    entry["result"] = name_of(one.result);
    entry["detail"] = one.detail;
    entry["file"] = one.file;
  }
  object["commands"] = gathered.commands;
  for (const evidence::checksum& sum : gathered.inputs) object["sha256"][sum.file] = sum.sha256;
  out.print("{}\n", dumped(object, 2));
}

std::optional<double> json_number(const std::string& path, const std::string& pointer) {
  std::ifstream file{path};
  const json document = json::parse(file, nullptr, false);
  const json::json_pointer place{pointer};
  if (!document.contains(place) || !document[place].is_number()) return std::nullopt;
  return document[place].get<double>();
}

}  // namespace seedlot::commands
