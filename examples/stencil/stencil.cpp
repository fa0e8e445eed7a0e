// Launches a kernel of its own with the default setting, tunes it, and launches it again.
// Usage: stencil heat.yaml [DATABASE]
#include <cuda_runtime_api.h>
#include <shapetune/tuner.h>

#include <cstdio>
#include <memory>
#include <shapetune/shapetune.hpp>
#include <vector>

namespace st = shapetune;

namespace {

auto on_device(std::size_t count) {
  void* data = nullptr;
  const cudaError_t status = cudaMalloc(&data, count * sizeof(float));
  if (status != cudaSuccess)
    throw std::runtime_error(std::string("cudaMalloc: ") + cudaGetErrorString(status));
  return std::unique_ptr<float, decltype(&cudaFree)>(static_cast<float*>(data), cudaFree);
}

bool run(const std::string& kernel_file, const std::string& database) {
  constexpr std::int64_t n = 256, padded = n + 2;
  const st::Kernel heat(kernel_file);
  const st::Dispatcher gpu;

  // The temperature is x * x, so a step adds exactly twice the rate to each cell.
  std::vector<float> cells(padded * padded * padded);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = static_cast<float>(i % padded * (i % padded));
  const auto d_now = on_device(cells.size()), d_next = on_device(n * n * n);
  const st::TensorView now{d_now.get(), {padded, padded, padded}}, next{d_next.get(), {n, n, n}};
  gpu.copy(now, {cells.data(), now.extents()});

  const auto step = [&] { gpu.launch(heat, {next, now, n, n, n, 0.125F}); };
  std::printf("before: %.1f us\n", st::benchmark(step).median_us);

  for (const st::TuneResult& result : st::tune(gpu.shapes_of(step), database))
    std::printf("%s: %s %s\n", result.name.c_str(), result.winner.c_str(), result.note.c_str());
  gpu.reload(database);
  cudaMemset(d_next.get(), 0, n * n * n * sizeof(float));
  std::printf("after:  %.1f us\n", st::benchmark(step).median_us);

  gpu.copy({cells.data(), next.extents()}, next);
  for (std::int64_t i = 0; i < n * n * n; ++i) {
    if (cells[i] != static_cast<float>((i % n + 1) * (i % n + 1)) + 0.25F) return false;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 2) throw std::runtime_error("usage: stencil heat.yaml [DATABASE]");
    if (!run(argv[1], argc > 2 ? argv[2] : "")) throw std::runtime_error("the result is wrong");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
