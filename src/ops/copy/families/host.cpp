// The family for copies that never reach a GPU: pageable memory to or from other host memory.
#include "ops/copy/cost_model.h"
#include "ops/copy/host/pieces.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/operation.h"
#include "ops/copy/transfer/device_stage.h"

namespace shapetune::impl::copy {
namespace {

constexpr int most_threads = 32;

class HostPlan : public Plan {
 public:
  HostPlan(Layout layout, Stores stores) : layout_(std::move(layout)), stores_(stores) {}

  void run(const Buffers& buffers, cudaStream_t stream, Resources& resources) const override {
    refuse_capture(stream);
    check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
    copy_on_host(layout_, static_cast<std::byte*>(buffers[slot_dst]),
                 static_cast<const std::byte*>(buffers[slot_src]), stores_,
                 resources.state<HostThreads>().team(most_threads));
  }

 private:
  Layout layout_;
  Stores stores_;
};

class HostFamily : public Family {
 public:
  HostFamily() : Family("host", {{"streaming", 0, 1}}, Kind::hosted) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    constexpr std::int64_t cache_bytes = 8 << 20;
    const bool suits = (choice["streaming"] != 0) == (copy.layout.bytes() > cache_bytes);
    lowering.estimate_us = transfer_us + (suits ? 1 : 1.1) * host_us(copy.layout, most_threads);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe&,
                                   const Kernels&, Resources&) const override {
    return std::make_shared<HostPlan>(copy_of(problem).layout,
                                      choice["streaming"] != 0 ? Stores::streaming : Stores::cached);
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    const bool fits = on_host(copy.dst) && on_host(copy.src) && copy.touches(Memory::pageable);
    return fits ? nullptr : "it is for pageable memory and other host memory";
  }
};

}  // namespace

const Family& host_family() { return family_instance<HostFamily>(); }

}  // namespace shapetune::impl::copy
