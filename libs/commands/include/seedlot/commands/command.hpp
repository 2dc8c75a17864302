#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <seedlot/text/numbers.hpp>

namespace CLI {
class App;
}

namespace seedlot::commands {

namespace exit_status {
inline constexpr int done = 0;
inline constexpr int check_failed = 1;
/// Bad usage, bad input, or a failed read or write.
inline constexpr int error = 2;
}  // namespace exit_status

struct program_description;

/// A program or one of its subcommands, while its arguments are being declared.
///
///     auto round = program.subcommand("round", "Show one round", {"seedlot round g.toml --id 7"});
///     auto& given = round.keep<round_options>();
///     round.positional("GAME", given.game, "the game file").required();
///     round.option("--id", "I", given.id, "the round's id").required();
///     round.run([&given] { ...; return exit_status::done; });
///
/// A target is a std::string, a double, an integer or a std::optional of one of them; a
/// std::vector of them takes an option that repeats, or all the remaining positionals.
class command {
 public:
  using reader = std::function<void(const std::string&)>;

  /// `examples` are shown by --help, one a line, followed by `more_help`.
  command subcommand(const std::string& name, const std::string& summary,
                     const std::vector<std::string>& examples, const std::string& more_help = "");

  /// A new `Options`, which lives as long as the program.
  template <class Options>
  Options& keep() {
    auto options = std::make_shared<Options>();
    retain(options);
    return *options;
  }

  /// `names` is such as "-o,--output".
  template <class Target>
  command& option(const std::string& names, const std::string& value_name, Target& target,
                  const std::string& help) {
    return add(names, value_name, reader_for(target, names), repeats<Target>, help);
  }
  template <class Target>
  command& positional(const std::string& name, Target& target, const std::string& help) {
    return add(name, "", reader_for(target, name), repeats<Target>, help);
  }
  /// An option that may repeat. `read` is called for each use, in the order of the command line.
  command& each(const std::string& names, const std::string& value_name, reader read,
                const std::string& help);
  /// An option whose value is one of `choices`, in any letter case. `target` holds the default.
  command& choice(const std::string& names, std::string& target,
                  const std::vector<std::string>& choices, const std::string& help);
  command& flag(const std::string& names, bool& target, const std::string& help);

  /// The argument declared last must be given.
  command& required();
  /// The argument declared last cannot be given with this earlier one, such as "--seed".
  command& excludes(const std::string& name);

  /// What the subcommand does. It returns the exit status; an exception prints its message and
  /// gives `exit_status::error`.
  void run(std::function<int()> action);

 private:
  struct program_state;
  friend int run_program(const program_description&, int, char**);

  template <class Target>
  static constexpr bool repeats = requires(Target list) {
    list.push_back({});
  }
  &&!std::is_same_v<Target, std::string>;

  template <class Target>
  static reader reader_for(Target& target, const std::string& name) {
    return [&target, name](const std::string& text) {
      if constexpr (repeats<Target>) {
        target.push_back(text::parse<typename Target::value_type>(text, name));
      } else if constexpr (requires { target.has_value(); }) {
        target = text::parse<typename Target::value_type>(text, name);
      } else {
        target = text::parse<Target>(text, name);
      }
    };
  }

  command(CLI::App* app, program_state* state) : app_(app), state_(state) {}
  command& add(const std::string& names, const std::string& value_name, reader read, bool many,
               const std::string& help);
  void retain(std::shared_ptr<void> options);

  CLI::App* app_;
  program_state* state_;
};

struct program_description {
  std::string name;
  std::string summary{};
  std::vector<std::string> examples{};
  /// Each declares a subcommand of the program that it is given.
  std::vector<std::function<void(command& program)>> subcommands;
};

/// Parses the arguments, runs the chosen subcommand and returns the exit status. A signal that ends
/// the program first removes its unfinished output files.
int run_program(const program_description& described, int argc, char** argv);

/// Writes "PROGRAM: MESSAGE" and a new line to standard error. A database address from the
/// command line is left out, wherever it was given, since it may hold a password.
/// Control characters are escaped.
void tell(const std::string& message);

}  // namespace seedlot::commands
