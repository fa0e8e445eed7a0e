// The kernels that a Choice needs and how to launch them: plain data, made with no GPU.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

namespace shapetune::impl {

/// One compiled kernel. Each kernel has a namespace under `shapetune::kernels` that holds `Config`, `Args`
/// and `template <Config config> run(const Buffers&, const Args&)`; see common/entry.cuh.
struct KernelSource {
  std::string file;                   // under kernels_jit/
  std::string name;                   // the kernel's namespace; for a built-in kernel, its entry point
  std::vector<std::uint32_t> config;  // the bytes of its Config
  int max_threads = 0;                // launch bounds
  int min_blocks_per_sm = 1;
  std::string prelude;         // source that goes before the file: a user's checked expression
  bool arch_specific = false;  // needs sm_90a rather than sm_90, say
  bool builtin = false;        // nvcc compiled `file`, a builtin.cu, into the library

  bool operator==(const KernelSource&) const = default;
};

template <class Config>
KernelSource kernel_source(std::string file, std::string name, const Config& config, int max_threads,
                           int min_blocks_per_sm = 1) {
  static_assert(std::has_unique_object_representations_v<Config> && sizeof(Config) % 4 == 0,
                "a Config is integers with no padding: its bytes are the kernel's identity");
  KernelSource source;
  source.file = std::move(file);
  source.name = std::move(name);
  source.config.resize(sizeof(Config) / 4);
  std::memcpy(source.config.data(), &config, sizeof(Config));
  source.max_threads = max_threads;
  source.min_blocks_per_sm = min_blocks_per_sm;
  return source;
}

inline KernelSource builtin_kernel(std::string file, std::string entry) {
  KernelSource source;
  source.file = std::move(file);
  source.name = std::move(entry);
  source.builtin = true;
  return source;
}

template <class Args>
std::vector<std::byte> bytes_of(const Args& args) {
  static_assert(std::is_trivially_copyable_v<Args>);
  std::vector<std::byte> bytes(sizeof(Args));
  std::memcpy(bytes.data(), &args, sizeof(Args));
  return bytes;
}

struct Launch {
  KernelSource kernel;
  std::array<unsigned, 3> grid{1, 1, 1};
  int threads = 0;
  int shared_bytes = 0;
  std::vector<std::byte> args;  // the kernel's Args, from `bytes_of`
};

struct Recipe {
  std::vector<Launch> launches;     // in order; empty for a vendor call
  std::size_t workspace_bytes = 0;  // device memory, 256-byte aligned, with any contents on entry
};

}  // namespace shapetune::impl
