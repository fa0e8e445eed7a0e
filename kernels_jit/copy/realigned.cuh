// Copies odd or misaligned rows in 16-byte accesses: each aligned word of the destination is cut from the two
// aligned words of the source that hold it.
#pragma once

#include "copy/realigned.h"
#include "copy/words.cuh"

namespace shapetune::kernels::copy_realigned {

using Word = copy::Word<word_bytes>;

/// One aligned word of the destination, on its way.
struct Piece {
  uint8* dst;
  const uint8* src;  // of the word's first byte, even if that lies before the row
  int begin, end;    // the word's bytes that belong to the row
  bool loaded;
  Word low, high;
};

/// The 16 bytes that start `skew` bytes into the pair. Selects, because registers cannot be indexed.
template <int grain>
ST_DEVICE Word cut(const Word& low, const Word& high, int skew) {
  uint32 parts[8] = {low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]};
#pragma unroll
  for (int i = 0; i < 6; ++i) parts[i] = (skew & 8) != 0 ? parts[i + 2] : parts[i];
#pragma unroll
  for (int i = 0; i < 5; ++i) parts[i] = grain < 8 && (skew & 4) != 0 ? parts[i + 1] : parts[i];
  const int bits = grain < 4 ? (skew & 3) * 8 : 0;
  Word word;
#pragma unroll
  for (int i = 0; i < 4; ++i) word[i] = static_cast<uint32>((uint64{parts[i + 1]} << 32 | parts[i]) >> bits);
  return word;
}

/// Stores the first or last word of a row, leaving the bytes beside the row alone.
template <int grain>
ST_DEVICE void store_part(const Piece& piece, const Word& word) {
#pragma unroll
  for (int part = 0; part < 4; ++part) {
    const int begin = piece.begin - 4 * part, end = piece.end - 4 * part;
    uint8* dst = piece.dst + 4 * part;
    if (begin <= 0 && end >= 4) {
      copy::store(dst, word[part]);
    } else if constexpr (grain < 4) {
#pragma unroll
      for (int byte = 0; byte < 4; byte += grain) {
        if (byte >= begin && byte < end)
          copy::store(dst + byte, static_cast<copy::Word<grain>>(word[part] >> (8 * byte)));
      }
    }
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using Index = Conditional<config.huge != 0, uint64, uint32>;
  const Index first = Index{blockIdx.x} * (threads * config.unroll) + threadIdx.x;
  const auto* source = static_cast<const uint8*>(buffers[copy::slot_src]);

  Piece pieces[config.unroll]{};
#pragma unroll
  for (int step = 0; step < config.unroll; ++step) {
    Piece& piece = pieces[step];
    Index row = first + step * threads;
    const bool in_grid = row < static_cast<Index>(args.slots);
    const auto slot = static_cast<int64>(args.row_slots.take(row));
    const copy::Offsets offsets = args.rows.locate<config.rank>(row);
    uint8* dst_row = static_cast<uint8*>(buffers[copy::slot_dst]) + offsets.dst;
    const int aligned_side = copy::skew_of(dst_row, word_bytes);
    const int64 column = slot * word_bytes - aligned_side;
    piece.dst = dst_row + column;
    piece.src = source + offsets.src + column;
    piece.begin = slot == 0 ? aligned_side : 0;
    piece.end = in_grid ? static_cast<int>(min_of(args.width - column, int64{word_bytes})) : 0;

    // Aligned words may stick out of the source at its two ends, where an allocation may end too.
    const int skew = copy::skew_of(piece.src, word_bytes);
    const int64 low = offsets.src + column - skew;
    piece.loaded =
        piece.begin < piece.end && low >= args.readable.begin && low + 2 * word_bytes <= args.readable.end;
    if (piece.loaded && skew + piece.begin < word_bytes) piece.low = copy::load<Word>(source + low);
    if (piece.loaded && skew + piece.end > word_bytes)
      piece.high = copy::load<Word>(source + low + word_bytes);
  }

#pragma unroll
  for (int step = 0; step < config.unroll; ++step) {
    const Piece& piece = pieces[step];
    if (!piece.loaded) {
#pragma unroll 1
      for (int byte = piece.begin; byte < piece.end; ++byte) piece.dst[byte] = piece.src[byte];
      continue;
    }
    const Word word = cut<config.grain>(piece.low, piece.high, copy::skew_of(piece.src, word_bytes));
    if (piece.end - piece.begin == word_bytes) {
      copy::store(piece.dst, word);
    } else {
      store_part<config.grain>(piece, word);
    }
  }
}

}  // namespace shapetune::kernels::copy_realigned
