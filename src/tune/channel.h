// Whole messages over one end of a socket pair.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// Asked many times a second while the other end is silent; false gives up.
using KeepWaiting = std::function<bool()>;

class Channel {
 public:
  /// Takes over the descriptor.
  explicit Channel(int descriptor) : descriptor_(descriptor) {}
  ~Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  /// False, or nothing, if the other end has gone or `keep_waiting` gave up. The channel is then useless.
  bool send(std::string_view message, const KeepWaiting& keep_waiting = {}) const;
  std::optional<std::string> receive(const KeepWaiting& keep_waiting = {}) const;

 private:
  int descriptor_;
};

}  // namespace shapetune::impl
