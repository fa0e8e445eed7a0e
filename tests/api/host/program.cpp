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

void fork_during_a_compile(const Product& product) {
  const st::Dispatcher gpu({.on_miss = st::OnMiss::background});
  multiply(gpu, product);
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
  while (is_being_compiled(gpu, product)) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  multiply(gpu, product);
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
      {"exit", end_during_a_compile},
      {"fork", fork_during_a_compile}};
  require(argc == 6 && scenes.contains(argv[1]), "the arguments are a scene and four sizes");
  alarm(seconds_until_hung);
  scenes.at(argv[1])(Product(std::stoi(argv[2]), std::stoi(argv[3]), std::stoi(argv[4]), std::stoi(argv[5])));
  print_loaded_libraries();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
