// The kernels that a Choice needs and how to launch them, as plain data made with no GPU; and the Plan that
// runs them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "common/buffers.h"

struct CUstream_st;

namespace shapetune::impl {

using kernels::Buffers;
using kernels::Scalars;

/// What all settings of a user's kernel are compiled with.
struct UserCode {
  std::map<std::string, std::string> headers;  // by the name that includes each; the user's source is one
  std::vector<std::string> options;
  std::string why_missing;  // set if the source is not at hand, so that only a pack or the cache can serve
};

/// One compiled kernel. Each of ours has a namespace under `shapetune::kernels` that holds `Config`, `Args`
/// and `template <Config config> run(const Buffers&, const Args&)`; see common/entry.cuh.
struct KernelSource {
  std::string file;                   // under kernels_jit/
  std::string name;                   // the kernel's namespace; if built in or from outside, its entry point
  std::vector<std::uint32_t> config;  // the bytes of its Config
  int max_threads = 0;                // launch bounds
  int min_blocks_per_sm = 1;
  std::string prelude;         // source that goes before the file: a user's checked expression
  std::string text;            // in place of all the above but `name`: a whole translation unit from outside
  bool arch_specific = false;  // needs sm_90a rather than sm_90, say
  bool builtin = false;        // nvcc compiled `file`, a builtin.cu, into the library
  /// For a user's kernel. `text` holds a hash of it, so that `text` alone is the kernel's identity.
  std::shared_ptr<const UserCode> user_code;
  /// For a user's kernel, as C++ expressions: its entry, then the address of the target of each Upload.
  std::vector<std::string> symbols;

  bool is_ours() const { return text.empty(); }
  std::string entry_point() const { return builtin || !is_ours() ? name : "shapetune_" + name; }
  bool operator==(const KernelSource&) const = default;
};

template <class Config>
KernelSource kernel_source(std::string file, std::string name, const Config& config, int max_threads,
                           int min_blocks_per_sm = 1) {
  static_assert(std::has_unique_object_representations_v<Config> && sizeof(Config) % 4 == 0,
                "a Config is integers with no padding: its bytes are the kernel's identity");
  KernelSource source{std::move(file), std::move(name), std::vector<std::uint32_t>(sizeof(Config) / 4),
                      max_threads, min_blocks_per_sm};
  std::memcpy(source.config.data(), &config, sizeof(Config));
  return source;
}

inline KernelSource builtin_kernel(std::string file, std::string entry) {
  return {.file = std::move(file), .name = std::move(entry), .builtin = true};
}

/// A user's kernel has more values than Scalars can hold, so its Scalars hold the address of a block of them.
inline Scalars scalars_at(const void* block) { return {std::bit_cast<double>(block)}; }

/// One argument of a kernel: a part of the launch's Buffers, or a value that the Recipe fixes.
struct Argument {
  std::size_t offset = 0;  // in the Buffers, unless there is a value
  std::string value;

  static Argument buffers() { return {}; }
  static Argument workspace() { return {offsetof(Buffers, workspace)}; }
  static Argument operand(int slot) { return {offsetof(Buffers, operands) + slot * sizeof(void*)}; }
  static Argument scalar(int index) { return {offsetof(Buffers, scalars) + index * sizeof(double)}; }
  /// At this offset in the block of `scalars_at`.
  static Argument in_block(std::size_t offset) { return {sizeof(Buffers) + offset}; }

  const void* address(const Buffers& buffers) const {
    if (!value.empty()) return value.data();
    if (offset < sizeof(Buffers)) return reinterpret_cast<const char*>(&buffers) + offset;
    return std::bit_cast<const char*>(buffers.scalars[0]) + (offset - sizeof(Buffers));
  }

  /// Its bytes go into the hash that says whether an entry is stale, so it may have no padding.
  template <class Value>
  static Argument constant(const Value& value) {
    using Bytes = std::array<char, sizeof(Value)>;
    static_assert(std::bit_cast<Bytes>(Value{}) == Bytes{},
                  "padding cannot be read in a constant expression");
    return {0, std::string(reinterpret_cast<const char*>(&value), sizeof(Value))};
  }
};

/// The extents of a grid or a block.
struct Dim3 {
  std::int64_t x = 1, y = 1, z = 1;

  std::int64_t count() const { return x * y * z; }
};

/// An operand that is copied to a `__constant__` variable before a launch.
struct Upload {
  int slot;
  std::size_t bytes;
};

struct Launch {
  static constexpr std::size_t max_arguments = 64;

  KernelSource kernel;
  Dim3 grid;
  Dim3 block;
  int shared_bytes = 0;
  std::vector<Argument> arguments;
  std::vector<Upload> uploads;
  bool is_cooperative = false;  // all its blocks run at once, so that they can wait for one another

  /// As cudaLaunchKernel takes them.
  std::array<void*, max_arguments> argument_addresses(const Buffers& buffers) const {
    std::array<void*, max_arguments> addresses;
    std::ranges::transform(arguments, addresses.begin(), [&](const Argument& argument) {
      return const_cast<void*>(argument.address(buffers));
    });
    return addresses;
  }
};

/// The launch of one of our own kernels.
template <class Args>
Launch launch_of(KernelSource kernel, Dim3 grid, int threads, int shared_bytes, const Args& args) {
  return {std::move(kernel), grid, {threads}, shared_bytes, {Argument::constant(args), Argument::buffers()}};
}

struct Recipe {
  std::vector<Launch> launches;     // in order; empty for a vendor call
  std::size_t workspace_bytes = 0;  // device memory, 256-byte aligned, with any contents on entry
};

class Resources;

/// A Choice made ready to launch. It never changes, so threads may share it. The tuner and the dispatcher
/// both run it through `launch` (cuda/resources.h), which supplies the workspace.
class Plan {
 public:
  explicit Plan(std::size_t workspace_bytes = 0) : workspace_bytes_(workspace_bytes) {}
  virtual ~Plan() = default;

  std::size_t workspace_bytes() const { return workspace_bytes_; }
  virtual void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const = 0;

 private:
  std::size_t workspace_bytes_;
};

}  // namespace shapetune::impl
