// A user's program, for tests that need a fresh process: `test_host SCENE BATCH M N K` multiplies once in the
// way that the scene names, and prints its plan and which of NVIDIA's libraries were loaded. Any broken
// promise fails it. It links the shared library, and is built for the per-thread default stream;
// `test_host_legacy` is built for the other.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <locale>
#include <map>
#include <numeric>
#include <shapetune/shapetune.hpp>
#include <sstream>
#include <thread>

#include "support/product.h"

namespace {

namespace st = shapetune;
using st::impl::must;
using st::impl::Product;

constexpr unsigned seconds_until_hung = 60;

void require(bool holds, const char* promise) {
  if (!holds) throw std::runtime_error(std::string("it is not so that ") + promise);
}

std::string explanation(const st::Dispatcher& gpu, const Product& product) {
  return gpu.plan_matmul(product.out, product.a, product.b).explain();
}

void multiply(const st::Dispatcher& gpu, const Product& product) {
  std::puts(explanation(gpu, product).c_str());
  gpu.matmul(product.out, product.a, product.b);
  require(product.is_right(), "the result is right");
}

/// A launch on the legacy stream would break the capture, and one on any other would miss the graph.
void capture_the_default_stream(const Product& product) {
  const st::Dispatcher gpu;
  must(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
  gpu.matmul(product.out, product.a, product.b);
  cudaGraph_t graph = nullptr;
  must(cudaStreamEndCapture(cudaStreamPerThread, &graph));
  require(!product.is_right(), "a captured call waits for its graph");
  cudaGraphExec_t executable = nullptr;
  must(cudaGraphInstantiate(&executable, graph));
  must(cudaGraphLaunch(executable, cudaStreamPerThread));
  require(product.is_right(), "the graph's result is right");
}

void keep_own_handlers_and_locale(const Product& product) {
  struct German : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale german(std::locale(), new German);
  std::locale::global(german);

  static std::atomic<int> handled;
  constexpr std::array signals{SIGINT, SIGTERM, SIGSEGV, SIGABRT, SIGPIPE, SIGCHLD, SIGUSR1};
  struct sigaction own {};
  own.sa_sigaction = [](int, siginfo_t*, void*) { ++handled; };
  own.sa_flags = SA_SIGINFO;
  for (const int signal : signals) sigaction(signal, &own, nullptr);

  multiply(st::Dispatcher(), product);

  for (const int signal : signals) {
    struct sigaction now {};
    sigaction(signal, nullptr, &now);
    require(now.sa_sigaction == own.sa_sigaction && (now.sa_flags & (SA_SIGINFO | SA_RESTART)) == SA_SIGINFO,
            "each handler is as it was");
    const int before = handled;
    std::raise(signal);
    require(handled > before, "each signal reaches its handler");
  }
  require(std::locale() == german, "the locale is as it was");
}

bool is_being_compiled(const st::Dispatcher& gpu, const Product& product) {
  return explanation(gpu, product).find("being compiled") != std::string::npos;
}

void end_during_a_compile(const Product& product) {
  static const st::Dispatcher gpu({.on_miss = st::OnMiss::background});
  multiply(gpu, product);
}

void fork_a_child_that_exits() {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    alarm(seconds_until_hung);
    std::exit(0);
  }
  int status = -1;
  require(waitpid(child, &status, 0) == child, "a forked child ends");
  if (status != 0)
    throw std::runtime_error("a forked child ended with wait status " + std::to_string(status));
}

void fork_and_end_during_promotions(const Product& product) {
  static const st::Dispatcher gpu;
  const auto repeat = [](const Product& some) {
    for (int call = 0; call < 16; ++call) gpu.matmul(some.out, some.a, some.b);
    require(some.is_right(), "the result is right");
  };
  repeat(product);
  fork_a_child_that_exits();
  repeat(Product(2000, 19, 18, 17));
}

void fork_during_a_compile(const Product& product) {
  const st::Dispatcher gpu({.on_miss = st::OnMiss::background});
  multiply(gpu, product);
  fork_a_child_that_exits();
  while (is_being_compiled(gpu, product)) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  multiply(gpu, product);
}

/// Uses all that a dispatcher keeps in a context: a workspace, pinned staging, events, and cuBLAS.
void use_the_context(const st::Dispatcher& gpu) {
  constexpr int side = 1024;
  const Product large(1, side, side, 64);
  multiply(gpu, large);
  std::vector<float> host(side * side), back(side * side);
  std::iota(host.begin(), host.end(), 0);
  gpu.copy(large.out, st::TensorView(host.data(), {side, side}).transposed());
  gpu.copy(st::TensorView(back.data(), {side, side}).transposed(), large.out);
  require(back == host, "a copy comes back");
}

void reset_the_device(const Product&) {
  const st::Dispatcher gpu;
  for (int i = 0; i < 3; ++i) {
    use_the_context(gpu);
    double ms = 0;
    const st::GpuTimer timer({}, &ms);
    must(cudaDeviceReset());
  }
}

template <class Function>
Function* driver_call(const char* name, unsigned version = 3020) {
  void* function = nullptr;
  must(cudaGetDriverEntryPointByVersion(name, &function, version, cudaEnableDefault, nullptr));
  return reinterpret_cast<Function*>(function);
}

void use_several_contexts(const Product& product) {
  const st::Dispatcher gpu;
  use_the_context(gpu);
  for (int i = 0; i < 2; ++i) {
    void* context = nullptr;
    require(driver_call<int(void**, unsigned, int)>("cuCtxCreate")(&context, 0, 0) == 0, "a context is made");
    use_the_context(gpu);
    require(driver_call<int(void*)>("cuCtxDestroy", 4000)(context) == 0, "a context is destroyed");
    use_the_context(gpu);
  }
  multiply(gpu, product);
}

void fill_the_card(const Product&) {
  constexpr int side = 1024;
  const st::Dispatcher gpu;
  const Product large(1, side, side, side);
  std::vector<float> host(side * side);
  const auto upload = [&] { gpu.copy(large.out, st::TensorView(host.data(), {side, side}).transposed()); };
  std::vector<void*> taken;
  for (std::size_t bytes = std::size_t{1} << 36; bytes >= 8 << 20; bytes /= 2) {
    for (void* data = nullptr; cudaMalloc(&data, bytes) == cudaSuccess;) taken.push_back(data);
  }
  cudaGetLastError();
  for (const auto& call :
       std::vector<std::function<void()>>{[&] { gpu.matmul(large.out, large.a, large.b); }, upload}) {
    try {
      call();
    } catch (const st::Error& error) {
      std::printf("on a full card: %s\n", error.what());
    }
  }
  for (void* data : taken) must(cudaFree(data));
  upload();
  multiply(gpu, large);
  require(explanation(gpu, large) == explanation(st::Dispatcher(), large),
          "the plan is that of a card with room");
}

void call_in_a_forked_child(const Product& product) {
  const st::Dispatcher gpu;
  multiply(gpu, product);
  std::fflush(nullptr);
  if (fork() == 0) {
    try {
      gpu.matmul(product.out, product.a, product.b);
    } catch (const st::Error& error) {
      std::puts(error.what());
    }
    std::fflush(nullptr);
    _exit(0);
  }
  wait(nullptr);
}

void print_loaded_libraries() {
  std::stringstream maps;
  maps << std::ifstream("/proc/self/maps").rdbuf();
  for (const char* library : {"libnvrtc", "libcublas"}) {
    if (maps.str().find(library) != std::string::npos) std::printf("loaded %s\n", library);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::map<std::string, void (*)(const Product&)> scenes{
      {"plain", [](const Product& product) { multiply(st::Dispatcher(), product); }},
      {"isolated", [](const Product& product) { multiply(st::Dispatcher({.isolated = true}), product); }},
      {"capture", capture_the_default_stream},
      {"handlers", keep_own_handlers_and_locale},
      {"reset", reset_the_device},
      {"contexts", use_several_contexts},
      {"full", fill_the_card},
      {"child", call_in_a_forked_child},
      {"exit", end_during_a_compile},
      {"promotion", fork_and_end_during_promotions},
      {"fork", fork_during_a_compile}};
  require(argc == 6 && scenes.contains(argv[1]), "the arguments are a scene and four sizes");
  alarm(seconds_until_hung);
  scenes.at(argv[1])(Product(std::stoi(argv[2]), std::stoi(argv[3]), std::stoi(argv[4]), std::stoi(argv[5])));
  print_loaded_libraries();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
