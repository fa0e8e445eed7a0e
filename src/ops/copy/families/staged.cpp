// The family for pageable memory: host threads pack or unpack a pinned ring while earlier parts of it travel.
#include <algorithm>

#include "core/cpu.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/operation.h"
#include "ops/copy/transfer/device_stage.h"
#include "ops/copy/transfer/staging_rings.h"

namespace shapetune::impl::copy {
namespace {

/// Puts a pipeline's transfers on a stream, with an event after each.
class StreamLink : public Link {
 public:
  StreamLink(const DeviceStage& device, const Buffers& buffers, cudaStream_t stream, StagingRings::Lease ring)
      : device_(device), buffers_(buffers), stream_(stream), ring_(std::move(ring)) {}
  ~StreamLink() override { cudaEventRecord(ring_->last_use.get(), stream_); }
  StreamLink(const StreamLink&) = delete;
  StreamLink& operator=(const StreamLink&) = delete;

  std::byte* ring() const { return ring_->memory.get(); }

  void start(int ticket, std::int64_t begin, std::int64_t end, std::byte* staged) override {
    while (begin < end) {
      const Slabs::Slab slab = device_.slabs()[slab_];
      const std::int64_t stop = std::min(end, slab.end);
      device_.enqueue(slab, begin, stop, staged, buffers_, stream_);
      if (stop == slab.end) ++slab_;
      staged += stop - begin;
      begin = stop;
    }
    check(cudaEventRecord(ring_->transfers[ticket].get(), stream_), "cudaEventRecord");
  }

  bool has_finished(int ticket) override { return has_happened(ring_->transfers[ticket].get()); }

 private:
  const DeviceStage& device_;
  const Buffers& buffers_;
  cudaStream_t stream_;
  StagingRings::Lease ring_;
  std::int64_t slab_ = 0;
};

class StagedPlan : public Plan {
 public:
  StagedPlan(const Copy& copy, const WireLayout& wire, const Choice& choice, DeviceStage device)
      : Plan(device.scratch_bytes()),
        uploads_(copy.uploads()),
        host_offset_(wire.host.dst_offset),
        packing_(uploads_ ? wire.host.layout.reversed() : wire.host.layout),
        stores_(choice["streaming"] != 0 ? Stores::streaming : Stores::cached),
        threads_(choice["threads"]),
        evicts_(choice["evict"] != 0),
        device_(std::move(device)) {}

  void run(const Buffers& buffers, cudaStream_t stream, Resources& resources) const override {
    refuse_capture(stream);
    const RelaxedCapture relaxed;  // or polling an event would spoil another thread's capture
    auto& rings = resources.state<StagingRings>();
    StreamLink link(device_, buffers, stream, rings.lease());
    run_pipeline({packing_, uploads_, host_operand(buffers, uploads_) + host_offset_, link.ring(),
                  rings.ring_bytes(), stores_, evicts_},
                 link, resources.state<HostThreads>().team(threads_));
  }

 private:
  bool uploads_;
  std::int64_t host_offset_;
  Layout packing_;
  Stores stores_;
  int threads_;
  bool evicts_;
  DeviceStage device_;
};

constexpr int most_threads = 32;

/// `threads` is a limit: a smaller host uses the cores that it has.
class StagedFamily : public Family {
 public:
  StagedFamily()
      : Family("staged",
               {{"threads", 8, most_threads, powers_of_two},
                {"streaming", 0, 1},
                {"evict", 0, 1},
                {"compiled", 0, 1}},
               Kind::hosted) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const WireLayout wire = packed_wire_layout(copy);
    DeviceStage::build(lowering, copy, wire, choice["compiled"] != 0, gpu);
    const double host = host_us(wire.host.layout, choice["threads"]);
    const double bus = bus_us(static_cast<double>(wire.bytes));
    const bool streams = wire.bytes > (copy.uploads() ? 32 << 10 : 4 << 20);
    const bool evicts = copy.downloads() && wire.bytes > 256 << 10;
    const double penalty =
        ((choice["streaming"] != 0) == streams ? 1 : 1.2) * ((choice["evict"] != 0) == evicts ? 1 : 1.1);
    lowering.estimate_us += 2.5 * transfer_us + penalty * (std::max(host, bus) + 0.1 * std::min(host, bus));
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override {
    const Copy& copy = copy_of(problem);
    const WireLayout wire = packed_wire_layout(copy);
    return std::make_shared<StagedPlan>(copy, wire, choice,
                                        DeviceStage(copy, wire, recipe, kernels, resources));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    const bool crosses = copy.uploads() || copy.downloads();
    return crosses && copy.touches(Memory::pageable) ? nullptr : "it is for pageable memory and a GPU";
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    const Copy& copy = copy_of(problem);
    if (choice["compiled"] == 0 || choice["threads"] == 16) return false;
    if (choice["threads"] != most_threads) return choice["streaming"] == 1 && choice["evict"] == 0;
    return choice["evict"] == 0 || copy.downloads();
  }
};

}  // namespace

const Family& staged_family() { return family_instance<StagedFamily>(); }

Choice general_staged_choice(const Copy& copy) {
  return staged_family().choice({most_threads, 1, copy.downloads(), 0});
}

}  // namespace shapetune::impl::copy
