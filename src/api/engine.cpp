// The path of a call: a Signature, a lookup, the pointer checks, a launch.
#include "api/engine.h"
#include <fmt/core.h>
#include <nvtx3/nvToolsExt.h>
#include "core/user_kernel.h"
#include "cuda/device.h"
#include "dispatch/background.h"
#include "ops/registry.h"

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

bool placed_alike(const Pointers& x, const Pointers& y, std::size_t count) {
  std::uintptr_t difference = 0;
  for (std::size_t slot = 0; slot < count; ++slot)
    difference |= reinterpret_cast<std::uintptr_t>(x[slot]) ^ reinterpret_cast<std::uintptr_t>(y[slot]);
  return difference % max_alignment == 0 && aliases_of(x, count) == aliases_of(y, count);
}

}  // namespace

void Prepared::launch(const Request& layouts, const Pointers& pointers, cudaStream_t stream,
                      void* workspace) const {
  if (!resolved.plan) return;
  check(layouts, pointers);
  if (calls != nullptr) calls->fetch_add(1, std::memory_order_relaxed);
  Buffers buffers{layouts.scalars, workspace};
  for (int slot = 0; slot < std::ssize(layouts.views); ++slot)
    buffers.operands[slot] = binding.apply(pointers, slot);
  if (collector != nullptr && collector->is_on()) collector->note(*problem, buffers, stream);
  const NvtxRange range(resolved.kernel);
  impl::launch(*resolved.plan, buffers, stream, *resolved.resources);
}

Engine::Engine(const DispatcherOptions& options) : settings_(settings_of(options)) {
  if (settings_.record) counts_.emplace(*settings_.record, registry(), settings_.log);
}

Resolver& Engine::resolver() {
  std::call_once(resolver_made_, [&] { resolver_.emplace(settings_, registry()); });
  return *resolver_;
}

void Engine::reload(const std::string& database) {
  resolver().reload(database.empty() ? std::filesystem::path() : anchored(database));
  reloads_.fetch_add(1, std::memory_order_release);
}

void Engine::describe(Signature& signature, const Request& request, const Context& context) const {
  signature.add(reloads_.load(std::memory_order_acquire));
  signature.add(reinterpret_cast<std::uintptr_t>(request.operation));
  signature.add(request.attributes_id);
  signature.add(aliases_of(request.pointers(), request.views.size()));
  signature.add(reinterpret_cast<std::uintptr_t>(&context) | (request.is_offer ? 1 : 0));
  for (const ConstTensorView& view : request.views) signature.add(view);
}

std::shared_ptr<const Prepared> Engine::prepare(const Request& request, const Context& context,
                                                bool is_set_up) {
  Signature signature;
  describe(signature, request, context);
  std::shared_ptr<const Prepared> known = prepared_.find(signature);
  Promotion* const promotion = known ? known->resolved.promotion.get() : nullptr;
  const bool awaits_promotion = promotion != nullptr && is_set_up && settings_.on_miss != OnMiss::background;
  if (known && !known->resolved.is_outdated() && !awaits_promotion) return known;

  const UserKernel* kernel = as_user_kernel(*request.operation);
  const bool has_source = kernel == nullptr || kernel->has_source();
  const Operation& operation = has_source ? *request.operation : resolver().completed(*kernel);
  const Call call = operation.canonicalise(request.views, request.attributes());
  auto prepared = std::make_shared<Prepared>(Prepared{PointerCheck(request), call.binding});
  if (call.problem) {
    prepared->check(request, request.pointers());  // before a compile that a wrong call would waste
    prepared->resolved = resolver().resolve(
        *call.problem, context,
        {is_set_up, request.is_offer, promotion != nullptr ? promotion->outcome() : nullptr});
    if (has_source) {
      prepared->problem = call.problem;
      prepared->collector = &collector_;
      if (counts_) prepared->calls = counts_->counter_for(*call.problem);
    }
  } else {
    prepared->resolved = {.kernel = "none", .explanation = "the output is empty, so nothing runs"};
  }
  if (known || is_set_up || Hurry::is_on() || settings_.on_miss == OnMiss::compile) {
    prepared_.store(signature, prepared);
  } else {
    prepared_.store_on_trial(signature, prepared);
  }
  return prepared;
}

