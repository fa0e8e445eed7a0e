// The path of a call: a Signature, a lookup, the pointer checks, a launch.
#include "api/engine.h"

#include <fmt/core.h>
#include <nvtx3/nvToolsExt.h>

#include "cuda/device.h"
#include "ops/copy/peer.h"
#include "ops/operations.h"
#include "ops/pairwise/definition.h"

namespace shapetune::impl {
namespace {

/// Names the launches in a profiler's timeline, and costs nanoseconds without one.
class NvtxRange {
 public:
  explicit NvtxRange(const std::string& name) {
    // Left to the first range, NVTX sets its function pointers while other threads read them.
    [[maybe_unused]] static const bool is_ready = (nvtxInitialize(nullptr), true);
    nvtxRangePushA(name.c_str());
  }
  ~NvtxRange() { nvtxRangePop(); }
  NvtxRange(const NvtxRange&) = delete;
  NvtxRange& operator=(const NvtxRange&) = delete;
};

bool inputs_alias(const Pointers& pointers) { return pointers[slot_a] == pointers[slot_b]; }

bool placed_alike(const Pointers& x, const Pointers& y) {
  std::uintptr_t difference = 0;
  for (int slot = 0; slot < slot_count; ++slot) {
    difference |= reinterpret_cast<std::uintptr_t>(x[slot]) ^ reinterpret_cast<std::uintptr_t>(y[slot]);
  }
  return difference % max_alignment == 0 && inputs_alias(x) == inputs_alias(y);
}

bool needs_relay(const Memories& memories) {
  return memories[slot_out] == Memory::unknown || memories[slot_a] == Memory::unknown;
}

void describe(Signature& signature, const Request& request, int device, const Memories& memories) {
  std::uint64_t flags = static_cast<std::uint64_t>(device) << 8 | static_cast<unsigned>(request.verb);
  for (const bool flag :
       {request.options.alpha == 0, request.options.beta == 0, request.options.precision == Precision::tf32,
        inputs_alias(request.pointers()), request.is_offer}) {
    flags = flags << 1 | (flag ? 1 : 0);
  }
  signature.add(flags);
  if (request.metric != nullptr) signature.add(pairwise::Definition::id_of(*request.metric));
  for (int slot = 0; slot < slot_count; ++slot) {
    if (request.views[slot] != nullptr) signature.add(*request.views[slot], memories[slot]);
  }
}

}  // namespace

void Prepared::launch(const Request& layouts, const Pointers& pointers, cudaStream_t stream,
                      void* workspace) const {
  if (!resolved.plan) return;
  check(layouts, pointers);
  if (calls != nullptr) calls->fetch_add(1, std::memory_order_relaxed);
  Buffers buffers = buffers_of(binding.apply(pointers));
  buffers.workspace = workspace;
  buffers.alpha = layouts.options.alpha;
  buffers.beta = layouts.options.beta;
  const NvtxRange range(resolved.kernel);
  impl::launch(*resolved.plan, buffers, stream, *resolved.resources);
}

Engine::Engine(const DispatcherOptions& options) : settings_(settings_of(options)) {
  if (settings_.record) counts_.emplace(*settings_.record, all_operations(), settings_.log);
}

Resolver& Engine::resolver() {
  std::call_once(resolver_made_, [&] { resolver_.emplace(settings_, all_operations()); });
  return *resolver_;
}

std::shared_ptr<const Prepared> Engine::prepare(const Request& request, int device,
                                                const Memories& memories) {
  Signature signature;
  describe(signature, request, device, memories);
  std::shared_ptr<const Prepared> known = prepared_.find(signature);
  if (known && !(known->resolved.pending && known->resolved.pending->done)) return known;

  const Call call = canonical_call(request, memories);
  auto prepared = std::make_shared<Prepared>(Prepared{PointerCheck(request), call.binding});
  if (call.problem) {
    prepared->check(request, request.pointers());  // before a compile that a wrong call would waste
    prepared->resolved = resolver().resolve(*call.problem, device, request.is_offer);
    if (counts_) prepared->calls = counts_->counter_for(*call.problem);
  } else {
    prepared->resolved = {.kernel = "none", .explanation = "the output is empty, so nothing runs"};
  }
  prepared_.store(signature, prepared);
  return prepared;
}

void Engine::run(const Request& request, cudaStream_t stream) {
  const int device = current_device();
  const Memories memories = locate_operands(request, device);
  if (needs_relay(memories)) [[unlikely]] {
    const PointerCheck check_pointers(request);
    check_pointers(request, request.pointers());
    return copy::relay(*request.views[slot_out], *request.views[slot_a], settings_.resources.staging_bytes,
                       stream,
                       [this](const ConstTensorView& dst, const ConstTensorView& src, cudaStream_t on) {
                         run({Verb::copy, {&dst, &src}}, on);
                       });
  }
  prepare(request, device, memories)->launch(request, request.pointers(), stream, nullptr);
}

std::shared_ptr<const Prepared> Engine::offer(Request request, cudaStream_t stream) {
  request.is_offer = true;
  const int device = current_device();
  const Memories memories = locate_operands(request, device);
  std::shared_ptr<const Prepared> prepared;
  try {
    prepared = prepare(request, device, memories);
    if (prepared->resolved.plan) {
      prepared->launch(request, request.pointers(), stream, nullptr);
      return nullptr;
    }
    if (prepared->calls != nullptr) prepared->calls->fetch_add(1, std::memory_order_relaxed);
  } catch (const Error& error) {
    prepared = std::make_shared<Prepared>(Prepared{.check = PointerCheck({request.verb, {}}),
                                                   .resolved = {.explanation = error.what()},
                                                   .calls = prepared ? prepared->calls : nullptr});
    Signature signature;
    describe(signature, request, device, memories);
    prepared_.store(signature, prepared);
  }
  return prepared;
}

HeldCall::HeldCall(std::shared_ptr<Engine> shared_engine, const Request& given)
    : engine(std::move(shared_engine)), device(current_device()), request(given) {
  const Memories memories = locate_operands(given, device);
  if (needs_relay(memories)) {
    throw Error(ErrorCode::unsupported,
                "a copy between GPUs without peer access has no plan; call copy instead");
  }
  for (int slot = 0; slot < slot_count; ++slot) {
    if (given.views[slot] != nullptr)
      request.views[slot] = &views[slot].emplace(given.views[slot]->in(memories[slot]));
  }
  if (given.metric != nullptr) request.metric = &metric.emplace(*given.metric);
  prepared = engine->prepare(request, device, memories);
}

void HeldCall::run(const Pointers& pointers, cudaStream_t stream, void* workspace) const {
  if (const int current = current_device(); current != device) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("the plan is for device {}, but device {} is current", device, current));
  }
  if (reinterpret_cast<std::uintptr_t>(workspace) % 256 != 0) {
    throw Error(ErrorCode::invalid_argument, "workspace is not aligned to 256 bytes");
  }
  if (placed_alike(pointers, request.pointers()))
    return prepared->launch(request, pointers, stream, workspace);

  std::array<std::optional<ConstTensorView>, slot_count> moved;
  Request elsewhere = request;
  for (int slot = 0; slot < slot_count; ++slot) {
    if (views[slot]) elsewhere.views[slot] = &moved[slot].emplace(moved_to(*views[slot], pointers[slot]));
  }
  engine->run(elsewhere, stream);
}

}  // namespace shapetune::impl
