// Products of mixed sizes: matmul_mixed on an unsorted table, and cuBLAS's grouped call beside our twin of it
// on the same matrices. The floor is the time of their bytes at the rate of a flat copy.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <map>
#include <memory>
#include <random>
#include <stdexcept>
#include <vector>

#include "shapetune/shapetune.h"
#include "shapetune/shapetune.hpp"

namespace {

namespace st = shapetune;
using Table = std::vector<st::MixedBatch::Product>;

void require(bool succeeded, const char* what) {
  if (!succeeded) throw std::runtime_error(what);
}

template <class T>
std::shared_ptr<T> on_gpu(const std::vector<T>& values) {
  void* data = nullptr;
  require(cudaMalloc(&data, values.size() * sizeof(T)) == cudaSuccess, "cudaMalloc failed");
  cudaMemcpy(data, values.data(), values.size() * sizeof(T), cudaMemcpyDefault);
  return {static_cast<T*>(data), cudaFree};
}

double time_us(const std::function<void()>& work) {
  return st::benchmark(work, {.warm_up_ms = 10, .samples = 9}).median_us;
}

double copy_bytes_per_us(const st::Dispatcher& gpu) {
  const std::vector<char> bytes(std::size_t{1} << 28);
  const auto from = on_gpu(bytes), to = on_gpu(bytes);
  const st::Dims extents{std::ssize(bytes)};
  const double us =
      std::min(time_us([&] {
                 gpu.copy({to.get(), extents}, {from.get(), extents});
               }),
               time_us([&] { cudaMemcpyAsync(to.get(), from.get(), bytes.size(), cudaMemcpyDefault); }));
  return 2.0 * static_cast<double>(bytes.size()) / us;
}

/// Each product has matrices of its own, after those of the one before. A last, empty row holds the totals.
Table drawn_table(int count, const std::vector<int>& sizes) {
  std::mt19937 random(1);
  Table table{{}};
  for (int i = 0; i < count; ++i) {
    auto& [m, n, k, a, b, out] = table.back();
    for (std::int64_t* size : {&m, &n, &k}) *size = sizes[random() % sizes.size()];
    table.push_back({0, 0, 0, a + m * k, b + k * n, out + m * n});
  }
  return table;
}

double making_ms(const Table& table) {
  std::array<double, 9> times{};
  for (double& ms : times) {
    const auto start = std::chrono::steady_clock::now();
    const st::MixedBatch batch(table);
    ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// The table in cuBLAS's terms: sorted by size, and with a and b exchanged since it is column-major.
template <class T>
struct Groups {
  Groups(const Table& table, T* a, T* b, T* out) {
    std::map<std::array<std::int64_t, 3>, Table> by_size;
    for (const auto& row : table) {
      if (row.m > 0) by_size[{row.m, row.n, row.k}].push_back(row);
    }
    std::vector<T*> firsts, seconds, results;
    for (const auto& [size, rows] : by_size) {
      m.push_back(static_cast<int>(size[1])), n.push_back(static_cast<int>(size[0])),
          k.push_back(static_cast<int>(size[2]));
      counts.push_back(static_cast<int>(rows.size()));
      for (const auto& row : rows)
        firsts.push_back(b + row.b), seconds.push_back(a + row.a), results.push_back(out + row.out);
    }
    first = on_gpu(firsts), second = on_gpu(seconds), result = on_gpu(results);
  }

  std::vector<int> m, n, k, counts;
  std::shared_ptr<T*> first, second, result;
};

struct Libraries {
  st::Dispatcher gpu;
  shapetune_dispatcher* in_c = nullptr;
  cublasHandle_t cublas = nullptr;
  double bytes_per_us = copy_bytes_per_us(gpu);
};

template <class T>
void compare(const Libraries& libraries, int count, const std::vector<int>& sizes) {
  const Table table = drawn_table(count, sizes);
  const auto [m, n, k, a_size, b_size, out_size] = table.back();
  const auto whole_numbers = [](std::int64_t size) {
    std::vector<T> values(size);
    for (std::int64_t i = 0; i < size; ++i) values[i] = static_cast<T>((i * 2654435761 >> 13 & 7) - 3);
    return on_gpu(values);
  };
  const auto a = whole_numbers(a_size), b = whole_numbers(b_size), out = whole_numbers(out_size);
  const st::TensorView out_view(out.get(), {out_size}), a_view(a.get(), {a_size}), b_view(b.get(), {b_size});
  const st::MixedBatch batch(table);

  const Groups<T> g(table, a.get(), b.get(), out.get());
  const auto groups = static_cast<int>(g.counts.size());
  const std::vector<cublasOperation_t> plain(groups, CUBLAS_OP_N);
  const std::vector<int> plain_ints(plain.begin(), plain.end());
  const std::vector<T> ones(groups, 1), zeros(groups, 0);
  constexpr cudaDataType type = sizeof(T) == 8 ? CUDA_R_64F : CUDA_R_32F;
  constexpr cublasComputeType_t compute = sizeof(T) == 8 ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  const auto untyped = [](const std::shared_ptr<T*>& pointers) {
    return reinterpret_cast<void* const*>(pointers.get());
  };
  const auto our_groups = [&](int algo) {
    return shapetune_gemm_grouped_batched(
        libraries.in_c, nullptr, plain_ints.data(), plain_ints.data(), g.m.data(), g.n.data(), g.k.data(),
        ones.data(), untyped(g.first), type, g.m.data(), untyped(g.second), type, g.k.data(), zeros.data(),
        untyped(g.result), type, g.m.data(), groups, g.counts.data(), compute, algo);
  };

  // Sums of these numbers are exact, so all three must give the same.
  std::vector<T> expected, values(out_size);
  const auto checked_us = [&](const std::function<void()>& work) {
    cudaMemset(out.get(), 0xff, values.size() * sizeof(T));
    const double us = time_us(work);
    cudaMemcpy(values.data(), out.get(), values.size() * sizeof(T), cudaMemcpyDefault);
    if (expected.empty()) expected = values;
    require(values == expected, "a result differs from cuBLAS's");
    return us;
  };
  const double cublas_us = checked_us([&] {
    require(
        cublasGemmGroupedBatchedEx(libraries.cublas, plain.data(), plain.data(), g.m.data(), g.n.data(),
                                   g.k.data(), ones.data(), untyped(g.first), type, g.m.data(),
                                   untyped(g.second), type, g.k.data(), zeros.data(), untyped(g.result), type,
                                   g.m.data(), groups, g.counts.data(), compute) == CUBLAS_STATUS_SUCCESS,
        "cublasGemmGroupedBatchedEx failed");
  });
  const double grouped_us = checked_us([&] {
    const shapetune_status status = our_groups(CUBLAS_GEMM_DEFAULT);
    require(status == SHAPETUNE_SUCCESS, shapetune_last_error());
  });
  const double mixed_us = checked_us([&] { libraries.gpu.matmul_mixed(out_view, a_view, b_view, batch); });
  const double floor_us =
      static_cast<double>((a_size + b_size + out_size) * sizeof(T)) / libraries.bytes_per_us;
  std::printf("f%-3zu %7d %4d-%-4d %6d %8.1f %8.1f %7.0f%% %9.1f %7.2fx %8.1f %7.2fx %6s %8.2f\n",
              8 * sizeof(T), count, sizes.front(), sizes.back(), groups, floor_us, mixed_us,
              100 * floor_us / mixed_us, cublas_us, cublas_us / mixed_us, grouped_us, cublas_us / grouped_us,
              our_groups(SHAPETUNE_GEMM_IF_FASTER) == SHAPETUNE_SUCCESS ? "yes" : "no", making_ms(table));
}

}  // namespace

int main() try {
  Libraries libraries;
  require(shapetune_create(&libraries.in_c, nullptr) == SHAPETUNE_SUCCESS, "shapetune_create failed");
  require(cublasCreate(&libraries.cublas) == CUBLAS_STATUS_SUCCESS, "cublasCreate failed");
  std::printf(
      "Times are in us; a flat copy moves %.2f TB/s. `taken` is whether the stand-in takes the grouped "
      "call.\n"
      "type   count   sizes   groups    floor    mixed of floor    cuBLAS  /mixed  grouped /grouped  taken  "
      "make ms\n",
      libraries.bytes_per_us * 1e-6);
  const std::vector<std::pair<int, std::vector<int>>> rows{
      {100'000, {5, 13, 23}}, {100, {5, 13, 23}}, {5'000, {2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24}},
      {5'000, {32, 48, 64}},  {30, {32, 48, 64}}, {1'000, {64, 96, 128}},
      {100, {128, 256}}};
  for (const auto& [count, sizes] : rows)
    compare<double>(libraries, count, sizes), compare<float>(libraries, count, sizes);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
