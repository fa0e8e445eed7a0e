// A warp's sums for one tile, on plain arithmetic. It stages as much of k as its shared memory holds.
#pragma once

#include "mixed/factor.cuh"
#include "ptx/async_copy.cuh"

namespace shapetune::kernels::mixed {

/// Neighbouring lanes take neighbouring columns, so that they store together.
inline constexpr int lanes_n = 8, lanes_m = warp_size / lanes_n;

/// It covers up to `most_rows` x `most_columns`. Lanes past the tile's edge read whatever follows.
template <class T, int most_rows, int most_columns>
class FmaTile {
  static constexpr int rows = most_rows / lanes_m, columns = most_columns / lanes_n;

 public:
  ST_DEVICE FmaTile(int height, int width, const Settings& settings)
      : height_(height), width_(width), settings_(settings) {}

  ST_DEVICE void add(const Factor& a, const Factor& b, int64 k) {
    // Shared memory holds each as [k][pitch]. An odd pitch lets a transposing copy meet no bank twice.
    const int pitch_a = height_ | 1, pitch_b = width_ | 1;
    const int most = (settings_.capacity - tile) / (pitch_a + pitch_b);
    T* const shared_a =
        reinterpret_cast<T*>(ptx::shared_memory()) + threadIdx.x / warp_size * settings_.capacity;
#pragma unroll 1
    for (int64 first = 0; first < k; first += most) {
      const int depth = min_of(k - first, most);
      T* const shared_b = shared_a + depth * pitch_a;
      __syncwarp();  // the last stage has been read
      load(shared_a, pitch_a, a, height_, first, depth);
      load(shared_b, pitch_b, b, width_, first, depth);
      ptx::commit_copies();
      ptx::wait_for_copies<0>();
      __syncwarp();
      multiply(shared_a + lane() / lanes_n, pitch_a, shared_b + lane() % lanes_n, pitch_b, depth);
    }
  }

  template <class Visit>
  ST_DEVICE void for_each(Visit visit) {
#pragma unroll
    for (int i = 0; i < rows * columns; ++i) {
      const int row = i / columns * lanes_m + lane() / lanes_n,
                column = i % columns * lanes_n + lane() % lanes_n;
      if (row < height_ && column < width_) visit(row, column, sums_[i / columns][i % columns]);
    }
  }

 private:
  /// The lanes read neighbouring elements.
  ST_DEVICE void load(T* shared, int pitch, const Factor& factor, int extent, int64 first, int depth) const {
    const int run = factor.k_is_inner ? depth : extent, runs = factor.k_is_inner ? extent : depth;
    const int run_pitch = factor.k_is_inner ? 1 : pitch, place_pitch = factor.k_is_inner ? pitch : 1;
    const int64 offset = factor.offset + first * factor.k_stride();
    const int runs_on = warp_size / run, places_on = warp_size % run;
#pragma unroll 1
    for (int number = lane() / run, place = lane() % run; number < runs;) {
      T* const to = shared + number * run_pitch + place * place_pitch;
      const int64 from = offset + number * factor.ld + place;
      if (same_type<T, double> || settings_.input == Scalar::f32) {
        ptx::copy_async<sizeof(T)>(to, static_cast<const T*>(factor.data) + from);
      } else if (settings_.input == Scalar::f16) {
        *to = convert<T>(static_cast<const Half*>(factor.data)[from]);
      } else {
        *to = convert<T>(static_cast<const BFloat*>(factor.data)[from]);
      }
      number += runs_on, place += places_on;
      if (place >= run) place -= run, ++number;
    }
  }

  ST_DEVICE void multiply(const T* a, int pitch_a, const T* b, int pitch_b, int depth) {
#pragma unroll 1
    for (int step = 0; step < depth; ++step, a += pitch_a, b += pitch_b) {
      T right[columns];
#pragma unroll
      for (int c = 0; c < columns; ++c) right[c] = b[c * lanes_n];
#pragma unroll
      for (int r = 0; r < rows; ++r) {
#pragma unroll
        for (int c = 0; c < columns; ++c) sums_[r][c] = fma(a[r * lanes_m], right[c], sums_[r][c]);
      }
    }
  }

  int height_, width_;
  const Settings& settings_;
  T sums_[rows][columns] = {};
};

}  // namespace shapetune::kernels::mixed
