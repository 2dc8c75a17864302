#include <seedlot/battery.hpp>
#include <seedlot/commands_sim.hpp>
#include <seedlot/text/input.hpp>

#include <algorithm>

namespace seedlot::commands {
namespace {

struct test_options {
  std::string file;
  std::string form = "auto";
  battery::bit_options bits;
  bool every_variant = false;
  report_options report;
};

battery::input_form form_named(const std::string& name) {
  const auto& names = battery::input_form_names;
  if (name == "auto") return battery::input_form::automatic;
  return static_cast<battery::input_form>(std::find(names.begin(), names.end(), name) -
                                          names.begin());
}

int run_test(const test_options& given) {
  const text::input file{given.file};
  report_writer writer{given.report, {given.file}};
  battery::bit_reader reader{file.stream(), file.name(), form_named(given.form)};
  battery::bit_options options = given.bits;
  battery::p_value_spool p_values;
  if (given.report.json) {
    options.on_sequence = [&](const auto& result) { p_values.add(result.reported()); };
  }
  const battery::bit_report report = battery::test_bits(reader, options);
  if (given.report.json && report.left_over_bits.value_or(0) != 0) {
    tell(fmt::format("{} bits were left over and not tested", *report.left_over_bits));
  }
  writer.write(report_of(reader, report, {options.nist_reference, given.every_variant, &p_values}));
  return passes(report.findings) ? exit_status::done : exit_status::check_failed;
}

}  // namespace

void add_test(command& program) {
  auto test = program.subcommand(
      "test", "Run the 15 tests of NIST SP 800-22 on raw bits",
      {"seedlot test sample.bin --report report.html",
       "seedlot-live bytes | seedlot test - --sequences 100",
       "seedlot test bits.txt --bits 1e5 --nist-reference --all"},
      "Exits with 1 if the verdict is fail, which a good generator gets at most 1% of the time.");
  auto& given = test.keep<test_options>();
  test.positional("FILE", given.file, "the bits, in any --form; - is standard input").required();
  test.option("--bits", "PER_SEQUENCE", given.bits.sequence_bits,
              "100 to 1e7 (1e6, or all of a shorter input)");
  test.option("--sequences", "N", given.bits.sequences, "test this many, and read no further");
  test.choice("--form", given.form, {"auto", "binary", "text", "hex", "dieharder", "bit-a-byte"},
              "how the bits are written");
  test.flag("--nist-reference", given.bits.nist_reference, "give the p-values of NIST's program");
  test.option("--threads", "T", given.bits.threads,
              "one per processor unless given; changes no result");
  test.flag("--all", given.every_variant, "show all 188 statistics, not a row a test");
  given.report.declare(test);
  test.run([&given] { return run_test(given); });
}

}  // namespace seedlot::commands
