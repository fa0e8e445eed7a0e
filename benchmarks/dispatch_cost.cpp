// What the dispatcher costs the host: a process's first product beside cuBLAS's, warm calls beside bare
// launches, new shapes, and their promotion. Each mode needs a fresh process; benchmarks/measure_dispatch.sh
// runs them all.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <barrier>
#include <chrono>
#include <cstdio>
#include <random>
#include <shapetune/shapetune.hpp>
#include <thread>

namespace st = shapetune;

namespace {

using Clock = std::chrono::steady_clock;
using Launcher = std::function<void(cudaStream_t stream, float* out)>;

/// A batch of products of square matrices.
struct Shape {
  int batch, size;
  int elements() const { return batch * size * size; }
};

constexpr int size = 4, elements = size * size, max_threads = 16;
constexpr Shape tiny{1, size},
    untuned{7000, 13};  // the second is in no database, and worth a kernel of its own

double us_since(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

void require(bool succeeded, const char* what) {
  if (!succeeded) throw std::runtime_error(std::string(what) + " failed");
}

void* open_library(const char* stem, int flags) {
  return dlopen(("lib" + std::string(stem) + ".so." + std::to_string(CUDART_VERSION / 1000)).c_str(),
                RTLD_LAZY | flags);
}

/// All ones: by default A, B and an output for each thread. Making them leaves a live context.
float* make_operands(Shape shape, std::size_t count = 2 + max_threads) {
  const std::vector<float> ones(count * shape.elements(), 1);
  void* data = nullptr;
  require(cudaMalloc(&data, ones.size() * sizeof(float)) == cudaSuccess, "cudaMalloc");
  cudaMemcpy(data, ones.data(), ones.size() * sizeof(float), cudaMemcpyDefault);
  require(cudaDeviceSynchronize() == cudaSuccess, "cudaMemcpy");
  return static_cast<float*>(data);
}

void time_first(const char* who, Shape shape, const float* out, const std::function<void()>& product) {
  const Clock::time_point start = Clock::now();
  product();
  cudaDeviceSynchronize();
  const double us = us_since(start);
  float result = 0;
  cudaMemcpy(&result, out + shape.elements() - 1, sizeof result, cudaMemcpyDefault);
  require(result == static_cast<float>(shape.size), "the product");
  std::printf("%s: first product in %.2f ms; NVRTC %s, cuBLAS %s\n", who, us / 1000,
              open_library("nvrtc", RTLD_NOLOAD) ? "loaded" : "not loaded",
              open_library("cublas", RTLD_NOLOAD) ? "loaded" : "not loaded");
}

void first_through_cublas(Shape shape) {
  float *a = make_operands(shape), *b = a + shape.elements(), *out = b + shape.elements();
  // Loaded before the clock starts, as in a program that links it.
  void* library = open_library("cublas", 0);
  require(library != nullptr, "loading cuBLAS");
  const auto create = reinterpret_cast<decltype(&cublasCreate_v2)>(dlsym(library, "cublasCreate_v2"));
  const auto sgemm = reinterpret_cast<decltype(&cublasSgemm_v2)>(dlsym(library, "cublasSgemm_v2"));
  const auto batched =
      reinterpret_cast<decltype(&cublasSgemmStridedBatched)>(dlsym(library, "cublasSgemmStridedBatched"));
  time_first("cuBLAS", shape, out, [&] {
    cublasHandle_t handle = nullptr;
    const float one = 1, zero = 0;
    const int n = shape.size, stride = n * n;
    create(&handle);
    if (shape.batch == 1) {
      sgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, b, n, a, n, &zero, out, n);
    } else {
      batched(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, b, n, stride, a, n, stride, &zero, out, n,
              stride, shape.batch);
    }
  });
}

void first_through_us(Shape shape) {
  float *a = make_operands(shape), *b = a + shape.elements(), *out = b + shape.elements();
  const auto view = [&](float* data) { return st::TensorView(data, {shape.batch, shape.size, shape.size}); };
  std::optional<st::Dispatcher> gpu;
  time_first("shapetune", shape, out, [&] { gpu.emplace().matmul(view(out), view(a), view(b)); });
}

st::TensorView matrix(float* data, st::Memory memory = st::Memory::unknown) {
  return st::TensorView(data, {size, size}).in(memory);
}

Launcher bare_launcher() {
  constexpr const char* ptx =
      ".version 7.0\n.target sm_75\n.address_size 64\n.entry empty(.param .u64 out) { ret; }";
  cudaLibrary_t library = nullptr;
  cudaKernel_t kernel = nullptr;
  cudaLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0);
  require(cudaLibraryGetKernel(&kernel, library, "empty") == cudaSuccess, "loading the empty kernel");
  return [kernel](cudaStream_t stream, float* out) {
    void* arguments = &out;
    require(cudaLaunchKernel(kernel, 1, 32, &arguments, 0, stream) == cudaSuccess, "cudaLaunchKernel");
  };
}

/// Host microseconds a call, over all the threads. A burst is short enough never to fill a stream's queue.
double burst_us(const Launcher& launch, const std::vector<cudaStream_t>& streams, float* outputs) {
  constexpr int calls = 200;
  std::array<Clock::time_point, 2> marks;
  int phase = 0;
  std::barrier together(std::ssize(streams), [&]() noexcept { marks.at(phase++) = Clock::now(); });
  std::vector<std::jthread> threads;
  for (std::size_t t = 0; t < streams.size(); ++t) {
    threads.emplace_back([&, t] {
      launch(streams[t], outputs + t * elements);
      together.arrive_and_wait();
      for (int call = 0; call < calls; ++call) launch(streams[t], outputs + t * elements);
      together.arrive_and_wait();
    });
  }
  threads.clear();
  require(cudaDeviceSynchronize() == cudaSuccess, "a launch");
  return std::chrono::duration<double, std::micro>(marks[1] - marks[0]).count() / calls /
         static_cast<double>(streams.size());
}

