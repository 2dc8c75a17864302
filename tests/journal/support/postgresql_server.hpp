#pragma once

#include <sys/types.h>

#include <string>

namespace seedlot::testing {

/// A PostgreSQL server of our own, in a temporary folder and on a free loopback port. Under root
/// it runs as `nobody`. It ends with this object, or with the thread that started it.
class postgresql_server {
 public:
  static constexpr const char* password = "pw-7Qx-not-to-be-printed";

  postgresql_server();
  postgresql_server(const postgresql_server&) = delete;
  postgresql_server& operator=(const postgresql_server&) = delete;
  ~postgresql_server();

  /// Returns once the server accepts connections.
  void start();
  /// Stops it without a checkpoint, so that the next start is a recovery from a crash.
  void crash();

  [[nodiscard]] int port() const { return port_; }
  /// The address of the given schema, through the server's own port unless another is given.
  [[nodiscard]] std::string address(const std::string& schema, int through_port = 0) const;

 private:
  std::string folder_;
  int port_ = 0;
  pid_t process_ = 0;
};

/// Binds a new socket to a free loopback port, and returns the socket.
int bind_loopback(int& port);

}  // namespace seedlot::testing
