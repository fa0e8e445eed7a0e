// A program that needs no compiler and reads no settings: its kernels were packed into it when it was built.
#include <cuda_runtime_api.h>

#include <cstdio>
#include <shapetune/shapetune.hpp>

#include "app_pack.h"

namespace st = shapetune;

int main() try {
  st::DispatcherOptions options;
  options.packs = {{app_pack, app_pack_size}};
  options.on_miss = st::OnMiss::never;
  options.isolated = true;
  const st::Dispatcher gpu(options);
  std::printf("%zu bytes of pack\n", app_pack_size);

  // If either fails its pointer stays null, and the first call to use it says what is wrong.
  void *d_x = nullptr, *d_out = nullptr;
  cudaMalloc(&d_x, sizeof(float[4096][12][6]));
  cudaMalloc(&d_out, sizeof(float[4096][12][12]));
  const st::TensorView x{d_x, st::f32, {4096, 12, 6}}, out{d_out, st::f32, {4096, 12, 12}};

  const st::MatmulPlan gram = gpu.plan_matmul(out, x, x.transposed());
  float value = 3;
  gpu.copy(x, {&value, {1}});
  gram.run(d_out, d_x, d_x);
  gpu.copy({&value, {1}}, {d_out, st::f32, {1}});
  std::printf("%s\nthe first result is %g\n", gram.explain().c_str(), value);
} catch (const st::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return error.code() == st::ErrorCode::no_device ? 3 : 1;
}
