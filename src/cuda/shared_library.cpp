// Finds and opens a CUDA library.
#include "cuda/shared_library.h"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include <vector>

#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl {

SharedLibrary::SharedLibrary(const std::string& stem)
    : file_(fmt::format("lib{}.so.{}", stem, CUDART_VERSION / 1000)) {
  std::vector<std::string> folders{""};
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable))
      folders.insert(folders.end(), {*root + "/lib64/", *root + "/lib/"});
  }
  folders.insert(folders.end(), {SHAPETUNE_TOOLKIT_LIBRARIES "/", "/usr/local/cuda/lib64/"});

  std::string reason;
  for (const std::string& folder : folders) {
    handle_ = dlopen((folder + file_).c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (handle_ != nullptr) return;
    if (reason.empty()) reason = dlerror();
  }
  throw Error(
      ErrorCode::unsupported,
      fmt::format("cannot load {} ({}); put its folder on LD_LIBRARY_PATH or set CUDA_HOME", file_, reason));
}

void SharedLibrary::load_neighbour(const std::string& file) const {
  const link_map* loaded = nullptr;
  if (dlinfo(handle_, RTLD_DI_LINKMAP, &loaded) != 0) return;
  dlopen(std::filesystem::path(loaded->l_name).replace_filename(file).c_str(), RTLD_LAZY | RTLD_LOCAL);
}

void* SharedLibrary::address(const char* name) const {
  void* function = dlsym(handle_, name);
  if (function == nullptr) throw Error(ErrorCode::unsupported, fmt::format("{} lacks {}", file_, name));
  return function;
}

}  // namespace shapetune::impl
