// Runs the C++ compiler on a kernel's translation unit, and keeps the shared object by its content's hash.
#include "host_runner/host_compiler.h"

#include <dlfcn.h>
#include <unistd.h>

#include <map>
#include <set>

#include "core/files.h"
#include "core/hash.h"
#include "jit/sources.h"
#include "shapetune/error.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::host_runner {
namespace {

namespace fs = std::filesystem;
using namespace impl;

const fs::path& twins() {
  static const fs::path folder = source_path("tests/host_runner/twins");
  return folder;
}

/// Of the twins and the runner's interface.
std::string twins_hash() {
  std::set<fs::path> files{twins() / "../runtime.h"};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(twins())) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  std::string all;
  for (const fs::path& file : files) all += read_file(file).value_or("");
  return hash_text(all);
}

/// Writes the headers that we made for a user's kernel into a folder, and gives its translation unit. The
/// user's own files are read where they lie. Blocks run one at a time, so `static` can stand for
/// `__shared__`.
std::string users_unit(const KernelSource& kernel, const fs::path& folder) {
  for (const auto& [name, text] : kernel.user_code->headers) {
    if (!name.starts_with('/')) replace_file(folder / name, text, Durability::process_crash);
  }
  return "#define __shared__ static\n#define __launch_bounds__(...)\n" + kernel.text +
         "#define host_users_entry host_" + kernel.name +
         "\nconstexpr auto users_entry = SHAPETUNE_ENTRY;\nHOST_ENTRY(users_entry, 1024)\n";
}

void build(const KernelSource& kernel, const fs::path& object) {
  const fs::path stem = object.string() + "." + std::to_string(getpid());
  const fs::path source = stem.string() + ".cpp";
  const std::string entry = kernel.is_ours() ? "" : "\nHOST_ENTRY(" + kernel.name + ", 1024)\n";
  const TemporaryFolder headers;
  replace_file(source,
               kernel.user_code ? users_unit(kernel, headers.path()) : translation_unit(kernel) + entry,
               Durability::process_crash);
  const Finished compiler = run_program({SHAPETUNE_HOST_COMPILER,
                                         "-std=c++20",
                                         "-O0",
                                         "-g1",
                                         "-w",
                                         "-pipe",
                                         "-shared",
                                         "-fPIC",
                                         "-fvisibility=hidden",
                                         "-fno-exceptions",
                                         "-fno-rtti",
                                         "-fno-strict-aliasing",
                                         "-ffp-contract=off",
                                         "-fsanitize=address,alignment",
                                         "-fno-sanitize-recover=all",
                                         "-fno-sanitize-address-use-after-scope",
                                         "-include",
                                         twins() / "cuda_language.h",
                                         "-I",
                                         twins(),
                                         "-I",
                                         source_path("kernels_jit"),
                                         "-I",
                                         headers.path(),
                                         source,
                                         "-o",
                                         stem});
  fs::remove(source);
  if (compiler.status != 0) throw Error(ErrorCode::compile, compiler.errors);
  fs::rename(stem, object);
}

}  // namespace

Entry load_on_host(const KernelSource& kernel) {
  static std::map<std::string, void*> objects;
  void*& handle = objects[translation_unit(kernel)];
  if (handle == nullptr) {
    static const std::string twins_id = twins_hash();
    const fs::path object =
        build_path("test-cache/host") / (hash_text(twins_id + SourceHashes().of_kernel(kernel)) + ".so");
    if (!fs::exists(object)) build(kernel, object);
    handle = dlopen(object.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) throw Error(ErrorCode::compile, dlerror());
  }
  void* entry = dlsym(handle, ("host_" + kernel.entry_point()).c_str());
  if (entry == nullptr)
    throw Error(ErrorCode::compile, kernel.file + " has no kernel " + kernel.entry_point());
  return reinterpret_cast<Entry>(entry);
}

}  // namespace shapetune::host_runner
