// Compiled kernels on disk, keyed by content. Any number of threads and processes may share one folder.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/recipe.h"

namespace shapetune::impl {

/// A cache that is missing, damaged or read-only costs a compile and nothing else.
class CubinCache {
 public:
  static constexpr std::uint64_t default_cap = std::uint64_t{1} << 30;

  /// Without a folder nothing is kept. Past `cap_bytes` the files used least recently go.
  explicit CubinCache(std::optional<std::filesystem::path> folder, std::uint64_t cap_bytes = default_cap);

  static std::string key(const KernelSource& kernel, int arch);

  /// The dispatcher keeps the indexes of databases here too, under keys that start with `index_prefix`.
  static constexpr std::string_view index_prefix = "index-";

  std::optional<std::string> find(const std::string& key) const;
  void store(const std::string& key, const std::string& cubin);

  /// A tuner's entries name the NVRTC that is installed, so what it verifies must come from that one.
  enum class MadeBy { any_nvrtc, this_nvrtc };

  /// Finds the cubin, or compiles and stores it. Throws Error (compile).
  std::string get(const KernelSource& kernel, int arch, MadeBy maker = MadeBy::any_nvrtc);

 private:
  void trim() const;

  std::optional<std::filesystem::path> folder_;
  std::uint64_t cap_bytes_;
  std::atomic<std::uint64_t> written_since_trim_;
};

struct CompiledAhead {
  std::map<std::string, std::string> cubins;  // by CubinCache::key
  std::vector<std::string> failures;          // the compiler's messages
};

/// Each distinct kernel once, but for those that are built in.
CompiledAhead compile_ahead(const std::vector<KernelSource>& kernels, int arch, CubinCache& cache);

/// Appends the kernels of a Recipe.
void add_kernels(std::vector<KernelSource>& kernels, const Recipe& recipe);

}  // namespace shapetune::impl
