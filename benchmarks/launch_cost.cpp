// The host's time for a warm launch of a user's kernel, beside a bare launch with the same arguments.
// Usage: launch_cost examples/stencil/heat.yaml
#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <shapetune/shapetune.hpp>

namespace st = shapetune;

namespace {

void require(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

cudaKernel_t empty_kernel() {
  constexpr const char* ptx =
      ".version 7.0\n.target sm_75\n.address_size 64\n.entry empty(.param .u64 next, .param .u64 now, "
      ".param .u32 nx, .param .u32 ny, .param .u32 nz, .param .f32 rate) { ret; }";
  cudaLibrary_t library = nullptr;
  cudaKernel_t kernel = nullptr;
  require(cudaLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0));
  require(cudaLibraryGetKernel(&kernel, library, "empty"));
  return kernel;
}

/// A burst is short enough never to fill the stream's queue.
double burst_us(const std::function<void()>& launch) {
  constexpr int calls = 200;
  launch();
  const auto start = std::chrono::steady_clock::now();
  for (int call = 0; call < calls; ++call) launch();
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
  require(cudaDeviceSynchronize());
  return time.count() / calls;
}

void compare(const std::string& kernel_file) {
  int n = 2;
  float rate = 0.125F, *next = nullptr, *now = nullptr;
  cudaStream_t stream = nullptr;
  require(cudaMalloc(reinterpret_cast<void**>(&next), 4096));
  require(cudaMalloc(reinterpret_cast<void**>(&now), 4096));
  require(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  cudaKernel_t bare = empty_kernel();
  const st::Kernel heat(kernel_file);
  const st::Dispatcher gpu;
  const auto with_views = [&](st::Memory memory) {
    return [&, memory] {
      const st::TensorView out(next, {n, n, n}), in(now, {n + 2, n + 2, n + 2});
      gpu.launch(heat, {out.in(memory), in.in(memory), n, n, n, rate}, stream);
    };
  };
  const std::vector<std::pair<const char*, std::function<void()>>> ways{
      {"bare launch",
       [&] {
         std::array<void*, 6> arguments{&next, &now, &n, &n, &n, &rate};
         require(cudaLaunchKernel(bare, {1, 1, 2}, {32, 8}, arguments.data(), 0, stream));
       }},
      {"views in Memory::device", with_views(st::Memory::device)},
      {"views", with_views(st::Memory::unknown)},
      {"pointers", [&] {
         gpu.launch(heat, {next, now, n, n, n, rate}, stream);
       }}};

  constexpr int rounds = 101;
  std::vector<std::vector<double>> samples(ways.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t way = 0; way < ways.size(); ++way) samples[way].push_back(burst_us(ways[way].second));
  }
  for (std::size_t way = 0; way < ways.size(); ++way) {
    std::ranges::sort(samples[way]);
    const double us = samples[way][rounds / 2];
    std::printf("%s: %.2f us (%+.2f)\n", ways[way].first, us, us - samples[0][rounds / 2]);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: launch_cost examples/stencil/heat.yaml");
  compare(argv[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
