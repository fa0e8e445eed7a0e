// A worker's sums, fed from Blocks whose pitches come at run time. They take the same steps as those of the
// compiled kernels, and so give the same bits.
#pragma once

#include "gemm/factors.cuh"
#include "gemm/prebuilt/kernel.h"

namespace shapetune::kernels::gemm_prebuilt {

template <class T>
ST_DEVICE T* in_shared(int offset) {
  return reinterpret_cast<T*>(ptx::shared_memory() + offset);
}

/// A thread's rows and columns are dealt out in turns with its neighbours'.
template <Config config>
class FmaSums {
  using In = Element<config.in>;
  using Sum = Accumulator<config.in>;
  static constexpr int rows = config.rows, columns = config.columns, size = sizeof(In);

 public:
  ST_DEVICE FmaSums(const Args& args, int down, int across) : args_(args), top_(down), left_(across) {}

  ST_DEVICE bool is_inside(int some_rows, int some_columns) const {
    return top_ < some_rows && left_ < some_columns;
  }

  /// `a` and `b` are where the matrices start in shared memory.
  ST_DEVICE void add(int a, int b, int depth) {
    const auto row_pitch = [](const Block& block) { return block.transposed ? size : block.line.pitch; };
    const auto k_pitch = [](const Block& block) { return block.transposed ? block.line.pitch : size; };
    a += top_ * row_pitch(args_.a), b += left_ * row_pitch(args_.b);
    const int a_gap = args_.down.value * row_pitch(args_.a), b_gap = args_.across.value * row_pitch(args_.b);
#pragma unroll 2
    for (int k = 0; k < depth; ++k, a += k_pitch(args_.a), b += k_pitch(args_.b)) {
      Sum x[rows], y[columns];
#pragma unroll
      for (int i = 0; i < rows; ++i) x[i] = convert<Sum>(*in_shared<In>(a + i * a_gap));
#pragma unroll
      for (int j = 0; j < columns; ++j) y[j] = convert<Sum>(*in_shared<In>(b + j * b_gap));
#pragma unroll
      for (int at = 0; at < rows * columns; ++at)
        sums_[at] = fma(x[at / columns], y[at % columns], sums_[at]);
    }
  }

  /// Calls put(row, column, sum).
  template <class Put>
  ST_DEVICE void write(const Put& put) const {
#pragma unroll
    for (int at = 0; at < rows * columns; ++at)
      put(top_ + at / columns * args_.down.value, left_ + at % columns * args_.across.value, sums_[at]);
  }

 private:
  const Args& args_;
  int top_, left_;
  Sum sums_[rows * columns] = {};
};

template <Config config>
class MmaSums {
  using In = Element<config.in>;
  using Sum = Conditional<config.unit == Unit::tensor_f64, double, float>;
  using Factor = FactorOf<config.unit, In>;
  static constexpr int rows = config.rows, columns = config.columns, size = sizeof(In);
  static constexpr int step = config.step(), layers = step / 8;
  static_assert(rows % 16 == 0 && columns % 8 == 0);

  using Pair = ptx::Pair<Factor>;
  /// Where branches meet, the compiler would take a Pair of 16-bit values apart.
  using Held = Conditional<size == 2, uint32, Pair>;
  /// Pieces of 8 rows, each with 8 of k in a layer.
  template <int count>
  using Pieces = Held[count][layers];

  static ST_DEVICE Held held(Pair pair) {
    auto piece = __builtin_bit_cast(Held, pair);
    if constexpr (size == 2) asm("" : "+r"(piece));  // hides where the bits came from
    return piece;
  }
  static ST_DEVICE Pair pair_of(Held piece) { return __builtin_bit_cast(Pair, piece); }

 public:
  ST_DEVICE MmaSums(const Args& args, int down, int across)
      : args_(args), top_(down * rows), left_(across * columns) {}

  ST_DEVICE bool is_inside(int some_rows, int some_columns) const {
    return top_ < some_rows && left_ < some_columns;
  }

