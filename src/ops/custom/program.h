// Turns a user's source and one setting into what the compiler is given.
#pragma once

#include "core/recipe.h"
#include "ops/custom/source_files.h"

namespace shapetune::impl::custom {

class Program {
 public:
  /// `file` must outlive it. `sources` may have only a hash, if that came from a pack.
  Program(const KernelFile& file, const SourceFiles& sources);

  /// Changes with the source, and with whatever in the kernel file changes the code or what was checked of
  /// it.
  const std::string& hash() const { return hash_; }

  KernelSource kernel(const EntrySpec& entry, const Variables& variables, int arch) const;

 private:
  const KernelFile& file_;
  std::vector<int> macros_;  // indices of names
  std::shared_ptr<const UserCode> code_;
  std::string hash_;
};

/// `blur.yaml:3: the source ... does not exist`
std::string missing_source_message(const KernelFile& file);

}  // namespace shapetune::impl::custom
