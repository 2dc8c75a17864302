#include <seedlot/secure/isolation.hpp>

#include <algorithm>
#include <exception>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <seedlot/commands_sim.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>

namespace seedlot::commands {
namespace {

struct isolation_options {
  std::vector<std::string> files;
  std::vector<std::string> allowed;
};

int report_engines(text::output& out, const std::string& file,
                   const std::vector<std::string>& allowed) {
  std::vector<std::string> engines = secure::simulation_engines_in(file);
  int status = exit_status::done;
  for (std::string& engine : engines) {
    if (std::find(allowed.begin(), allowed.end(), engine) == allowed.end()) {
      status = exit_status::check_failed;
    } else {
      engine += " (allowed)";
    }
  }
  if (engines.empty()) {
    out.print("{}: no simulation engine\n", text::printable(file));
  } else {
    out.print("{}: holds {}\n", text::printable(file), fmt::join(engines, ", "));
  }
  return status;
}

int run_isolation(const isolation_options& given) {
  text::output out;
  int status = exit_status::done;
  for (const std::string& file : given.files) {
    try {
      status = std::max(status, report_engines(out, file, given.allowed));
    } catch (const std::exception& problem) {
      tell(problem.what());
      status = exit_status::error;
    }
    out.flush();
  }
  out.finish();
  return status;
}

}  // namespace

void add_isolation(command& program) {
  auto isolation = program.subcommand(
      "isolation", "Check that production binaries hold no simulation engine",
      {"seedlot isolation server libgame.so", "seedlot isolation server --allow pcg32"},
      "Exits with 1 if one does. Libraries that a file loads are not opened: name them too.");
  auto& given = isolation.keep<isolation_options>();
  isolation.positional("FILE", given.files, "executables and shared libraries").required();
  isolation.option("--allow", "ENGINE", given.allowed, "report this engine without failing");
  isolation.run([&given] { return run_isolation(given); });
}

}  // namespace seedlot::commands
