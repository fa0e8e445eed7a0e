// Where the headers of a loaded CUDA library are sought.
#include "cuda/shared_library.h"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "core/files.h"
#include "support/paths.h"

namespace shapetune::impl {
namespace {

TEST(SharedLibrary, FindsTheHeadersOfAToolkitThatIsLaidOutAsCondasIs) {
  namespace fs = std::filesystem;
  const TemporaryFolder toolkit;
  const fs::path target = toolkit / "targets/x86_64-linux";
  for (const fs::path& folder : {toolkit / "lib", toolkit / "include", target / "lib", target / "include"})
    fs::create_directories(folder);
  Dl_info any_library{};
  ASSERT_NE(dladdr(dlsym(RTLD_DEFAULT, "ZSTD_versionNumber"), &any_library), 0);
  const std::string file = "libsample.so." + std::to_string(CUDART_VERSION / 1000);
  fs::copy_file(any_library.dli_fname, target / "lib" / file);
  fs::create_symlink(target / "lib" / file, toolkit / "lib" / file);

  const std::optional<std::string> before = environment("CUDA_HOME");
  setenv("CUDA_HOME", toolkit.path().c_str(), 1);
  const std::vector<fs::path> folders = SharedLibrary("sample").include_folders();
  before ? setenv("CUDA_HOME", before->c_str(), 1) : unsetenv("CUDA_HOME");

  ASSERT_FALSE(folders.empty());
  EXPECT_EQ(folders.front(), fs::canonical(target / "include"));
}

}  // namespace
}  // namespace shapetune::impl
