#pragma once

#include <sys/types.h>

#include <string>

namespace seedlot::testing {

/// A server of our own, in a temporary folder and on a free loopback port. Under root it runs as
/// `nobody`. It ends with this object, or with the thread that started it.
class loopback_server {
 public:
  loopback_server(const loopback_server&) = delete;
  loopback_server& operator=(const loopback_server&) = delete;

  /// Stops it at once, so that PostgreSQL's next start is a recovery from a crash.
  void crash();
  [[nodiscard]] int port() const { return port_; }

 protected:
  loopback_server();
  ~loopback_server();

  std::string folder_;
  int port_ = 0;
  pid_t process_ = 0;
};

class postgresql_server : public loopback_server {
 public:
  static constexpr const char* password = "pw-7Qx-not-to-be-printed";
  struct standby_of {
    const postgresql_server* server;
  };

  postgresql_server();
  explicit postgresql_server(standby_of primary);

  /// Returns once the server accepts connections.
  void start();
  /// Makes a standby the primary.
  void promote();

  /// The address of the given schema, through the server's own port unless another is given.
  [[nodiscard]] std::string address(const std::string& schema, int through_port = 0) const;
};

/// Shares so many sessions among its clients, a transaction at a time, and drops their `options`.
class pgbouncer : public loopback_server {
 public:
  pgbouncer(const postgresql_server& server, int sessions);
};

/// Binds a new socket to a free loopback port, and returns the socket.
int bind_loopback(int& port);

}  // namespace seedlot::testing
