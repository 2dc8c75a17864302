#pragma once

#include <atomic>
#include <thread>

namespace seedlot::testing {

/// Stands between one client at a time and our own server on loopback, and on request cuts the
/// connection at the next message that holds a given text.
class cutting_proxy {
 public:
  enum class cut {
    never,
    request,  ///< the server never gets the message
    answer,   ///< the server acts on it, and the client never hears
  };

  explicit cutting_proxy(int server_port);
  cutting_proxy(const cutting_proxy&) = delete;
  cutting_proxy& operator=(const cutting_proxy&) = delete;
  ~cutting_proxy();

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] int cuts() const { return cuts_; }

  /// `text` must be a literal.
  void cut_at(const char* text, cut where) {
    text_ = text;
    planned_ = where;
  }

 private:
  void relay(int client, int server);

  int port_ = 0;
  int listener_;
  std::atomic<const char*> text_{""};
  std::atomic<cut> planned_{cut::never};
  std::atomic<int> cuts_{0};
  std::thread thread_;
};

}  // namespace seedlot::testing
