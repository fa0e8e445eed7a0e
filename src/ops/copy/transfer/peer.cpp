// Peer access, and the way round where there is none.
#include "ops/copy/transfer/peer.h"

#include <algorithm>
#include <memory>

#include "cuda/device.h"
#include "cuda/handles.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {
namespace {

bool is_mapped(const void* pointer) {
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, pointer), "cudaPointerGetAttributes");
  return attributes.devicePointer != nullptr;
}

/// Halves the outermost axis until each part has at most `max_bytes`.
void for_each_part(PlacedLayout whole, std::int64_t max_bytes,
                   const std::function<void(const PlacedLayout&)>& visit) {
  if (whole.layout.bytes() <= max_bytes) return visit(whole);
  if (whole.layout.rank() == 0) whole.layout = {1, {{whole.layout.width, 1, 1}}};
  const Axis outer = whole.layout.axes.front();
  for (const std::int64_t extent : {outer.extent / 2, outer.extent - outer.extent / 2}) {
    whole.layout.axes.front().extent = extent;
    for_each_part(simplify(whole), max_bytes, visit);
    whole.shift(extent * outer.dst, extent * outer.src);
  }
}

}  // namespace

bool reach_peer(const void* pointer, int owner) {
  int possible = 0;
  check(cudaDeviceCanAccessPeer(&possible, current_device(), owner), "cudaDeviceCanAccessPeer");
  if (possible == 0) return false;
  if (is_mapped(pointer)) return true;
  const RelaxedCapture relaxed;
  // It fails if access is on already, or the device has too many peers; the pointer tells which.
  if (cudaDeviceEnablePeerAccess(owner, 0) != cudaSuccess) cudaGetLastError();
  return is_mapped(pointer);  // a memory pool, for one, grants access separately
}

void relay(const ConstTensorView& dst, const ConstTensorView& src, std::size_t max_bytes, cudaStream_t stream,
           const LocalCopy& local_copy) {
  const Call call = canonical_call(dst.in(Memory::device), src.in(Memory::device));
  if (!call.problem) return;
  if (capture_id(stream)) {
    throw Error(ErrorCode::unsupported,
                "copy: a copy between GPUs without peer access cannot be captured in a graph");
  }
  check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");

  const PlacedLayout whole{call.problem->as<Copy>().layout, call.binding.offset(slot_dst),
                           call.binding.offset(slot_src)};
  const std::size_t bytes = std::min<std::size_t>(std::max<std::size_t>(max_bytes, 1), whole.layout.bytes());
  const auto buffer = std::make_unique_for_overwrite<std::byte[]>(bytes);
  const auto leg = [&](const ConstTensorView& view, std::int64_t offset, const Operand& part) {
    const Location location = locate(view);
    const DeviceScope scope(location.memory == Memory::device ? location.device : current_device());
    const ConstTensorView far = ConstTensorView(static_cast<const std::byte*>(view.data()) + offset,
                                                part.dtype, part.extents, part.strides)
                                    .in(location.memory);
    const ConstTensorView near = ConstTensorView(buffer.get(), part.dtype, part.extents).in(Memory::pageable);
    const OwnedStream own = make_stream();  // after the per-thread one, a forked child would crash in `exit`
    local_copy(part.is_written() ? far : near, part.is_written() ? near : far, own.get());
    check(cudaStreamSynchronize(own.get()), "cudaStreamSynchronize");
  };
  for_each_part(whole, static_cast<std::int64_t>(bytes), [&](const PlacedLayout& part) {
    const std::vector<Operand> sides = operands_of({part.layout});
    leg(src, part.src_offset, sides[slot_src]);
    leg(dst, part.dst_offset, sides[slot_dst]);
  });
}

}  // namespace shapetune::impl::copy
