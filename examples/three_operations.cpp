// A host app that uploads a strided slice, multiplies many small matrices, and takes pairwise distances.
#include <cuda_runtime_api.h>

#include <cmath>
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

void report(const char* what, const st::Plan& plan, const std::function<void()>& work) {
  const st::BenchmarkResult time = st::benchmark(work);
  std::printf("%s: %.1f us (spread %.1f%%)\n  %s\n", what, time.median_us, 100 * time.spread,
              plan.explain().c_str());
}

bool run() {
  constexpr std::int64_t sets = 16384, points = 31, columns = 20, used = 16;
  std::vector<float> table(sets * points * columns);
  for (std::size_t i = 0; i < table.size(); ++i) table[i] = static_cast<float>(i * i % 13);

  const auto d_x = on_device(sets * points * used), d_out = on_device(sets * points * points);
  const st::TensorView x{d_x.get(), {sets, points, used}}, out{d_out.get(), {sets, points, points}};
  const st::Dispatcher gpu;

  // The first 16 of each row's 20 columns, straight from ordinary host memory.
  const auto slice = st::ConstTensorView{table.data(), {sets, points, columns}}.slice(2, 0, used);
  report("copy", gpu.plan_copy(x, slice), [&] { gpu.copy(x, slice); });

  // A plan does all the work of a call ahead, but for the launch.
  const st::MatmulPlan gram = gpu.plan_matmul(out, x, x.transposed());
  report("matmul", gram, [&] { gram.run(d_out.get(), d_x.get(), d_x.get()); });
  float dot = 0;
  gpu.copy({&dot, {1}}, {d_out.get() + 1, {1}});

  const st::Metric l1 = st::Metric::l1();
  report("pairwise", gpu.plan_pairwise(out, x, x, l1), [&] { gpu.pairwise(out, x, x, l1); });
  float distance = 0;
  gpu.copy({&distance, {1}}, {d_out.get() + 1, {1}});

  float host_dot = 0, host_distance = 0;
  for (std::int64_t i = 0; i < used; ++i) {
    host_dot += table[i] * table[columns + i];
    host_distance += std::abs(table[i] - table[columns + i]);
  }
  std::printf("points 0 and 1: dot %g (host %g), l1 %g (host %g)\n", dot, host_dot, distance, host_distance);
  return dot == host_dot && distance == host_distance;
}

}  // namespace

int main() {
  try {
    return run() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
