// What a kernel file says: format 1 of docs/own-kernels.md.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/operand.h"
#include "ops/custom/expression.h"
#include "ops/custom/value_type.h"

namespace shapetune::impl::custom {

inline constexpr std::size_t max_names = 64;
inline constexpr std::size_t max_block_bytes = 4096;
inline constexpr std::int64_t max_settings = 100'000'000;

/// What the names in expressions stand for: the sizes, then the parameters.
using Variables = std::array<std::int64_t, max_names>;

/// A value to tune with, which for an integer may depend on the sizes.
using Bound = std::variant<Number, Expression>;

struct ArgumentSpec {
  std::string name;
  int line = 0;
  ValueType type;

  // An array:
  std::optional<int> slot;
  std::vector<Expression> shape;
  Role role = Role::input;
  bool is_constant = false;  // it goes to a `__constant__`, and is no parameter of the kernel
  std::vector<Bound> fill;   // nothing, or the least and the greatest value
  std::filesystem::path fill_file;

  // A scalar:
  std::size_t offset = 0;   // in the call's block of scalars
  std::optional<int> size;  // the one that it passes
  struct Member {
    ValueType type;
    std::size_t offset;
    Bound value;
  };
  std::vector<Member> value;  // one for a number, any number for a struct

  bool is_array() const { return slot.has_value(); }
};

struct EntrySpec {
  std::string entry;
  int line = 0;
  std::vector<Expression> block;  // one to three
  std::vector<Expression> grid;
  std::optional<Expression> shared_bytes;
  bool is_cooperative = false;
};

struct ParameterSpec {
  std::vector<int> values;
  int default_value = 0;
};

struct KernelFile {
  std::filesystem::path path;
  std::string text;

  std::string name;
  std::filesystem::path source;
  int source_line = 0;
  std::vector<std::string> options;
  std::vector<std::filesystem::path> include_folders;  // from `-I` among the options

  std::vector<std::string> names;  // of the sizes, then of the parameters
  int size_count = 0;
  std::uint64_t constant_sizes = 0;  // a bit for each that the compiler is told
  std::vector<ParameterSpec> parameters;
  std::vector<Expression> conditions;

  std::vector<ArgumentSpec> arguments;
  std::size_t block_bytes = 0;  // of all the scalars
  EntrySpec kernel;
  std::optional<EntrySpec> reference;
  std::optional<Tolerance> tolerance;
  std::optional<Expression> flops;
  bool any_size = false;

  /// `blur.yaml:7`
  std::string origin(int line) const { return path.string() + ':' + std::to_string(line); }
};

/// Opens no file. Throws Error (invalid_argument) with the path, the line and the cause.
KernelFile parse_kernel_file(std::string text, const std::filesystem::path& path);

/// The identifiers in an `entry`, as views into it.
std::vector<std::string_view> identifiers_in(std::string_view entry);

}  // namespace shapetune::impl::custom
