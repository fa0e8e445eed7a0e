// The family for copies that never reach a GPU: pageable memory to or from other host memory.
#include "ops/copy/costs.h"
#include "ops/copy/families.h"
#include "ops/copy/host/host_copy.h"
#include "ops/copy/host_threads.h"
#include "ops/copy/transfers.h"

namespace shapetune::impl::copy {
namespace {

constexpr int most_threads = 32;

class HostPlan : public Plan {
 public:
  HostPlan(Layout layout, Stores stores) : layout_(std::move(layout)), stores_(stores) {}

  std::size_t workspace_bytes() const override { return 0; }

  void run(const Buffers& buffers, cudaStream_t stream, Resources& resources) const override {
    refuse_capture(stream);
    check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
    copy_on_host(layout_, static_cast<std::byte*>(buffers.out), static_cast<const std::byte*>(buffers.a),
                 stores_, resources.state<HostThreads>().crew(most_threads));
  }

 private:
  Layout layout_;
  Stores stores_;
};

class HostFamily : public CopyFamily {
 public:
  HostFamily() : CopyFamily("host", Kind::hosted, {{"streaming", {0, 1}}}) {}

  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits&) const override {
    const Layout& layout = problem.as<Copy>().layout;
    constexpr std::int64_t cache_bytes = 8 << 20;
    const bool suits = (choice["streaming"] != 0) == (layout.bytes() > cache_bytes);
    return transfer_us + (suits ? 1 : 1.1) * host_us(layout, most_threads);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe&,
                                   const Kernels&, Resources&) const override {
    return std::make_shared<HostPlan>(problem.as<Copy>().layout,
                                      choice["streaming"] != 0 ? Stores::streaming : Stores::cached);
  }

 private:
  const char* unfit(const Copy& copy) const override {
    const bool fits = on_host(copy.dst) && on_host(copy.src) && copy.touches(Memory::pageable);
    return fits ? nullptr : "it is for pageable memory and other host memory";
  }
};

}  // namespace

const Family& host_family() {
  static const HostFamily family;
  return family;
}

}  // namespace shapetune::impl::copy
