#include <seedlot/commands/command.hpp>

#include <csignal>
#include <cstdio>
#include <new>
#include <utility>

#include <CLI/CLI.hpp>
#include <seedlot/core/instruction_set.hpp>
#include <seedlot/core/version.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>

namespace seedlot::commands {

struct command::program_state {
  std::vector<std::shared_ptr<void>> options;
  CLI::Option* last = nullptr;
  std::function<int()> chosen;
};

namespace {

std::string program_name;
/// What follows the scheme in each argument that is a database address, and may hold a password.
std::vector<std::string> private_texts;

void note_private_texts(char** word) {
  for (; *word != nullptr; ++word) {
    const std::string_view text = *word;
    const std::size_t start = std::min(text.find("://"), text.find("password="));
    if (start != text.npos && text.find_first_of("@=", start) != text.npos) {
      private_texts.emplace_back(text.substr(text.find_first_of("/=", start) + 1));
    }
  }
}

std::string help_footer(const std::vector<std::string>& examples, const std::string& more_help) {
  std::string footer = examples.empty() ? "" : "Examples:";
  for (const std::string& example : examples) footer += "\n  " + example;
  return more_help.empty() ? footer : footer + "\n\n" + more_help;
}

/// CLI11 would list every argument after a mistyped command as unexpected.
void refuse_unknown_command(const CLI::App* parent, char** word) {
  if (*word == nullptr || **word == '-') return;
  std::vector<std::string> names;
  for (const CLI::App* const child : parent->get_subcommands({})) {
    if (child->check_name(*word)) return refuse_unknown_command(child, word + 1);
    names.push_back(child->get_name());
  }
  const auto is_positional = [](const CLI::Option* option) { return option->get_positional(); };
  if (!names.empty() && parent->get_options(is_positional).empty()) {
    throw std::invalid_argument(fmt::format("there is no command '{}'; choose from {}", *word,
                                            CLI::detail::join(names, ", ")));
  }
}

void end_by_signal(int signal) {
  text::remove_unfinished_files();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void prepare_for_signals() {
  // Both become failed writes, which `output` reports.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the parent chose to ignore, as nohup does, stays ignored.
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

int print_whole(const std::string& text) {
  text::output out;
  out.write(text);
  out.finish();
  return exit_status::done;
}

}  // namespace

command command::subcommand(const std::string& name, const std::string& summary,
                            const std::vector<std::string>& examples,
                            const std::string& more_help) {
  CLI::App* const child = app_->add_subcommand(name, summary);
  child->ignore_case();
  if (name.find('-') != std::string::npos)
    child->alias(CLI::detail::find_and_replace(name, "-", "_"));
  child->footer(help_footer(examples, more_help));
  return {child, state_};
}

command& command::add(const std::string& names, const std::string& value_name, reader read,
                      bool many, const std::string& help) {
  const auto read_all = [read = std::move(read)](const CLI::results_t& values) {
    for (const std::string& value : values) read(value);
    return true;
  };
  CLI::Option* const added = app_->add_option(names, read_all, help)->type_name(value_name);
  if (many) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (many && !names.starts_with('-')) added->expected(1, -1)->allow_extra_args();
  state_->last = added;
  return *this;
}

command& command::each(const std::string& names, const std::string& value_name, reader read,
                       const std::string& help) {
  add(names, value_name, std::move(read), true, help);
  state_->last->trigger_on_parse();
  return *this;
}

command& command::choice(const std::string& names, std::string& target,
                         const std::vector<std::string>& choices, const std::string& help) {
  const std::string listed = CLI::detail::join(choices, "|");
  const auto read = [&target, names, choices, listed](const std::string& text) {
    const auto found = std::find(choices.begin(), choices.end(), CLI::detail::to_lower(text));
    if (found == choices.end()) {
      throw std::invalid_argument(names + " must be one of " + listed + ", not '" + text + "'");
    }
    target = *found;
  };
  return add(names, listed, read, false, help);
}

command& command::flag(const std::string& names, bool& target, const std::string& help) {
  state_->last = app_->add_flag(names, target, help);
  return *this;
}

command& command::required() {
  state_->last->required();
  return *this;
}

command& command::excludes(const std::string& name) {
  state_->last->excludes(app_->get_option(name));
  return *this;
}

void command::run(std::function<int()> action) {
  // A parent's callback comes after its subcommand's, which is the one that was chosen.
  app_->callback([state = state_, action = std::move(action)] {
    if (!state->chosen) state->chosen = action;
  });
}

void command::retain(std::shared_ptr<void> options) {
  state_->options.push_back(std::move(options));
}

void tell(const std::string& message) {
  std::string shown = message;
  for (const std::string& text : private_texts) {
    if (text.size() > 1) shown = CLI::detail::find_and_replace(shown, text, "...");
  }
  std::fprintf(stderr, "%s: %s\n", program_name.c_str(), text::printable(shown, "\n").c_str());
}

int run_program(const program_description& described, int argc, char** argv) {
  const std::string& name = program_name = described.name;
  note_private_texts(argv);
  prepare_for_signals();
  try {
    CLI::App app{described.summary, name};
    app.footer(help_footer(described.examples, "Run '" + name + " COMMAND --help' for more."));
    app.set_version_flag("--version", name + " " + std::string(version()) + " (" +
                                          std::string(name_of(active_instruction_set())) + ")");
    app.require_subcommand(0, 1);
    command::program_state state;
    command program{&app, &state};
    for (const auto& add_subcommand : described.subcommands) add_subcommand(program);
    try {
      refuse_unknown_command(&app, argv + 1);
      app.parse(argc, argv);
    } catch (const CLI::CallForVersion& request) {
      return print_whole(std::string(request.what()) + "\n");
    } catch (const CLI::CallForHelp&) {
      return print_whole(app.help());
    }
    if (state.chosen) return state.chosen();
    std::fputs(app.help().c_str(), stderr);
  } catch (const text::closed_pipe&) {
    return exit_status::done;
  } catch (const CLI::ParseError& failure) {
    tell(std::string(failure.what()) + "; see --help");
  } catch (const std::bad_alloc&) {
    tell("out of memory");
  } catch (const std::exception& failure) {
    tell(failure.what());
  }
  return exit_status::error;
}

}  // namespace seedlot::commands
