// Frames each message with its length.
#include "tune/channel.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

namespace shapetune::impl {
namespace {

constexpr int patience_ms = 50;
constexpr std::uint64_t max_message_bytes = std::uint64_t{1} << 30;

/// Calls `move(offset)`, a send or a receive that does not block, until `bytes` have passed.
template <class Move>
bool transfer(pollfd wanted, std::size_t bytes, const KeepWaiting& keep_waiting, Move move) {
  for (std::size_t done = 0; done < bytes;) {
    const ssize_t moved = move(done);
    if (moved > 0) {
      done += static_cast<std::size_t>(moved);
      continue;
    }
    if (moved == 0 || (errno != EAGAIN && errno != EINTR)) return false;
    const bool ready = poll(&wanted, 1, keep_waiting ? patience_ms : -1) > 0;
    if (!ready && keep_waiting && !keep_waiting()) return false;
  }
  return true;
}

}  // namespace

Channel::~Channel() { close(descriptor_); }

bool Channel::send(std::string_view message, const KeepWaiting& keep_waiting) const {
  const std::uint64_t size = message.size();
  std::string frame(reinterpret_cast<const char*>(&size), sizeof size);
  frame += message;
  return transfer({descriptor_, POLLOUT, 0}, frame.size(), keep_waiting, [&](std::size_t at) {
    return ::send(descriptor_, frame.data() + at, frame.size() - at, MSG_DONTWAIT | MSG_NOSIGNAL);
  });
}

std::optional<std::string> Channel::receive(const KeepWaiting& keep_waiting) const {
  const auto fill = [&](char* data, std::size_t bytes) {
    return transfer({descriptor_, POLLIN, 0}, bytes, keep_waiting,
                    [&](std::size_t at) { return recv(descriptor_, data + at, bytes - at, MSG_DONTWAIT); });
  };
  std::uint64_t size = 0;
  if (!fill(reinterpret_cast<char*>(&size), sizeof size) || size > max_message_bytes) return std::nullopt;
  std::string message(size, '\0');
  if (!fill(message.data(), size)) return std::nullopt;
  return message;
}

}  // namespace shapetune::impl
