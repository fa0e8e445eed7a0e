// The family for pageable memory: host threads pack or unpack a pinned ring while earlier parts of it travel.
#include <algorithm>

#include "core/cpu.h"
#include "ops/copy/costs.h"
#include "ops/copy/device_half.h"
#include "ops/copy/families.h"
#include "ops/copy/host_threads.h"
#include "ops/copy/staging_rings.h"
#include "ops/copy/transfers.h"

namespace shapetune::impl::copy {
namespace {

/// Puts a pipeline's transfers on a stream, with an event after each.
class StreamLink : public Link {
 public:
  StreamLink(const DeviceHalf& device, const Buffers& buffers, cudaStream_t stream, StagingRings::Lease ring)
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
  const DeviceHalf& device_;
  const Buffers& buffers_;
  cudaStream_t stream_;
  StagingRings::Lease ring_;
  std::int64_t slab_ = 0;
};

class StagedPlan : public Plan {
 public:
  StagedPlan(const Copy& copy, const Image& image, const Choice& choice, DeviceHalf device)
      : uploads_(copy.uploads()),
        host_offset_(image.host.dst_offset),
        packing_(uploads_ ? image.host.layout.reversed() : image.host.layout),
        stores_(choice["streaming"] != 0 ? Stores::streaming : Stores::cached),
        threads_(choice["threads"]),
        evicts_(choice["evict"] != 0),
        device_(std::move(device)) {}

  std::size_t workspace_bytes() const override { return device_.scratch_bytes(); }

  void run(const Buffers& buffers, cudaStream_t stream, Resources& resources) const override {
    refuse_capture(stream);
    const RelaxedCapture relaxed;  // or polling an event would spoil another thread's capture
    auto& rings = resources.state<StagingRings>();
    StreamLink link(device_, buffers, stream, rings.lease());
    run_pipeline({packing_, uploads_, host_operand(buffers, uploads_) + host_offset_, link.ring(),
                  rings.ring_bytes(), stores_, evicts_},
                 link, resources.state<HostThreads>().crew(threads_));
  }

 private:
  bool uploads_;
  std::int64_t host_offset_;
  Layout packing_;
  Stores stores_;
  int threads_;
  bool evicts_;
  DeviceHalf device_;
};

constexpr int most_threads = 32;

/// `threads` is a limit: a smaller host uses the cores that it has.
class StagedFamily : public CopyFamily {
 public:
  StagedFamily()
      : CopyFamily("staged", Kind::hosted,
                   {{"threads", {8, most_threads}},
                    {"streaming", {0, 1}},
                    {"evict", {0, 1}},
                    {"compiled", {0, 1}}}) {}

  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    const Image image = packed_image(copy);
    const double host = host_us(image.host.layout, choice["threads"]);
    const double bus = bus_us(static_cast<double>(image.bytes));
    const bool streams = image.bytes > (copy.uploads() ? 32 << 10 : 4 << 20);
    const bool evicts = copy.downloads() && image.bytes > 256 << 10;
    const double misfit =
        ((choice["streaming"] != 0) == streams ? 1 : 1.2) * ((choice["evict"] != 0) == evicts ? 1 : 1.1);
    return 2.5 * transfer_us + misfit * (std::max(host, bus) + 0.1 * std::min(host, bus)) +
           DeviceHalf::estimate_us(copy, image, choice["compiled"] != 0, gpu);
  }

  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    return DeviceHalf::recipe(copy, packed_image(copy), choice["compiled"] != 0, gpu);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override {
    const Copy& copy = problem.as<Copy>();
    const Image image = packed_image(copy);
    return std::make_shared<StagedPlan>(copy, image, choice,
                                        DeviceHalf(copy, image, recipe, kernels, resources));
  }

 private:
  const char* unfit(const Copy& copy) const override {
    const bool crosses = copy.uploads() || copy.downloads();
    return crosses && copy.touches(Memory::pageable) ? nullptr : "it is for pageable memory and a GPU";
  }

  bool worth_timing(const Copy& copy, const Choice& choice) const override {
    if (choice["compiled"] == 0) return false;
    if (choice["threads"] != most_threads) return choice["streaming"] == 1 && choice["evict"] == 0;
    return choice["evict"] == 0 || copy.downloads();
  }
};

}  // namespace

const Family& staged_family() {
  static const StagedFamily family;
  return family;
}

Choice general_staged_choice(const Copy& copy) {
  return {
      "staged",
      {{"threads", most_threads}, {"streaming", 1}, {"evict", copy.downloads() ? 1 : 0}, {"compiled", 0}}};
}

}  // namespace shapetune::impl::copy
