// The files of kernels_jit/, embedded at build time, and the translation unit for one kernel.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/embedded_file.h"
#include "core/recipe.h"

namespace shapetune::impl {

/// Defined by generated code.
std::span<const EmbeddedFile> kernel_files();
/// Each builtin.cu as a fatbin, under the source's name.
std::span<const EmbeddedFile> builtin_images();

/// The few lines that include the kernel's file and instantiate it.
std::string translation_unit(const KernelSource& kernel);

/// Hashes of a set of kernel files. Comments and spacing do not count, so tidying a file costs no tuning.
class SourceHashes {
 public:
  explicit SourceHashes(std::span<const EmbeddedFile> files = kernel_files()) : files_(files) {}

  /// Changes with anything that changes the kernel's code: its Config, its file, or what that includes.
  std::string of_kernel(const KernelSource& kernel) const;
  /// Changes with anything that changes what a Recipe runs: its kernels, grids, arguments and workspace.
  std::string of_recipe(const Recipe& recipe) const;

 private:
  std::span<const EmbeddedFile> files_;
};

}  // namespace shapetune::impl
