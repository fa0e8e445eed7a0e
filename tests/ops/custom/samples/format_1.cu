// The source of format_1.yaml. An edit changes the hash that a test holds.
#include <cuda_fp16.h>

#include <cstdint>

struct Limits {
  float low;
  double high;
};

__constant__ float weights[taps];

namespace filters {

template <int TILE, class Sum>
__global__ void blur(float* out, const __half* image, const int* rows, unsigned long long* counts, int width,
                     int64_t pitch, float gain, Limits limits) {
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  for (int i = 0; i < TILE; ++i) {
    const int x = (blockIdx.x * TILE + i) * blockDim.x + threadIdx.x;
    if (x >= width) return;
    Sum sum = OFFSET;
    for (int tap = 0; tap < taps; ++tap)
      sum += weights[tap] * __half2float(image[rows[y] * pitch + x + tap % 3]);
    out[y * width + x] = CLAMP ? fminf(fmaxf(gain * sum, limits.low), limits.high) : gain * sum;
    if (x == 0) atomicAdd(counts, 1ULL);
  }
}

}  // namespace filters
