// The families that are compiled for one metric, Form and set of outputs.
#include "ops/sums/families/passes.h"

namespace shapetune::impl::sums {
namespace {

/// Whether a thread's step over so many pairs is little enough code to compile quickly and stay in the cache.
bool is_compact(const Summation& sum, int pairs) {
  return pairwise::is_compact(sum.pairing(), pairs, 4) && pairs * sum.f.cost() <= 1100;
}

bool suits_tiled(const Summation& sum, int rows) {
  return rows == 1 ||
         (is_compact(sum, rows * kernels::sums_tiled::columns) && rows * sum.accumulator().bytes <= 32);
}

bool suits_points(const Summation& sum, int rows) {
  // A row and two sets of its sums must fit in registers.
  const std::int64_t held = (is_backward(sum.form) ? 3 : 1) * sum.k + 3 * sum.channels;
  return rows == 1 || (is_compact(sum, rows * 4) && rows * held * sum.accumulator().bytes <= 512);
}

class TiledFamily : public Family {
 public:
  TiledFamily() : Family("tiled", {{"rows", 1, 8, powers_of_two}, {"waves", 2, 32, powers_of_two}}) {}

 private:
  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    return suits_tiled(summation_of(problem), choice["rows"]);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Summation& sum = summation_of(problem);
    Passes{lowering, sum, gpu, choice["waves"], true}.add(kernels::sums_tiled::Config{
        fixed_variant(sum), choice["rows"], sum.form == Form::sum && sum.channels == 1});
  }
};

class PointsFamily : public Family {
 public:
  PointsFamily() : Family("points", {{"rows", 1, 8, powers_of_two}, {"waves", 2, 32, powers_of_two}}) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return has_short_rows(summation_of(problem)) ? nullptr : needs_short_rows;
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    return suits_points(summation_of(problem), choice["rows"]);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Summation& sum = summation_of(problem);
    const int rows = choice["rows"];
    int group = sum.form == Form::logsumexp || sum.input() == f64 ? 1 : std::min(32 / rows, 8);
    while (group > 1 && !is_compact(sum, rows * group)) group /= 2;
    Passes{lowering, sum, gpu, choice["waves"], true}.add(kernels::sums_points::Config{
        fixed_variant(sum), rows, static_cast<int>(sum.k), static_cast<int>(sum.channels), 1, group});
  }
};

}  // namespace

const Family& tiled_family() { return family_instance<TiledFamily>(); }
const Family& points_family() { return family_instance<PointsFamily>(); }

Choice custom_choice_for(const Summation& sum) {
  const bool is_short = has_short_rows(sum);
  int rows = 4;
  while (!(is_short ? suits_points : suits_tiled)(sum, rows)) rows /= 2;
  return (is_short ? points_family() : tiled_family()).choice({rows, quick_waves});
}

}  // namespace shapetune::impl::sums