void warm_calls() {
  float* data = make_operands(tiny);
  const st::Dispatcher gpu;
  float *a = data, *b = data + elements, *outputs = data + 2 * elements;
  const st::MatmulPlan plan = gpu.plan_matmul(matrix(outputs), matrix(a), matrix(b));
  const auto one_shot = [&](st::Memory memory) {
    return [=](cudaStream_t stream, float* out) {
      gpu.matmul(matrix(out, memory), matrix(a, memory), matrix(b, memory), stream);
    };
  };
  const std::vector<std::pair<const char*, Launcher>> ways{
      {"bare launch", bare_launcher()},
      {"plan.run", [&](cudaStream_t stream, float* out) { plan.run(out, a, b, stream); }},
      {"one-shot", one_shot(st::Memory::device)},
      {"one-shot with pointer queries", one_shot(st::Memory::unknown)}};

  for (const int threads : {1, max_threads}) {
    std::vector<cudaStream_t> streams(threads);
    for (cudaStream_t& stream : streams) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    std::vector<std::vector<double>> samples(ways.size());
    for (int round = 0; round < (threads == 1 ? 51 : 11); ++round) {
      for (std::size_t way = 0; way < ways.size(); ++way)
        samples[way].push_back(burst_us(ways[way].second, streams, outputs));
    }
    for (std::vector<double>& sample : samples) std::sort(sample.begin(), sample.end());
    for (std::size_t way = 0; way < ways.size(); ++way) {
      const std::size_t middle = samples[way].size() / 2;
      std::printf("%2d threads, %s: %.2f us, %.2fx a bare launch\n", threads, ways[way].first,
                  samples[way][middle], samples[way][middle] / samples[0][middle]);
    }
  }
}

/// Calls on sizes that no call had before: those of benchmarks/changing_sizes.py, with a batch of their own.
class NewShapes {
 public:
  static constexpr std::array names{"x @ y.mT", "scores @ y", "l2 distances"};

  std::function<void(const st::Dispatcher&)> next(std::size_t kind) {
    const auto size = [&] { return static_cast<std::int64_t>(9 + random_() % 82); };
    const std::int64_t m = size(), n = size(), k = std::array{16, 24, 40}.at(random_() % 3);
    const auto view = [&](int place, std::int64_t rows, std::int64_t columns) {
      return st::TensorView(data_ + std::ptrdiff_t{place} * largest.elements(), {batch_, rows, columns})
          .in(st::Memory::device);
    };
    ++batch_;
    return [kind, x = view(0, m, k), y = view(1, n, k), scores = view(2, m, n),
            out = view(3, m, k)](const st::Dispatcher& gpu) {
      if (kind == 0) gpu.matmul(scores, x, y.transposed());
      if (kind == 1) gpu.matmul(out, scores, y);
      if (kind == 2) gpu.pairwise(scores, x, y, st::Metric::l2());
    };
  }

 private:
  static constexpr Shape largest{4000, 90};
  float* data_ = make_operands(largest, 4);
  std::mt19937 random_;
  std::int64_t batch_ = 500;
};

void new_shapes() {
  const st::Dispatcher gpu;
  NewShapes shapes;
  for (std::size_t kind = 0; kind < NewShapes::names.size(); ++kind) {
    std::vector<double> us;
    for (int i = 0; i < 1000; ++i) {
      const auto call = shapes.next(kind);
      const Clock::time_point start = Clock::now();
      call(gpu);
      us.push_back(us_since(start));
      require(cudaDeviceSynchronize() == cudaSuccess, "a launch");
    }
    std::sort(us.begin(), us.end());
    std::printf("a new shape of %s: median %.1f us, 99th percentile %.1f us\n", NewShapes::names.at(kind),
                us[500], us[990]);
  }
}

/// From a shape's first call until the log tells of its promotion, or that there will be none.
void promotions() {
  std::string line;
  st::DispatcherOptions options;
  options.log = [&](const std::string& text) { line = text; };
  const st::Dispatcher gpu(options);
  NewShapes shapes;
  for (std::size_t i = 0; i < 9; ++i) {
    const auto call = shapes.next(i % NewShapes::names.size());
    const Clock::time_point start = Clock::now();
    do {
      call(gpu);
      require(cudaDeviceSynchronize() == cudaSuccess && us_since(start) < 30e6, "a promotion");
    } while (line.find("starts its promotion") != std::string::npos);
    std::printf("%s: %s after %.2f s\n", NewShapes::names.at(i % NewShapes::names.size()),
                line.find(", promoted: ") != std::string::npos ? "promoted" : "left as it is",
                us_since(start) / 1e6);
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::string mode;
  for (int i = 1; i < argc; ++i) mode += (i > 1 ? " " : "") + std::string(argv[i]);
  try {
    if (mode == "first" || mode == "first untuned") {
      first_through_us(mode == "first" ? tiny : untuned);
    } else if (mode == "cublas" || mode == "cublas untuned") {
      first_through_cublas(mode == "cublas" ? tiny : untuned);
    } else if (mode == "warm") {
      warm_calls();
    } else if (mode == "new") {
      new_shapes();
    } else if (mode == "promotion") {
      promotions();
    } else {
      throw std::runtime_error(
          "usage: dispatch_cost first [untuned] | cublas [untuned] | warm | new | promotion");
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
