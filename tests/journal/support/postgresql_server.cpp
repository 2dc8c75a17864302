#include "postgresql_server.hpp"

#include <fcntl.h>
#include <grp.h>
#include <netinet/in.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <vector>

namespace seedlot::testing {
namespace {

std::string text_of_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

const passwd* server_user() { return ::geteuid() == 0 ? ::getpwnam("nobody") : nullptr; }

pid_t start_program(const std::string& folder, std::vector<std::string> words) {
  words.front().insert(0, SEEDLOT_POSTGRESQL_PROGRAMS "/");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const passwd* user = server_user();

  const pid_t child = ::fork();
  if (child < 0) throw std::runtime_error{"cannot fork"};
  if (child != 0) return child;
  if (::chdir(folder.c_str()) != 0) ::_exit(126);
  if (user != nullptr && (::setgroups(0, nullptr) != 0 || ::setgid(user->pw_gid) != 0 ||
                          ::setuid(user->pw_uid) != 0)) {
    ::_exit(126);
  }
  ::prctl(PR_SET_PDEATHSIG, SIGQUIT);
  const int log = ::open("log", O_WRONLY | O_CREAT | O_APPEND, 0600);
  ::dup2(log, STDOUT_FILENO);
  ::dup2(log, STDERR_FILENO);
  ::execv(arguments.front(), arguments.data());
  ::_exit(127);
}

}  // namespace

int bind_loopback(int& port) {
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in place{};
  place.sin_family = AF_INET;
  place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof place;
  if (::bind(socket, reinterpret_cast<sockaddr*>(&place), size) != 0 ||
      ::getsockname(socket, reinterpret_cast<sockaddr*>(&place), &size) != 0) {
    throw std::runtime_error{"cannot bind a loopback port"};
  }
  port = ntohs(place.sin_port);
  return socket;
}

postgresql_server::postgresql_server()
    : folder_{std::filesystem::temp_directory_path() / "seedlot-postgresql-XXXXXX"} {
  const passwd* user = server_user();
  if (::mkdtemp(folder_.data()) == nullptr ||
      (user != nullptr && ::chown(folder_.c_str(), user->pw_uid, user->pw_gid) != 0)) {
    throw std::runtime_error{"cannot make a folder for PostgreSQL"};
  }
  std::ofstream{folder_ + "/password"} << password;
  std::filesystem::permissions(folder_ + "/password", std::filesystem::perms::others_read,
                               std::filesystem::perm_options::add);
  int status = 0;
  ::waitpid(start_program(folder_, {"initdb", "-D", "data", "-U", "seedlot", "--pwfile=password",
                                    "--auth=md5", "--no-sync", "--no-locale", "-E", "UTF8"}),
            &status, 0);
  if (status != 0) throw std::runtime_error{"initdb failed: " + text_of_file(folder_ + "/log")};
  ::close(bind_loopback(port_));
  start();
}

postgresql_server::~postgresql_server() {
  crash();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void postgresql_server::start() {
  // Off is the careless setting of synchronous_commit, which the dealer has to override.
  process_ = start_program(
      folder_, {"postgres", "-D", "data", "-h", "127.0.0.1", "-p", std::to_string(port_), "-c",
                "unix_socket_directories=", "-c", "synchronous_commit=off"});
  while (text_of_file(folder_ + "/data/postmaster.pid").find("\nready") == std::string::npos) {
    if (::waitpid(process_, nullptr, WNOHANG) != 0) {
      process_ = 0;
      throw std::runtime_error{"postgres did not start: " + text_of_file(folder_ + "/log")};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
}

void postgresql_server::crash() {
  if (process_ == 0) return;
  ::kill(process_, SIGQUIT);
  ::waitpid(process_, nullptr, 0);
  process_ = 0;
}

std::string postgresql_server::address(const std::string& schema, int through_port) const {
  return std::string{"postgresql://seedlot:"} + password +
         "@127.0.0.1:" + std::to_string(through_port != 0 ? through_port : port_) +
         "/postgres?hostaddr=127.0.0.1&sslmode=disable&gssencmode=disable"
         "&options=-csearch_path%3D" +
         schema;
}

}  // namespace seedlot::testing
