// Plans the kernel for a batch of small sets.
#include <algorithm>
#include <numeric>

#include "ops/pairwise/families/launches.h"
#include "pairwise/sets.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_sets;

constexpr int max_set = 64;

bool is_flat(const Pairing& p, int slot) {
  const Placement& place = p.places[slot];
  return place.column == 1 && place.row == p.columns(slot) &&
         place.batch == packed_batch(p.extents(slot), place);
}

/// The widest store that a block's run of the output allows; 0 unless the output is one packed array.
int flat_width(const Pairing& p, int sets) {
  if (!is_flat(p, slot_out)) return 0;
  const int widest = std::min(p.places[slot_out].alignment / static_cast<int>(p.output.bytes), 4);
  return std::gcd(widest, sets * static_cast<int>(p.m * p.n));
}

/// For each number of threads along an extent, the shortest length that covers it.
std::vector<int> lengths_for(std::int64_t extent) {
  std::vector<int> lengths;
  for (const int most : {1, 2, 4, 6, 8}) lengths.push_back(static_cast<int>(even_tile(extent, most, 1)));
  lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
  return lengths;
}

/// The most lanes of a warp that put their Totals in one bank of shared memory.
int staging_conflicts(const kernel::Config& config) {
  std::array<int, kernels::warp_size> lanes_in_bank{};
  for (int lane = 0; lane < std::min(kernels::warp_size, config.sets * config.team()); ++lane) {
    const int row = lane / config.team() * config.m + lane % config.team() / config.threads_n() * config.rows;
    ++lanes_in_bank[(row * config.n + lane % config.threads_n()) % lanes_in_bank.size()];
  }
  return *std::max_element(lanes_in_bank.begin(), lanes_in_bank.end());
}

class SetsFamily : public Family {
 public:
  SetsFamily() : Family("sets", {{"sets", 1, 512}, {"rows", 1, 8}, {"columns", 1, 8}}, Kind::kernel, 30) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    if (p.searches()) return "it does not search";
    if (p.m > max_set || p.n > max_set) return "a set has more than 64 rows";
    return spec_of(p).fixed_k == kernels::pairwise::not_fixed ? "k is too long for shared memory" : nullptr;
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    std::vector<Values> all;
    for (const int rows : lengths_for(p.m)) {
      for (const int columns : lengths_for(p.n)) {
        if (!is_compact(p, rows * columns, 4)) continue;
        const std::int64_t team = ceil_div(p.m, rows) * ceil_div(p.n, columns);
        for (const int threads : {32, 64, 128, 256}) {
          // A multiple of four keeps each block's output aligned.
          const std::int64_t fitting = threads / team, sets = fitting > 4 ? fitting / 4 * 4 : fitting;
          all.push_back({static_cast<int>(std::min(sets, p.entries())), rows, columns});
        }
      }
    }
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const int sets = choice["sets"], rows = choice["rows"], columns = choice["columns"];
    const kernel::Config config{
        spec_of(p),         static_cast<int>(p.m), static_cast<int>(p.n), sets, rows, columns,
        is_flat(p, slot_a), is_flat(p, slot_b),    flat_width(p, sets)};
    const MetricCosts costs = costs_of(p, gpu);
    const double k = config.k(), per_thread = 1.0 * sets / config.threads();
    const auto loading = [&](int count, int width) {
      return per_thread * count * k * (10.0 / width + costs.prepare);
    };
    // The SM's four schedulers share one shared-memory port.
    const double reads = k / config.width() * (rows + columns);
    const double reducing =
        std::max(k * rows * columns * costs.map + reads, reads * (config.width() > 1 ? 12 : 5));
    const double storing = per_thread * config.m * config.n *
                           (costs.finish + (config.flat_width > 0 ? 8.0 / config.flat_width : 16));
    lowering.order = sequential_order(p);
    launches.add_summaries();
    launches.add(
        "sets", config,
        {.blocks = ceil_div(p.entries(), sets),
         .threads = config.threads(),
         .shared_bytes = config.shared_bytes(),
         .registers = registers_for(p, rows, columns),
         .slots = 60 + loading(config.m, config.spec.a.width) + loading(config.n, config.spec.b.width) +
                  reducing + (1 + 3 * staging_conflicts(config)) * rows * columns + storing,
         .round_trips = 1.5,
         .memory_bytes = costs.bytes()},
        Args{layout_of(p), {}});
  }
};

}  // namespace

const Family& sets_family() { return family_instance<SetsFamily>(); }

}  // namespace shapetune::impl::pairwise
