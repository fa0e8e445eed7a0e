// Users' own kernels: the Operation of each kernel file, and the one that loads them.
#pragma once

#include "core/user_kernel.h"
#include "ops/custom/families.h"
#include "ops/custom/problem.h"

namespace shapetune::impl::custom {

inline constexpr std::string_view op_name = "custom";

const KernelLoader& operation();

/// What a KernelOperation's base class is made from.
struct KernelParts {
  KernelParts(KernelFile described, SourceFiles read);
  KernelParts(const KernelParts&) = delete;
  KernelParts& operator=(const KernelParts&) = delete;

  const KernelFile file;
  const SourceFiles sources;  // with no paths if the source is missing, and then no hash unless a pack had it
  const Program program;
  const std::vector<std::unique_ptr<const Family>> owned_families;
  std::vector<std::string> size_keys;  // each size's name in a config
  std::vector<KeySpec> key_specs;
  std::vector<OperandSpec> arrays;
};

class KernelOperation : public KernelParts, public UserKernel {
 public:
  /// These give one object for equal files, and throw Error. The source need not exist.
  static const KernelOperation& from_file(const std::filesystem::path& path);
  static const KernelOperation& from_pack(std::string_view packed);

  std::span<const OperandSpec> signature(std::size_t) const override { return arrays; }
  /// `attributes` holds some of the sizes.
  Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const override;
  Problem parse(const Fields& fields) const override;
  std::vector<Operand> operands(const Problem& problem) const override;
  Work work(const Problem& problem) const override;
  Reference reference(const Problem& problem, Pattern) const override;
  Scalars scalars_for_timing(const Problem& problem) const override;
  Choice general_choice(const Problem&) const override { return {std::string(default_family)}; }
  double distance(const Problem& x, const Problem& y) const override;

  const std::string& kernel_name() const override { return file.name; }
  std::vector<std::filesystem::path> files() const override;
  std::string packed() const override;
  bool has_source() const override { return !sources.paths.empty(); }
  const KernelOperation& with_source_of(std::string_view packed) const override;
  bool suits_any_size() const override { return file.any_size; }
  std::vector<Problem> ragged(const Problem& problem, const GpuLimits& gpu) const override;
  std::vector<Choice> neighbours(const Choice& choice) const override;
  std::vector<std::string> caveats(const Problem& problem) const override;

 private:
  KernelOperation(KernelFile described, SourceFiles read);
  static const KernelOperation& interned(KernelFile described, SourceFiles read);

  Problem problem_for(Sizes sizes) const;
};

}  // namespace shapetune::impl::custom
