// Finds and opens a CUDA library.
#include "cuda/shared_library.h"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include <algorithm>

#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

/// Each ends in a slash, but for the first: it is empty, and stands for the loader's path.
std::vector<std::string> library_folders() {
  std::vector<std::string> folders{""};
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable))
      folders.insert(folders.end(), {*root + "/lib64/", *root + "/lib/"});
  }
  folders.insert(folders.end(), {SHAPETUNE_TOOLKIT_LIBRARIES "/", "/usr/local/cuda/lib64/"});
  return folders;
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& stem)
    : file_(fmt::format("lib{}.so.{}", stem, CUDART_VERSION / 1000)) {
  std::string reason;
  for (const std::string& folder : library_folders()) {
    handle_ = dlopen((folder + file_).c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (handle_ != nullptr) return;
    if (reason.empty()) reason = dlerror();
  }
  throw Error(
      ErrorCode::unsupported,
      fmt::format("cannot load {} ({}); put its folder on LD_LIBRARY_PATH or set CUDA_HOME", file_, reason));
}

std::filesystem::path SharedLibrary::path() const {
  const link_map* loaded = nullptr;
  return dlinfo(handle_, RTLD_DI_LINKMAP, &loaded) == 0 ? loaded->l_name : "";
}

void SharedLibrary::load_neighbour(const std::string& file) const {
  dlopen(path().replace_filename(file).c_str(), RTLD_LAZY | RTLD_LOCAL);
}

std::vector<std::filesystem::path> SharedLibrary::include_folders() const {
  std::vector<std::string> libraries = library_folders();
  libraries.front() = path().remove_filename();
  // conda's lib/ holds only a link. The library and its headers are under targets/.
  std::error_code absent;
  libraries.insert(libraries.begin(), std::filesystem::canonical(path(), absent).remove_filename());
  std::vector<std::filesystem::path> found;
  for (const std::string& folder : libraries) {
    // The last two are where pip puts the headers of CUDA 12.
    for (const char* way :
         {"../include", "../include/cccl", "../../cuda_runtime/include", "../../cuda_cccl/include"}) {
      std::filesystem::path include = std::filesystem::canonical(folder + way, absent);
      if (!folder.empty() && !absent && std::ranges::count(found, include) == 0)
        found.push_back(std::move(include));
    }
  }
  return found;
}

void* SharedLibrary::address(const char* name) const {
  void* function = dlsym(handle_, name);
  if (function == nullptr) throw Error(ErrorCode::unsupported, fmt::format("{} lacks {}", file_, name));
  return function;
}

}  // namespace shapetune::impl
