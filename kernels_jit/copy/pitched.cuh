// Copies any layout in aligned words of one size, in the destination's order.
#pragma once

#include "copy/pitched.h"
#include "copy/words.cuh"

namespace shapetune::kernels::copy_pitched {

template <Config config, int grain>
ST_DEVICE void copy_words(const Buffers& buffers, const Args& args) {
  using Word = copy::Word<grain>;
  using Index = Conditional<config.huge != 0, uint64, uint32>;
  const Index first = Index{blockIdx.x} * (threads * config.unroll) + threadIdx.x;

  // Every load goes out before the first store, which the compiler could not move them past.
  Word words[config.unroll]{};
  uint8* targets[config.unroll];
  bool valid[config.unroll];
#pragma unroll
  for (int step = 0; step < config.unroll; ++step) {
    Index row = first + step * threads;
    valid[step] = row < static_cast<Index>(args.slots);
    int64 column = static_cast<int64>(args.row_slots.take(row)) * grain;
    const copy::Offsets offsets = args.rows.locate<config.rank>(row);
    uint8* dst = static_cast<uint8*>(buffers[copy::slot_dst]) + offsets.dst;
    const uint8* src = static_cast<const uint8*>(buffers[copy::slot_src]) + offsets.src;
    if constexpr (config.aligned_side != AlignedSide::none) {
      column -= copy::skew_of(config.aligned_side == AlignedSide::dst ? dst : src, line_bytes);
      valid[step] = valid[step] && column >= 0 && column < args.width;
    }
    targets[step] = dst + column;
    if (valid[step]) words[step] = copy::load<Word>(src + column);
  }
#pragma unroll
  for (int step = 0; step < config.unroll; ++step) {
    if (valid[step]) copy::store(targets[step], words[step]);
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  if constexpr (config.grain != 0) {
    copy_words<config, config.grain>(buffers, args);
  } else {
    switch (args.grain) {
      case 16: return copy_words<config, 16>(buffers, args);
      case 8: return copy_words<config, 8>(buffers, args);
      case 4: return copy_words<config, 4>(buffers, args);
      case 2: return copy_words<config, 2>(buffers, args);
      default: return copy_words<config, 1>(buffers, args);
    }
  }
}

}  // namespace shapetune::kernels::copy_pitched
