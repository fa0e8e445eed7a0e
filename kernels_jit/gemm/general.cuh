// The built-in product. Types, extents and strides all come at run time, so four kernels serve every call.
#pragma once

#include "gemm/general.h"
#include "gemm/scaling.cuh"

namespace shapetune::kernels::gemm_general {

/// A 64-bit division is some hundred instructions, and most indices do not need it.
ST_DEVICE int64 take_digit(int64& index, int64 base) {
  const int64 rest =
      (index | base) >> 32 ? index / base : static_cast<uint32>(index) / static_cast<uint32>(base);
  const int64 digit = index - rest * base;
  index = rest;
  return digit;
}

/// One matrix of an operand, read and written as Sum whatever its own type.
template <class Sum>
class Matrix {
 public:
  ST_DEVICE Matrix(const void* base, const Strides& strides, int64 offset, Scalar type)
      : data_(strides.pointers ? static_cast<void* const*>(base)[offset] : const_cast<void*>(base)),
        offset_(strides.pointers ? 0 : offset),
        strides_(strides),
        type_(type) {}

  ST_DEVICE Sum get(int64 row, int64 column) const {
    if (is_wide()) return at<Sum>(row, column);
    const uint16 bits = at<uint16>(row, column);
    return type_ == Scalar::f16 ? convert<Sum>(Half{bits}) : convert<Sum>(BFloat{bits});
  }

  ST_DEVICE void set(int64 row, int64 column, Sum value) const {
    if (is_wide()) {
      at<Sum>(row, column) = value;
    } else {
      at<uint16>(row, column) =
          type_ == Scalar::f16 ? convert<Half>(value).bits : convert<BFloat>(value).bits;
    }
  }

 private:
  ST_DEVICE bool is_wide() const { return same_type<Sum, double> || type_ == Scalar::f32; }

  template <class T>
  ST_DEVICE T& at(int64 row, int64 column) const {
    return static_cast<T*>(data_)[offset_ + row * strides_.row + column * strides_.column];
  }

  void* data_;
  int64 offset_;
  const Strides& strides_;
  Scalar type_;
};

template <class Sum>
struct Matrices {
  Matrix<Sum> a, b, c;
};

template <class Sum>
ST_DEVICE Matrices<Sum> matrices_at(const Buffers& buffers, const Args& args, int64 index) {
  const Geometry& g = args.geometry;
  int64 a = 0, b = 0, c = 0;
#pragma unroll 1
  for (int dim = static_cast<int>(g.batch_rank) - 1; dim >= 0; --dim) {
    const int64 digit = take_digit(index, g.batch[dim]);
    a += digit * g.a.batch[dim];
    b += digit * g.b.batch[dim];
    c += digit * g.c.batch[dim];
  }
  return {{buffers[slot_a], g.a, a, args.in},
          {buffers[slot_b], g.b, b, args.in},
          {buffers[slot_out], g.c, c, args.out}};
}

template <class Sum>
ST_DEVICE void finish(const Buffers& buffers, const Args& args, const Matrix<Sum>& c, int64 row, int64 column,
                      Sum sum) {
  // An empty sum adds nothing, even where alpha is infinite.
  Sum value = args.geometry.k > 0 ? scaled(static_cast<Sum>(buffers.scalars[scalar_alpha]), sum) : 0;
  if (args.reads_c)
    value = plus_old(value, static_cast<Sum>(buffers.scalars[scalar_beta]), c.get(row, column));
  c.set(row, column, value);
}

template <class Sum>
ST_DEVICE void multiply_elements(const Buffers& buffers, const Args& args) {
  const Geometry& g = args.geometry;
  const int64 outputs = g.matrices * g.m * g.n;
  for (int64 output = int64{blockIdx.x} * threads + threadIdx.x; output < outputs;
       output += int64{gridDim.x} * threads) {
    int64 index = output;
    const int64 column = take_digit(index, g.n), row = take_digit(index, g.m);
    const Matrices<Sum> x = matrices_at<Sum>(buffers, args, index);
    Sum sum = 0;
#pragma unroll 4
    for (int64 i = 0; i < g.k; ++i) sum = fma(x.a.get(row, i), x.b.get(i, column), sum);
    finish(buffers, args, x.c, row, column, sum);
  }
}

inline constexpr int side = 4;  // of a thread's square of outputs

/// Fills slab[i][j] with element(i, j), with neighbouring threads along whichever is nearer in memory.
template <class Sum, class Read>
ST_DEVICE void fill_slab(Sum* slab, bool along_k, const Read& element) {
#pragma unroll
  for (int pass = 0; pass < tile * depth / threads; ++pass) {
    const int index = pass * threads + static_cast<int>(threadIdx.x);
    const int i = along_k ? index % depth : index / tile, j = along_k ? index / depth : index % tile;
    slab[i * pitch + j] = element(i, j);
  }
}

template <class Sum>
ST_DEVICE void multiply_tiles(const Buffers& buffers, const Args& args) {
  static_assert(tile * tile == threads * side * side);
  const Geometry& g = args.geometry;
  Sum* const slab_a = reinterpret_cast<Sum*>(ptx::shared_memory());
  Sum* const slab_b = slab_a + depth * pitch;
  const int64 tiles_m = ceil_div(g.m, tile), tiles_n = ceil_div(g.n, tile);
  const int own_row = threadIdx.x / (tile / side) * side, own_column = threadIdx.x % (tile / side) * side;

  for (int64 item = blockIdx.x; item < g.matrices * tiles_m * tiles_n; item += gridDim.x) {
    int64 index = item;
    const int64 left = take_digit(index, tiles_n) * tile, top = take_digit(index, tiles_m) * tile;
    const Matrices<Sum> x = matrices_at<Sum>(buffers, args, index);
    Sum sums[side][side] = {};
    for (int64 start = 0; start < g.k; start += depth) {
      fill_slab(slab_a, g.a.column == 1, [&](int i, int j) {
        return start + i < g.k && top + j < g.m ? x.a.get(top + j, start + i) : Sum{0};
      });
      fill_slab(slab_b, g.b.column != 1, [&](int i, int j) {
        return start + i < g.k && left + j < g.n ? x.b.get(start + i, left + j) : Sum{0};
      });
      __syncthreads();
#pragma unroll 4
      for (int i = 0; i < depth; ++i) {
        const auto a = load_vector<side>(slab_a + i * pitch + own_row);
        const auto b = load_vector<side>(slab_b + i * pitch + own_column);
#pragma unroll
        for (int at = 0; at < side * side; ++at)
          sums[at / side][at % side] = fma(a[at / side], b[at % side], sums[at / side][at % side]);
      }
      __syncthreads();  // the next slabs overwrite these
    }
#pragma unroll
    for (int at = 0; at < side * side; ++at) {
      const int64 row = top + own_row + at / side, column = left + own_column + at % side;
      if (row < g.m && column < g.n) finish(buffers, args, x.c, row, column, sums[at / side][at % side]);
    }
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  ptx::launch_dependents();
  if constexpr (config.tiles) {
    multiply_tiles<Element<config.accumulator>>(buffers, args);
  } else {
    multiply_elements<Element<config.accumulator>>(buffers, args);
  }
}

}  // namespace shapetune::kernels::gemm_general