std::shared_ptr<const Prepared> Engine::prepare_launch(const Request& request, const Context& context,
                                                       cudaStream_t stream) {
  std::shared_ptr<const Prepared> prepared = prepare(request, context);
  if (prepared->resolved.promotion && capture_id(stream)) prepared = prepare(request, context, true);
  if (prepared->resolved.promotion) prepared->resolved.promotion->count_call();
  return prepared;
}

void Engine::run(const Request& request, cudaStream_t stream) {
  const Context& context = Context::current();
  locate_operands(request, context.device());
  prepare_launch(request, context, stream)->launch(request, request.pointers(), stream, nullptr);
}

std::shared_ptr<const Prepared> Engine::offer(Request request, cudaStream_t stream) {
  request.is_offer = true;
  const Context& context = Context::current();
  locate_operands(request, context.device());
  std::shared_ptr<const Prepared> prepared;
  try {
    prepared = prepare_launch(request, context, stream);
    if (prepared->resolved.plan) {
      prepared->launch(request, request.pointers(), stream, nullptr);
      return nullptr;
    }
    if (prepared->calls != nullptr) prepared->calls->fetch_add(1, std::memory_order_relaxed);
  } catch (const Error& error) {
    prepared = std::make_shared<Prepared>(
        Prepared{.resolved = {.explanation = error.what()}, .calls = prepared ? prepared->calls : nullptr});
    if (may_pass(error)) return prepared;
    Signature signature;
    describe(signature, request, context);
    prepared_.store(signature, prepared);
  }
  return prepared;
}

HeldCall::HeldCall(std::shared_ptr<Engine> shared_engine, const Request& given)
    : engine(std::move(shared_engine)),
      context(Context::current()),
      views(given.views.begin(), given.views.end()),
      request(given) {
  request.views = views;
  request.attributes = [attributes = given.attributes()] { return attributes; };
  locate_operands(request, context.device());
  prepared = engine->prepare(request, context, true);
  if (prepared->resolved.promotion) prepared->resolved.promotion->count_call();
}

void HeldCall::run(const Pointers& pointers, cudaStream_t stream, void* workspace) const {
  const Context& current = Context::current();
  if (current.device() != context.device()) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("the plan is for device {}, but device {} is current", context.device(),
                            current.device()));
  }
  if (reinterpret_cast<std::uintptr_t>(workspace) % 256 != 0) {
    throw Error(ErrorCode::invalid_argument, "workspace is not aligned to 256 bytes");
  }
  if (&current == &context && placed_alike(pointers, request.pointers(), views.size()))
    return prepared->launch(request, pointers, stream, workspace);

  std::vector<ConstTensorView> moved = views;
  for (std::size_t slot = 0; slot < views.size(); ++slot) moved[slot] = moved_to(views[slot], pointers[slot]);
  Request elsewhere = request;
  elsewhere.views = moved;
  engine->run(elsewhere, stream);
}

void Replay::operator()(const Buffers& buffers, cudaStream_t stream) {
  if (!call_ || !std::ranges::equal(buffers.scalars.values, call_->request.scalars.values)) {
    std::vector<ConstTensorView> views;
    for (const Operand& operand : problem_.operation().operands(problem_))
      views.push_back(operand.view_at(buffers[static_cast<int>(views.size())]));
    call_ = std::make_shared<HeldCall>(
        engine_, Request{&problem_.operation(), views, [this] { return problem_.config_fields(); },
                         hash64(problem_.key()), buffers.scalars});
  }
  call_->run(std::to_array(buffers.operands), stream, nullptr);
}

}  // namespace shapetune::impl
