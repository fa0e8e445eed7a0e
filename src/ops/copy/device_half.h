// The device's half of a copy across the bus: kernels between scratch memory and the operand, slab by slab.
#pragma once

#include <cstddef>
#include <vector>

#include "cuda/kernel.h"
#include "cuda/resources.h"
#include "ops/copy/image.h"

namespace shapetune::impl::copy {

class DeviceHalf {
 public:
  /// The kernels that it may need: the built-in one first and, if `compiled`, the best for each slab shape.
  static Recipe recipe(const Copy& copy, const Image& image, bool compiled, const GpuLimits& gpu);
  static double estimate_us(const Copy& copy, const Image& image, bool compiled, const GpuLimits& gpu);

  DeviceHalf(const Copy& copy, const Image& image, const Recipe& recipe, const Kernels& kernels,
             const Resources& resources);

  const Slabs& slabs() const { return slabs_; }
  std::size_t scratch_bytes() const { return steps_.empty() ? 0 : slabs_.scratch_bytes(); }

  /// Enqueues the transfer of the image's bytes from `begin` to `end`, which lie within one slab and at
  /// `host`, with the slab's kernel before its first bytes or after its last.
  void enqueue(const Slabs::Slab& slab, std::int64_t begin, std::int64_t end, std::byte* host,
               const Buffers& buffers, cudaStream_t stream) const;

 private:
  struct Step {
    Launch launch;
    std::shared_ptr<const Kernel> kernel;
    std::int64_t dst_offset, src_offset;
  };
  void launch(const Step& step, std::byte* dst, const std::byte* src, cudaStream_t stream) const;

  bool uploads_;
  Slabs slabs_;
  std::vector<Step> steps_;  // one for each slab shape; none if the operand is the image
};

/// The operand on the host's side, whichever way the copy goes.
inline std::byte* host_operand(const Buffers& buffers, bool uploads) {
  return static_cast<std::byte*>(uploads ? const_cast<void*>(buffers.a) : buffers.out);
}

}  // namespace shapetune::impl::copy
