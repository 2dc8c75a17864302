#include "cutting_proxy.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <string_view>

#include "postgresql_server.hpp"

namespace seedlot::testing {

cutting_proxy::cutting_proxy(int server_port) : listener_{bind_loopback(port_)} {
  ::listen(listener_, 4);
  thread_ = std::thread{[this, server_port] {
    for (int client = 0; (client = ::accept(listener_, nullptr, nullptr)) >= 0;) {
      const int server = ::socket(AF_INET, SOCK_STREAM, 0);
      sockaddr_in place{};
      place.sin_family = AF_INET;
      place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
      place.sin_port = htons(static_cast<std::uint16_t>(server_port));
      if (::connect(server, reinterpret_cast<sockaddr*>(&place), sizeof place) == 0) {
        relay(client, server);
      }
      ::close(server);
      ::close(client);
    }
  }};
}

cutting_proxy::~cutting_proxy() {
  ::shutdown(listener_, SHUT_RDWR);
  thread_.join();
  ::close(listener_);
}

void cutting_proxy::relay(int client, int server) {
  std::array<pollfd, 2> ends{{{client, POLLIN, 0}, {server, POLLIN, 0}}};
  std::array<char, 65536> buffer{};
  while (::poll(ends.data(), ends.size(), -1) > 0) {
    const bool from_client = ends[0].revents != 0;
    const ssize_t size = ::read(from_client ? client : server, buffer.data(), buffer.size());
    if (size <= 0) return;
    const std::string_view message{buffer.data(), static_cast<std::size_t>(size)};
    if (planned_ == (from_client ? cut::request : cut::answer) &&
        message.find(text_.load()) != std::string_view::npos) {
      planned_ = cut::never;
      ++cuts_;
      return;
    }
    ::send(from_client ? server : client, message.data(), message.size(), MSG_NOSIGNAL);
  }
}

}  // namespace seedlot::testing
