// The prebuilt family that finds both gradients of a matrix in one visit to each pair.
#include "sums/one_pass.h"

#include "ops/sums/families/passes.h"

namespace shapetune::impl::sums {
namespace {

namespace one_pass = kernels::sums_one_pass;
using std::int64_t;

constexpr std::array one_pass_metrics{MetricKind::l1, MetricKind::l2, MetricKind::sq_l2, MetricKind::cosine};

const char* why_not_one_pass(const Summation& sum) {
  if (sum.form != Form::pairwise_backward || sum.input() == f64 ||
      std::ranges::find(one_pass_metrics, sum.metric.kind) == one_pass_metrics.end())
    return "it takes the gradients of l1, l2, sq_l2 and cosine, with sums in f32";
  if (sum.metric.kind == MetricKind::l2 && !sum.has(slot_out)) return "it needs the matrix for l2";
  return sum.m > 0 && sum.n > 0 && sum.k > 0 ? nullptr : "there is no term";
}

KernelSource one_pass_source(MetricKind metric) {
  return kernel_source("sums/one_pass.cuh", "sums_one_pass", one_pass::Config{metric}, one_pass::threads,
                       one_pass::min_blocks);
}

/// The length of a split with which so many blocks for each split end soonest on `room` places.
int64_t best_split_length(int64_t other_rows, int64_t blocks, int64_t room, int64_t most_splits) {
  constexpr int64_t start = 3 * one_pass::tile_n;  // loading and storing the own rows costs as much as these
  int64_t best = 0, least = INT64_MAX;
  for (int64_t splits = 1; splits <= std::min(most_splits, 2 * ceil_div(room, blocks) + 2); ++splits) {
    const int64_t length = round_up(ceil_div(other_rows, splits), one_pass::tile_n);
    const int64_t time = ceil_div(blocks * ceil_div(other_rows, length), room) * (length + start);
    if (time < least) least = time, best = length;
  }
  return best;
}

class OnePassFamily : public Family {
 public:
  OnePassFamily() : Family("one_pass", {}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int) const override {
    std::vector<KernelSource> sources;
    std::ranges::transform(one_pass_metrics, std::back_inserter(sources), one_pass_source);
    return sources;
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return why_not_one_pass(summation_of(problem));
  }

  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Summation& sum = summation_of(problem);
    const bool own_is_a = sum.m >= std::min<int64_t>(sum.n, 4 * one_pass::tile_m);
    const int own_slot = own_is_a ? slot_grad_a : slot_grad_b,
              other_slot = own_is_a ? slot_grad_b : slot_grad_a;
    kernels::sums::Pass pass = pass_of(sum, own_is_a);
    pass.span = one_pass::span, pass.spans = ceil_div(sum.k, pass.span);

    // Each side's partial sums keep to 64 MiB, or to an eighth of what the matrix takes in f32.
    const double numbers = std::max(0x1p24, sum.pairs() / 8);
    const auto most_parts = [&](int slot, int64_t rows) {
      const double each = static_cast<double>(pass.layout.batch * rows) * static_cast<double>(sum.k);
      return sum.writes(slot) ? std::max<int64_t>(static_cast<int64_t>(numbers / each), 1) : INT32_MAX;
    };
    const int64_t band_rows =
        round_up(ceil_div(pass.own.rows, most_parts(other_slot, pass.other.rows)), one_pass::tile_m);
    const int64_t bands = ceil_div(pass.own.rows, band_rows), blocks = pass.layout.batch * pass.spans * bands;
    pass.split_length = best_split_length(pass.other.rows, blocks, one_pass::min_blocks * gpu.sm_count,
                                          most_parts(own_slot, pass.own.rows));
    pass.splits = ceil_div(pass.other.rows, pass.split_length);

    Steps steps(lowering, sum, gpu);
    std::ranges::fill(pass.partials, absent);
    if (sum.writes(own_slot))
      pass.partials[kernels::sums::to_coordinates] = steps.reserve_partials(own_slot, pass.splits);
    const int64_t other_partials =
        sum.writes(other_slot) ? steps.reserve_partials(other_slot, bands) : absent;
    const double tiles = static_cast<double>(ceil_div(band_rows, one_pass::tile_m)) *
                         static_cast<double>(pass.split_length) / one_pass::tile_n;
    const int terms = one_pass::tile_n * one_pass::rows * one_pass::length;
    steps.add(one_pass_source(sum.metric.kind),
              {.blocks = blocks * pass.splits,
               .threads = one_pass::threads,
               .shared_bytes = one_pass::shared_bytes,
               .registers = 128,
               .slots = 1000 + tiles * (terms * (sum.metric.kind == MetricKind::l1 ? 5 : 3) + 500),
               .round_trips = 3,
               .memory_bytes = sum.bytes(slot_grad_out) + sum.bytes(slot_out)},
              one_pass::Args{pass, band_rows, other_partials});
    steps.finish();
  }
};

}  // namespace

const Family& one_pass_family() { return family_instance<OnePassFamily>(); }

bool suits_one_pass(const Summation& sum) {
  const int64_t least_k = sum.writes(slot_grad_a) && sum.writes(slot_grad_b) ? 17 : 41;
  return why_not_one_pass(sum) == nullptr && sum.k >= least_k &&
         std::max(sum.m, sum.n) >= one_pass::tile_m / 2;
}

}  // namespace shapetune::impl::sums
