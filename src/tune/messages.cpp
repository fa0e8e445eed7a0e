// Messages as MessagePack, which carries cubins and doubles unchanged.
#include "tune/messages.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

using nlohmann::json;

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
};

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
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Surroundings, driver, nvrtc, cublas, kernels, host)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelSource, file, name, config, max_threads, min_blocks_per_sm, prelude,
                                   arch_specific, builtin)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuLimits, name, arch, sm_count, threads_per_sm, blocks_per_sm,
                                   registers_per_sm, shared_bytes_per_sm, shared_bytes_per_block, l2_bytes,
                                   memory_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuInfo, device, bus_id, limits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, step, kernel, arch, device, problem, cache, choices, hopeless_us,
                                   length, cubins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, error, message, worker_ends, cubin, gpus, surroundings, busy,
                                   discovered, host_clock, timings, wrong)

namespace {

std::string packed(const json& message) {
  std::string bytes;
  json::to_msgpack(message, bytes);
  return bytes;
}

template <class Message>
Message unpacked(std::string_view bytes) {
  try {
    return json::from_msgpack(bytes).get<Message>();
  } catch (const json::exception& error) {
    throw Error(ErrorCode::unsupported,
                fmt::format("the tuner and its worker are from different builds: {}", error.what()));
  }
}

}  // namespace

std::string encode(const Request& request) { return packed(request); }
std::string encode(const Reply& reply) { return packed(reply); }
Request decode_request(std::string_view bytes) { return unpacked<Request>(bytes); }
Reply decode_reply(std::string_view bytes) { return unpacked<Reply>(bytes); }

std::string identity_of(const KernelSource& kernel, int arch) { return packed(json::array({kernel, arch})); }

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

}  // namespace shapetune::impl
