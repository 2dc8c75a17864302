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
  if (!words.front().starts_with('/')) words.front().insert(0, SEEDLOT_POSTGRESQL_PROGRAMS "/");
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

void run_program(const std::string& folder, const std::vector<std::string>& words) {
  int status = 0;
  ::waitpid(start_program(folder, words), &status, 0);
  if (status != 0) throw std::runtime_error{words[0] + " failed: " + text_of_file(folder + "/log")};
}

/// Returns once the program has written `sign` to `file`.
pid_t start_server(const std::string& folder, const std::vector<std::string>& words,
                   const std::string& file, const std::string& sign) {
  const pid_t process = start_program(folder, words);
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds{5})) {
    if (text_of_file(folder + file).find(sign) != std::string::npos) return process;
    if (::waitpid(process, nullptr, WNOHANG) != 0) {
      throw std::runtime_error{words[0] + " did not start: " + text_of_file(folder + "/log")};
    }
  }
}

void write_for_server(const std::string& path, const std::string& text) {
  std::ofstream{path} << text;
  std::filesystem::permissions(path, std::filesystem::perms::others_read,
                               std::filesystem::perm_options::add);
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

loopback_server::loopback_server()
    : folder_{std::filesystem::temp_directory_path() / "seedlot-server-XXXXXX"} {
  const passwd* user = server_user();
  if (::mkdtemp(folder_.data()) == nullptr ||
      (user != nullptr && ::chown(folder_.c_str(), user->pw_uid, user->pw_gid) != 0)) {
    throw std::runtime_error{"cannot make a folder for a server"};
  }
  ::close(bind_loopback(port_));
}

loopback_server::~loopback_server() {
  crash();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void loopback_server::crash() {
  if (process_ == 0) return;
  ::kill(process_, SIGQUIT);
  ::waitpid(process_, nullptr, 0);
  process_ = 0;
}

postgresql_server::postgresql_server() {
  write_for_server(folder_ + "/password", password);
  run_program(folder_, {"initdb", "-D", "data", "-U", "seedlot", "--pwfile=password", "--auth=md5",
                        "--no-sync", "--no-locale", "-E", "UTF8"});
  start();
}

postgresql_server::postgresql_server(standby_of primary) {
  run_program(folder_, {"pg_basebackup", "-D", "data", "--write-recovery-conf", "--no-sync",
                        "--checkpoint=fast", "-d", primary.server->address("public")});
  start();
}

void postgresql_server::start() {
  // Off is the careless setting of synchronous_commit, which the dealer has to override.
  process_ = start_server(folder_,
                          {"postgres", "-D", "data", "-h", "127.0.0.1", "-p", std::to_string(port_),
                           "-c", "unix_socket_directories=", "-c", "synchronous_commit=off"},
                          "/data/postmaster.pid", "\nready");
}

void postgresql_server::promote() { run_program(folder_, {"pg_ctl", "promote", "-D", "data"}); }

pgbouncer::pgbouncer(const postgresql_server& server, int sessions) {
  write_for_server(folder_ + "/users",
                   std::string{R"("seedlot" ")"} + postgresql_server::password + "\"\n");
  write_for_server(folder_ + "/settings",
                   "[databases]\npostgres = host=127.0.0.1 port=" + std::to_string(server.port()) +
                       "\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = " +
                       std::to_string(port_) + "\ndefault_pool_size = " + std::to_string(sessions) +
                       "\nunix_socket_dir =\nauth_type = trust\nauth_file = users"
                       "\npool_mode = transaction\nignore_startup_parameters = options\n");
  process_ = start_server(folder_, {SEEDLOT_PGBOUNCER, "settings"}, "/log", "process up");
}

std::string postgresql_server::address(const std::string& schema, int through_port) const {
  return std::string{"postgresql://seedlot:"} + password +
         "@127.0.0.1:" + std::to_string(through_port != 0 ? through_port : port_) +
         "/postgres?hostaddr=127.0.0.1&sslmode=disable&gssencmode=disable"
         "&options=-csearch_path%3D" +
         schema;
}

}  // namespace seedlot::testing
