// One file for each cubin, published by a rename and checked against its own hash when read.
#include "jit/cubin_cache.h"
#include <cuda_runtime_api.h>
#include <fmt/core.h>
#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>
#include "core/cpu.h"
#include "core/files.h"
#include "core/hash.h"
#include "jit/compiler.h"
#include "jit/sources.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;

std::string file_name(const std::string& key) {
  return key + (key.starts_with(CubinCache::index_prefix) ? ".index" : ".cubin");
}

/// What we wrote or a killed writer left, since the folder may hold the user's own files too.
bool is_ours(const std::string& name) {
  const std::size_t end = std::min(name.find(".cubin"), name.find(".index")), digits = hash_text("").size();
  return end != std::string::npos && end > digits &&
         name.find_first_not_of("0123456789abcdef", end - digits) == end;
}

// The folder is listed once for each such share of the cap that a process writes, and at its first write.
constexpr std::uint64_t trims_per_cap = 16;

/// Goes after the cubin, so that the file can be given to cuobjdump as it is.
std::string seal(const std::string& key, std::string_view cubin) { return hash_text(key + hash_text(cubin)); }

}  // namespace

CubinCache::CubinCache(std::optional<fs::path> folder, std::uint64_t cap_bytes)
    : folder_(std::move(folder)), cap_bytes_(cap_bytes), written_since_trim_(cap_bytes) {}

std::string CubinCache::key(const KernelSource& kernel, int arch) {
  // The toolkit that built us stands for NVRTC, which a hit must not load.
  return fmt::format("{}-sm_{}-{}-{}", kernel.name, arch, CUDART_VERSION, SourceHashes().of_kernel(kernel));
}

std::optional<std::string> CubinCache::find(const std::string& key) const {
  if (!folder_) return std::nullopt;
  const fs::path path = *folder_ / file_name(key);
  std::string bytes;
  try {
    bytes = read_file(path).value_or("");
  } catch (const Error&) {
    return std::nullopt;
  }
  const std::size_t seal_size = seal(key, "").size();
  if (bytes.size() <= seal_size) return std::nullopt;
  const std::string_view cubin = std::string_view(bytes).substr(0, bytes.size() - seal_size);
  if (!bytes.ends_with(seal(key, cubin))) return std::nullopt;

  std::error_code ignored;
  fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
  bytes.resize(cubin.size());
  return bytes;
}

void CubinCache::store(const std::string& key, const std::string& cubin) {
  if (!folder_) return;
  try {
    replace_file(*folder_ / file_name(key), cubin + seal(key, cubin), Durability::process_crash);
  } catch (const Error&) {
    return;
  }
  if ((written_since_trim_ += cubin.size()) >= cap_bytes_ / trims_per_cap) {
    written_since_trim_ = 0;
    trim();
  }
}

std::string CubinCache::get(const KernelSource& kernel, int arch, MadeBy maker) {
  const std::string name = key(kernel, arch);
  std::optional<std::string> found = find(name);
  if (found && (maker == MadeBy::any_nvrtc || is_from_this_nvrtc(*found))) return std::move(*found);
  std::string cubin = compile(kernel, arch).cubin;
  store(name, cubin);
  return cubin;
}

void CubinCache::trim() const {
  struct File {
    fs::file_time_type used;
    std::uint64_t bytes;
    fs::path path;
  };
  std::vector<File> files;
  std::uint64_t total = 0;
  std::error_code error;
  for (fs::directory_iterator entry(*folder_, error), end; !error && entry != end; entry.increment(error)) {
    if (!is_ours(entry->path().filename())) continue;
    std::error_code gone;
    const File file{entry->last_write_time(gone), entry->file_size(gone), entry->path()};
    if (gone) continue;
    total += file.bytes;
    files.push_back(file);
  }
  std::sort(files.begin(), files.end(), [](const File& x, const File& y) { return x.used < y.used; });
  for (const File& file : files) {
    if (total <= cap_bytes_ - cap_bytes_ / trims_per_cap) break;
    fs::remove(file.path, error);
    total -= file.bytes;
  }
}

CompiledAhead compile_ahead(const std::vector<KernelSource>& kernels, int arch, CubinCache& cache) {
  std::map<std::string, const KernelSource*> left;
  for (const KernelSource& kernel : kernels) {
    if (!kernel.builtin) left.emplace(CubinCache::key(kernel, arch), &kernel);
  }
  CompiledAhead compiled;
  std::mutex mutex;
  const auto work = [&] {
    for (std::unique_lock lock(mutex); !left.empty();) {
      const auto job = left.extract(left.begin());
      lock.unlock();
      try {
        std::string cubin = cache.get(*job.mapped(), arch);
        lock.lock();
        compiled.cubins.emplace(job.key(), std::move(cubin));
      } catch (const std::runtime_error& error) {
        lock.lock();
        compiled.failures.emplace_back(error.what());
      }
    }
  };
  std::vector<std::jthread> threads(usable_cores());
  for (std::jthread& thread : threads) thread = std::jthread(work);
  threads.clear();
  return compiled;
}

void add_kernels(std::vector<KernelSource>& kernels, const Recipe& recipe) {
  for (const Launch& launch : recipe.launches) kernels.push_back(launch.kernel);
}

}  // namespace shapetune::impl
