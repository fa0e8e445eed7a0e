// Where tests find their files, in a build folder or in a bundle.
#pragma once

#include <filesystem>
#include <string_view>

namespace shapetune::impl {

/// `source_path("configs/shapes.yaml")`. A bundle carries configs/ only.
std::filesystem::path source_path(std::string_view relative);
/// `build_path("bin/autotune")`
std::filesystem::path build_path(std::string_view relative);

class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace shapetune::impl