  ST_DEVICE void add(int a, int b, int depth) {
    a += own_offset(args_.a, top_), b += own_offset(args_.b, left_);
#pragma unroll 1
    for (; depth > 0; depth -= step) {
      Pieces<rows / 8> x;
      Pieces<columns / 8> y;
      read(x, args_.a, a);
      read(y, args_.b, b);
      if (depth < step) mask(x, depth), mask(y, depth);
#pragma unroll
      for (int at = 0; at < rows / 16 * (columns / 8); ++at) {
        const int i = at / (columns / 8), j = at % (columns / 8);
        Pair top[layers], bottom[layers], right[layers];
#pragma unroll
        for (int layer = 0; layer < layers; ++layer)
          top[layer] = pair_of(x[2 * i][layer]), bottom[layer] = pair_of(x[2 * i + 1][layer]),
          right[layer] = pair_of(y[j][layer]);
        if constexpr (layers == 1) {
          add_products<config.two_level != 0>(sums_[i][j], top[0], bottom[0], right[0]);
        } else {
          add_products<config.two_level != 0>(sums_[i][j], top, bottom, right);
        }
      }
    }
  }

  template <class Put>
  ST_DEVICE void write(const Put& put) const {
    const int lane = threadIdx.x % warp_size;
#pragma unroll
    for (int i = 0; i < rows / 8; ++i) {
#pragma unroll
      for (int j = 0; j < columns / 4; ++j)
        put(top_ + lane / 4 + i * 8, left_ + lane % 4 * 2 + j / 2 * 8 + j % 2,
            sums_[i / 2][j / 2][i % 2 * 2 + j % 2]);
    }
  }

 private:
  static ST_DEVICE bool takes_ldmatrix(const Block& block) {
    return size == 2 && block.alignment == chunk_bytes;
  }

  /// From a matrix's start to this lane's first read.
  static ST_DEVICE int own_offset(const Block& block, int first_row) {
    const int lane = threadIdx.x % warp_size, pitch = block.line.pitch;
    if (takes_ldmatrix(block)) {
      return block.transposed ? first_row * size + lane % 16 * pitch
                              : (first_row + lane % 8) * pitch + lane / 8 % 2 * chunk_bytes;
    }
    const int row = first_row + lane / 4, k = lane % 4 * 2;
    return block.transposed ? row * size + k * pitch : row * pitch + k * size;
  }

  template <bool transposed, int count>
  static ST_DEVICE void read_matrices(Pieces<count>& pieces, int at, int gap) {
#pragma unroll
    for (int i = 0; i < count; ++i) {
      Pair pairs[layers];
      ptx::load_pieces<layers, transposed>(pairs, in_shared<In>(at + i * gap));
      pieces[i][0] = held(pairs[0]), pieces[i][1] = held(pairs[1]);
    }
  }

  /// Moves `at` on by one step. In each branch one of the pitches is a constant, which folds into the loads.
  template <int count>
  static ST_DEVICE void read(Pieces<count>& pieces, const Block& block, int& at) {
    const int pitch = block.line.pitch;
    const auto for_each = [&](auto pair_at) {
#pragma unroll
      for (int i = 0; i < count * layers; ++i)
        pieces[i / layers][i % layers] =
            held(as_factors<Factor, In>(pair_at(i / layers * 8, i % layers * 8)));
    };
    if (takes_ldmatrix(block)) {
      if constexpr (size == 2) {
        if (block.transposed) {
          read_matrices<true>(pieces, at, chunk_bytes);
        } else {
          read_matrices<false>(pieces, at, 8 * pitch);
        }
      }
    } else if (block.transposed) {
      for_each([&](int row, int k) {
        return ptx::Pair<In>{in_shared<In>(at + k * pitch)[row], in_shared<In>(at + (k + 1) * pitch)[row]};
      });
    } else if (block.alignment > size) {
      for_each([&](int row, int k) { return load_vector<2>(in_shared<In>(at + row * pitch) + k); });
    } else {
      for_each([&](int row, int k) {
        return ptx::Pair<In>{in_shared<In>(at + row * pitch)[k], in_shared<In>(at + row * pitch)[k + 1]};
      });
    }
    at += step * (block.transposed ? pitch : size);
  }

  /// Past `depth` lie other rows or matrices, whose Inf or NaN must not reach these sums.
  template <int count>
  static ST_DEVICE void mask(Pieces<count>& pieces, int depth) {
    const int k = threadIdx.x % 4 * 2;
#pragma unroll
    for (int i = 0; i < count * layers; ++i)
      pieces[i / layers][i % layers] =
          held(keep_first(pair_of(pieces[i / layers][i % layers]), depth - k - i % layers * 8));
  }

  const Args& args_;
  int top_, left_;
  Sum sums_[rows / 16][columns / 8][4] = {};
};

template <Config config>
using Sums = Conditional<config.unit == Unit::fma, FmaSums<config>, MmaSums<config>>;

}  // namespace shapetune::kernels::gemm_prebuilt
