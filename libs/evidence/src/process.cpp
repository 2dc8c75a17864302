#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <system_error>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): no POSIX header has it

namespace seedlot::evidence {

std::string find_program(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code no_proc;
  std::vector<fs::path> folders{fs::read_symlink("/proc/self/exe", no_proc).parent_path()};
  const char* const path = std::getenv("PATH");
  std::istringstream list{path != nullptr ? path : ""};
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  for (const fs::path& folder : folders) {
    if (!folder.empty() && access((folder / name).c_str(), X_OK) == 0) {
      return fs::absolute(folder / name).string();
    }
  }
  throw std::invalid_argument("cannot find " + name + " beside this program or on the PATH");
}

int run_process(std::vector<std::string> arguments, const std::string& folder,
                const std::string& output_file) {
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a program");
  error = posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  if (error == 0) {
    error = posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_file.c_str(),
                                             O_WRONLY | O_CREAT | O_EXCL, 0666);
  }
  pid_t child = 0;
  if (error == 0)
    error = posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  int status = 0;
  while (error == 0 && waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) error = errno;
  }
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot run " + arguments[0]);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace seedlot::evidence
