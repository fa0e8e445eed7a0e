// Launches a kernel that was compiled into this program, which reads no file and loads no compiler.
// examples/CMakeLists.txt embeds the pack; with a DATABASE there, it holds the tuned settings too.
#include <cuda_runtime_api.h>

#include <cstdio>
#include <shapetune/shapetune.hpp>

#include "heat_pack.h"

namespace st = shapetune;

int main() try {
  const std::string_view pack(heat_pack, heat_pack_size);
  const st::Kernel heat = st::Kernel::from_pack(pack, "heat");
  st::DispatcherOptions options;
  options.packs = {pack};
  options.on_miss = st::OnMiss::never;
  options.isolated = true;
  const st::Dispatcher gpu(options);

  // If either fails its pointer stays null, and the launch says what is wrong.
  constexpr int n = 100;
  float *next = nullptr, *now = nullptr;
  cudaMallocManaged(reinterpret_cast<void**>(&next), sizeof(float[n][n][n]));
  cudaMallocManaged(reinterpret_cast<void**>(&now), sizeof(float[n + 2][n + 2][n + 2]));
  for (int i = 0; now != nullptr && i < (n + 2) * (n + 2) * (n + 2); ++i) now[i] = 20;

  gpu.launch(heat, {next, now, n, n, n, 0.125F});
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  std::printf("the last cell is at %g degrees\n", next[n * n * n - 1]);
} catch (const st::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return error.code() == st::ErrorCode::no_device ? 3 : 1;
}
