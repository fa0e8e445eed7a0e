// Finds the checkout, the build folder and scratch space.
#include "support/paths.h"

#include <cstdlib>
#include <stdexcept>

namespace shapetune::impl {

namespace fs = std::filesystem;

fs::path build_path(std::string_view relative) {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / relative;
}

fs::path source_path(std::string_view relative) {
  const fs::path bundled = build_path("tests/source");
  return (fs::exists(bundled) ? bundled : fs::path(SHAPETUNE_SOURCE_DIR)) / relative;
}

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::temp_directory_path() / "shapetune-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace shapetune::impl
