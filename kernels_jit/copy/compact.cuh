// Packs rows that lie close together: loads their whole span into shared memory, gaps included, then stores
// the rows flat.
#pragma once

#include "copy/compact.h"
#include "copy/words.cuh"
#include "ptx/async_copy.cuh"

namespace shapetune::kernels::copy_compact {

/// Loads `bytes` from `offset` in the source, and returns where in shared memory the first one lies.
template <Config config>
ST_DEVICE const uint8* load_span(const uint8* source, int64 offset, int bytes, const copy::Bounds& readable) {
  uint8* shared = ptx::shared_memory();
  const int begin = copy::skew_of(source + offset, line_bytes), end = begin + bytes;
  const int64 origin = offset - begin;
  for (int at = static_cast<int>(threadIdx.x) * load_bytes; at < end; at += threads * load_bytes) {
    if (at + load_bytes <= begin) continue;
    if (origin + at >= readable.begin && origin + at + load_bytes <= readable.end) {
      ptx::copy_async<load_bytes>(shared + at, source + origin + at);
    } else {
      // The word sticks out of the source, where an allocation may end too.
#pragma unroll 1
      for (int byte = max_of(at, begin); byte < min_of(at + load_bytes, end); ++byte) {
        shared[byte] = source[origin + byte];
      }
    }
  }
  ptx::commit_copies();
  ptx::wait_for_copies<0>();
  __syncthreads();
  return shared + begin;
}

template <Config config>
ST_DEVICE void store_rows(uint8* dst, const uint8* span, int bytes) {
  using Grain = copy::Word<config.grain>;
  const auto grain_at = [span](uint32 byte) {
    return copy::load<Grain>(span + static_cast<int>(byte) +
                             static_cast<int>(byte / config.width) * (config.pitch - config.width));
  };
  const int thread = static_cast<int>(threadIdx.x);
  const int head = min_of(bytes, (store_bytes - copy::skew_of(dst, store_bytes)) % store_bytes);
  const int tail = bytes - (bytes - head) % store_bytes;

#pragma unroll 4
  for (int at = head + thread * store_bytes; at < tail; at += threads * store_bytes) {
    uint32 word = 0;
#pragma unroll
    for (int byte = 0; byte < store_bytes; byte += config.grain)
      word |= uint32{grain_at(at + byte)} << (8 * byte);
    copy::store(dst + at, word);
  }
  const int edge = thread * config.grain;
  if (edge < head) copy::store(dst + edge, grain_at(edge));
  if (tail + edge < bytes) copy::store(dst + tail + edge, grain_at(tail + edge));
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  static_assert(config.grain <= store_bytes && config.pitch > 0);
  uint32 plane = blockIdx.x;
  const int64 first_row = int64{args.plane_tiles.take(plane)} * config.tile_rows;
  const copy::Offsets offsets = args.planes.locate<config.rank>(plane);
  const int rows = static_cast<int>(min_of(args.plane_rows - first_row, int64{config.tile_rows}));

  const uint8* span = load_span<config>(static_cast<const uint8*>(buffers[copy::slot_src]),
                                        offsets.src + first_row * config.pitch,
                                        (rows - 1) * config.pitch + config.width, args.readable);
  store_rows<config>(static_cast<uint8*>(buffers[copy::slot_dst]) + offsets.dst + first_row * config.width,
                     span, rows * config.width);
}

}  // namespace shapetune::kernels::copy_compact
