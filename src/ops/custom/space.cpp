// A space with many valid settings is sampled by drawing. Any other is walked one parameter at a time, and
// each condition is tested as soon as its last parameter is set, which cuts off whole branches.
#include "ops/custom/space.h"

#include <bit>
#include <random>
#include <set>

namespace shapetune::impl::custom {
namespace {

/// An expression whose value must lie in a range.
struct Limit {
  const Expression* expression;
  std::int64_t least;
  std::int64_t most;
  bool is_condition = false;  // any value but zero will do instead

  bool admits(std::int64_t value) const {
    return is_condition ? value != 0 : value >= least && value <= most;
  }
};

class Space {
 public:
  Space(const KernelFile& file, const Variables& sizes, const GpuLimits& gpu, std::size_t most)
      : file_(file), variables_(sizes), most_(most), limits_by_depth_(file.parameters.size() + 1) {
    const EntrySpec& kernel = file.kernel;
    for (const Expression& condition : file.conditions) limits_.push_back({&condition, 0, 0, true});
    for (const Expression& extent : kernel.block)
      limits_.push_back({&extent, 1, &extent - kernel.block.data() < 2 ? max_threads : 64});
    if (kernel.shared_bytes) limits_.push_back({&*kernel.shared_bytes, 0, gpu.shared_bytes_per_block});
    for (const Expression& extent : kernel.grid)
      limits_.push_back({&extent, 1, &extent == kernel.grid.data() ? INT32_MAX : UINT16_MAX});
    for (const Limit& limit : limits_) limits_by_depth_[depth_of(*limit.expression)].push_back(limit);
    for (const Expression& extent : kernel.block) block_depth_ = std::max(block_depth_, depth_of(extent));
  }

  std::vector<Family::Values> list() {
    double settings = 1;
    for (const ParameterSpec& parameter : file_.parameters)
      settings *= static_cast<double>(parameter.values.size());
    if (settings > static_cast<double>(draws_for_each * most_) && draw()) return std::move(kept_);
    walk(0, false);
    return std::move(kept_);
  }

 private:
  static constexpr std::int64_t max_threads = 1024;
  static constexpr std::size_t draws_for_each = 32;

  /// How many parameters must be set for it to have a value.
  std::size_t depth_of(const Expression& expression) const {
    return std::max(static_cast<int>(std::bit_width(expression.names_used())) - file_.size_count, 0);
  }

  Family::Values setting() const {
    const auto* first = variables_.data() + file_.size_count;
    return {first, first + file_.parameters.size()};
  }

  /// In the file's order, so that one `require` can guard the arithmetic of whatever follows it.
  bool is_valid() const {
    const auto holds = [&](const Limit& limit) { return limit.admits((*limit.expression)(variables_)); };
    return std::ranges::all_of(limits_, holds) &&
           extents_of(file_.kernel.block, variables_).count() <= max_threads;
  }

  /// False if too few of the draws are valid.
  bool draw() {
    std::set<Family::Values> found;
    for (std::size_t draws = 0; draws < draws_for_each * most_ && found.size() < most_; ++draws) {
      std::int64_t* variable = variables_.data() + file_.size_count;
      for (const ParameterSpec& parameter : file_.parameters)
        *variable++ = parameter.values[random_() % parameter.values.size()];
      if (is_valid()) found.insert(setting());
    }
    if (found.size() == most_) kept_.assign(found.begin(), found.end());
    return !kept_.empty();
  }

  /// `is_unsure` if some limit had no value. That is an error only if the limits before it all hold.
  void walk(std::size_t depth, bool is_unsure) {
    for (const Limit& limit : limits_by_depth_[depth]) {
      const std::optional<std::int64_t> value = limit.expression->try_evaluate(variables_);
      if (!value) {
        is_unsure = true;
      } else if (!is_unsure && !limit.admits(*value)) {
        return;
      }
    }
    if (depth == block_depth_ && !is_unsure &&
        extents_of(file_.kernel.block, variables_).count() > max_threads)
      return;
    if (depth == file_.parameters.size()) {
      if (!is_unsure || is_valid()) keep();
      return;
    }
    for (const int value : file_.parameters[depth].values) {
      variables_[file_.size_count + depth] = value;
      walk(depth + 1, is_unsure);
    }
  }

  /// Reservoir sampling.
  void keep() {
    if (++seen_ <= most_) return kept_.push_back(setting());
    if (const std::size_t place = random_() % seen_; place < most_) kept_[place] = setting();
  }

  const KernelFile& file_;
  Variables variables_;
  std::size_t most_;
  std::vector<Limit> limits_;
  std::vector<std::vector<Limit>> limits_by_depth_;
  std::size_t block_depth_ = 0;
  std::mt19937_64 random_;
  std::size_t seen_ = 0;
  std::vector<Family::Values> kept_;
};

}  // namespace

Variables with_default(const KernelFile& file, Variables sizes) {
  std::ranges::transform(file.parameters, sizes.begin() + file.size_count, &ParameterSpec::default_value);
  return sizes;
}

const Expression* broken_condition(const KernelFile& file, const Variables& variables) {
  for (const Expression& condition : file.conditions) {
    if (condition(variables) == 0) return &condition;
  }
  return nullptr;
}

Dim3 extents_of(const std::vector<Expression>& expressions, const Variables& variables) {
  const auto extent = [&](std::size_t dim) {
    return dim < expressions.size() ? expressions[dim](variables) : 1;
  };
  return {extent(0), extent(1), extent(2)};
}

std::vector<Family::Values> valid_settings(const KernelFile& file, const Variables& sizes,
                                           const GpuLimits& gpu, std::size_t most) {
  return Space(file, sizes, gpu, most).list();
}

}  // namespace shapetune::impl::custom
