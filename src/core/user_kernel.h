// What the other layers know of users' kernels, beyond what they know of every Operation.
#pragma once

#include <filesystem>

#include "core/operation.h"

namespace shapetune::impl {

/// Holds the path of the kernel file in a config, and the kernel's name in a database.
inline constexpr KeySpec kernel_key{"kernel", KeySpec::Kind::text};
/// Holds the path of a folder with values to tune with. It is never stored.
inline constexpr KeySpec inputs_key{"inputs", KeySpec::Kind::text};

/// The Operation that one kernel file describes. It lasts as long as the process. Its general Choice is the
/// file's default, which is also its vendor's.
class UserKernel : public Operation {
 public:
  /// A larger space is sampled: its family lists this many settings.
  static constexpr std::size_t max_listed = 16384;

  virtual const std::string& kernel_name() const = 0;
  /// The kernel file, then the source and the user's files that it includes.
  virtual std::vector<std::filesystem::path> files() const = 0;
  /// What a pack holds in place of those files, under the name `packed_kernel_name`.
  virtual std::string packed() const = 0;
  /// Without its source it runs only what a pack or the cache has, and cannot be tuned.
  virtual bool has_source() const = 0;
  /// This kernel file, for the source that a pack was made from.
  virtual const UserKernel& with_source_of(std::string_view packed) const = 0;

  /// Whether a setting that is right at one size may be run at others.
  virtual bool suits_any_size() const = 0;
  /// Sizes near the Problem's that tiles do not divide, on which to test that claim; none without it.
  virtual std::vector<Problem> ragged(const Problem& problem, const GpuLimits& gpu) const = 0;

  /// The settings that differ from this one in one parameter. Some may be invalid.
  virtual std::vector<Choice> neighbours(const Choice& choice) const = 0;

  /// What the user should know about how little the file lets the tuner check.
  virtual std::vector<std::string> caveats(const Problem& problem) const = 0;

 protected:
  using Operation::Operation;
};

/// The Operation `custom` of a Registry. It reads a stored Problem, in which any key may be a size, but has
/// no families: to run or judge a Choice takes the kernel's file.
class KernelLoader : public Operation {
 public:
  /// Throws Error with the file, the line and the cause.
  virtual const UserKernel& load(const std::filesystem::path& file) const = 0;

 protected:
  using Operation::Operation;
};

/// These give null for any other Operation.
inline const UserKernel* as_user_kernel(const Operation& operation) {
  return dynamic_cast<const UserKernel*>(&operation);
}
inline const KernelLoader* as_kernel_loader(const Operation& operation) {
  return dynamic_cast<const KernelLoader*>(&operation);
}

/// Whether it is either of those.
inline bool is_custom(const Operation& operation) {
  return as_user_kernel(operation) != nullptr || as_kernel_loader(operation) != nullptr;
}

/// A key of a stored Problem; nothing if the Operation has none of this name.
inline std::optional<KeySpec> stored_key(const Operation& operation, std::string_view name) {
  const auto key = std::ranges::find(operation.keys(), name, &KeySpec::name);
  if (key != operation.keys().end()) return *key;
  return as_kernel_loader(operation) ? std::optional(KeySpec{name, KeySpec::Kind::integer}) : std::nullopt;
}

/// Parses `Problem::config_fields`, and loads the kernel file that they may name. Fields from a database go
/// to `parse_problem`, which loads nothing.
inline Problem parse_config_fields(const Registry& operations, const Fields& fields) {
  const KernelLoader* loader = as_kernel_loader(operations.find(fields.string("op")));
  if (loader == nullptr) return parse_problem(operations, fields);
  return loader->load(fields.string(kernel_key.name)).parse(fields);
}

inline std::string packed_kernel_name(std::string_view kernel) {
  return "kernel file " + std::string(kernel);
}

}  // namespace shapetune::impl
