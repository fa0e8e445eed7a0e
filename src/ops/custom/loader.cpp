// The Operation `custom` of the Registry. Its own Problems are those of a database, where a kernel is only a
// name; they can be listed and merged, but not run.
#include <fmt/core.h>

#include <cmath>

#include "ops/custom/operation.h"

namespace shapetune::impl::custom {
namespace {

constexpr KeySpec loader_keys[] = {kernel_key};

class Loader : public KernelLoader {
 public:
  Loader() : KernelLoader(std::string(op_name), loader_keys, {}) {}

  const UserKernel& load(const std::filesystem::path& file) const override {
    const KernelOperation& kernel = KernelOperation::from_file(file);
    if (!kernel.has_source()) throw Error(ErrorCode::invalid_argument, missing_source_message(kernel.file));
    return kernel;
  }

  Problem parse(const Fields& fields) const override {
    std::map<std::string_view, std::int64_t> numbers;
    for (const Field& field : fields) {
      if (field.key != kernel_key.name) numbers[field.key] = fields.size(field.key);
    }
    Fields ordered{{std::string(kernel_key.name), fields.string(kernel_key.name)}};
    for (const auto& [key, value] : numbers) ordered.set(key, value);
    return {*this, nullptr, ordered};
  }

  std::string prelude(const Problem& problem) const override {
    throw Error(
        ErrorCode::invalid_argument,
        fmt::format("a database holds only the name of the kernel {}; give a config that has this shape",
                    problem.fields().string(kernel_key.name)));
  }

  std::span<const OperandSpec> signature(std::size_t) const override { return {}; }
  Call canonicalise(std::span<const ConstTensorView>, const Fields&) const override { return {}; }
  std::vector<Operand> operands(const Problem&) const override { return {}; }
  Work work(const Problem&) const override { return {}; }
  Reference reference(const Problem&, Pattern) const override { return {}; }
  Choice general_choice(const Problem&) const override { return {std::string(default_family)}; }
  double distance(const Problem&, const Problem&) const override { return HUGE_VAL; }
};

}  // namespace

const KernelLoader& operation() {
  static const auto* const loader = new Loader;  // never destroyed, since shapes are recorded at exit
  return *loader;
}

}  // namespace shapetune::impl::custom
