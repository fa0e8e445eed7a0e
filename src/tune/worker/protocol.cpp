// Each message is its length, then MessagePack, which carries cubins and doubles unchanged.
#include "tune/worker/protocol.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <nlohmann/json.hpp>

using nlohmann::json;

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
};

template <class T>
struct nlohmann::adl_serializer<std::shared_ptr<const T>> {
  static void to_json(json& out, const std::shared_ptr<const T>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::shared_ptr<const T>& value) {
    value = in.is_null() ? nullptr : std::make_shared<const T>(in.get<T>());
  }
};

// A type's conversions must be in its own namespace for the JSON library to find them.
namespace shapetune::impl {
namespace {

json json_of(const Value& value) {
  return std::visit([](const auto& held) { return json(held); }, value);
}

Value value_of(const json& in) {
  if (in.is_boolean()) return in.get<bool>();
  if (in.is_number_integer()) return in.get<std::int64_t>();
  if (in.is_number()) return in.get<double>();
  if (in.is_string()) return in.get<std::string>();
  return in.get<Integers>();
}

}  // namespace

// A list of pairs, since an object would lose the order.
static void to_json(json& out, const Fields& fields) {
  out = json::array();
  for (const Field& field : fields) out.push_back(json::array({field.key, json_of(field.value)}));
}

static void from_json(const json& in, Fields& fields) {
  for (const json& pair : in) fields.set(pair.at(0).get<std::string>(), value_of(pair.at(1)));
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choice, family, params)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Timing, us, spread)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Provenance, driver, nvrtc, cublas, kernels, host)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UserCode, headers, options, why_missing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelSource, file, name, config, max_threads, min_blocks_per_sm, prelude,
                                   text, arch_specific, builtin, user_code, symbols)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuLimits, name, arch, sm_count, threads_per_sm, blocks_per_sm,
                                   registers_per_sm, shared_bytes_per_sm, shared_bytes_per_block, l2_bytes,
                                   memory_bytes)

}  // namespace shapetune::impl

namespace shapetune::impl::tuning {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuInfo, device, bus_id, limits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, step, kernel, arch, device, problem, cache, choices, cutoff_us,
                                   length, cubins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, error, message, worker_ends, cubin, gpus, provenance, busy,
                                   discovered, host_clock, timings, wrong)

namespace {

using KeepWaiting = std::function<bool()>;
constexpr int poll_interval_ms = 50;
constexpr std::uint64_t max_message_bytes = std::uint64_t{1} << 30;

std::string packed(const json& message) {
  std::string bytes;
  json::to_msgpack(message, bytes);
  return bytes;
}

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
    const bool ready = poll(&wanted, 1, keep_waiting ? poll_interval_ms : -1) > 0;
    if (!ready && keep_waiting && !keep_waiting()) return false;
  }
  return true;
}

bool send_message(int socket, const json& message, const KeepWaiting& keep_waiting = {}) {
  const std::string bytes = packed(message);
  const std::uint64_t size = bytes.size();
  const std::string frame = std::string(reinterpret_cast<const char*>(&size), sizeof size) + bytes;
  return transfer({socket, POLLOUT, 0}, frame.size(), keep_waiting, [&](std::size_t at) {
    return send(socket, frame.data() + at, frame.size() - at, MSG_DONTWAIT | MSG_NOSIGNAL);
  });
}

template <class Message>
std::optional<Message> receive_message(int socket, const KeepWaiting& keep_waiting = {}) {
  const auto fill = [&](char* data, std::size_t bytes) {
    return transfer({socket, POLLIN, 0}, bytes, keep_waiting,
                    [&](std::size_t at) { return recv(socket, data + at, bytes - at, MSG_DONTWAIT); });
  };
  std::uint64_t size = 0;
  if (!fill(reinterpret_cast<char*>(&size), sizeof size) || size > max_message_bytes) return std::nullopt;
  std::string bytes(size, '\0');
  if (!fill(bytes.data(), size)) return std::nullopt;
  try {
    return json::from_msgpack(bytes).get<Message>();
  } catch (const json::exception& error) {
    throw Error(ErrorCode::unsupported,
                fmt::format("the tuner and its worker are from different builds: {}", error.what()));
  }
}

}  // namespace

Channel::~Channel() { close(descriptor_); }

std::optional<Reply> Channel::call(const Request& request, const KeepWaiting& keep_waiting) const {
  if (!send_message(descriptor_, request, keep_waiting)) return std::nullopt;
  return receive_message<Reply>(descriptor_, keep_waiting);
}

void Channel::serve(const std::function<Reply(Request)>& answer) const {
  while (std::optional<Request> request = receive_message<Request>(descriptor_)) {
    const Reply reply = answer(std::move(*request));
    if (!send_message(descriptor_, reply) || reply.worker_ends) return;
  }
}

std::string identity_of(KernelSource kernel, int arch) {
  kernel.user_code = nullptr;  // it may be megabytes, and the text has its hash
  return packed(json::array({kernel, arch}));
}

std::string to_json_line(const Fields& fields) {
  const auto text = [](const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
  };
  std::string line = "{";
  for (const Field& field : fields) {
    line += fmt::format("{}{}: {}", line.size() > 1 ? ", " : "", text(field.key), text(json_of(field.value)));
  }
  return line + "}\n";
}

}  // namespace shapetune::impl::tuning
