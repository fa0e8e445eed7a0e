// The search that filters on tensor cores, and ranks what is left exactly.
#include "ops/pairwise/families/lists.h"
#include "ops/pairwise/prebuilt/rule.h"
#include "ops/pairwise/tensor/parts.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_filter;
namespace rerank = kernels::pairwise_rerank;
using kernel::tile;
using kernels::Scalar;
using std::int64_t;

constexpr int64_t most_band_bytes = 128 << 20, most_passes = 4096;

KernelSource filter_source(Scalar input, bool is_prepared, int arch) {
  // With both sides prepared, f64 needs no kernel of its own.
  return tensor_source("filter", {input == Scalar::f64 ? Scalar::f32 : input, arch == 90, is_prepared},
                       kernel::threads, 2);
}
KernelSource rerank_source(Scalar input) {
  return tensor_source("rerank", {input}, rerank::max_threads, input == Scalar::f64 ? 1 : 2);
}

/// The sizes that follow from a Choice, and the time of each kernel.
class Filtering {
 public:
  Filtering(const Pairing& p, bool is_prepared, int tiles_in_run, const GpuLimits& gpu)
      : p_(p),
        gpu_(gpu),
        is_prepared_(is_prepared),
        tiles_in_run_(tiles_in_run),
        slabs_(ceil_div(p.k, kernel::slab_k)),
        tiles_n_(ceil_div(p.n, tile)),
        rows_(std::min<int64_t>(p.m, tile)) {
    if (tiles_in_run == 1 && halves_runs()) groups_in_run_ /= 2;
  }

  int64_t runs() const {
    return ceil_div(tiles_n_ * kernel::groups_in_tile, groups_in_run_) * kernel::runs_in_tile;
  }
  int run_length() const { return groups_in_run_ * kernel::group_length; }
  int64_t all_bands() const { return p_.entries() * ceil_div(p_.m, tile); }
  int64_t tile_bytes() const { return slabs_ * kernel::slab_bytes; }
  int64_t tiles_of_b() const { return is_prepared_ ? p_.entries() * tiles_n_ : 0; }
  bool is_resident() const { return slabs_ <= (is_prepared_ || p_.input.bytes == 2 ? kernel::stages : 1); }
  bool prepares_a() const { return is_prepared_ && !(is_resident() && p_.input.bytes == 2); }
  int64_t run_bytes() const { return rows_ * runs() * int64_t{sizeof(kernel::Run)}; }
  int64_t band_bytes() const { return run_bytes() + (prepares_a() ? tile_bytes() : 0); }
  int64_t passes() const {
    return ceil_div(all_bands(), std::max<int64_t>(most_band_bytes / band_bytes(), 1));
  }
  /// In one pass.
  int64_t bands() const { return ceil_div(all_bands(), passes()); }

  const char* why_not() const {
    if (!is_prepared_ && p_.input == f64) return "raw rows of f64 would not fit in shared memory";
    if (runs() < 2 * p_.count) return "a query would have too few runs";
    if (tiles_of_b() * tile_bytes() > max_prepared_bytes) return "b would take more than 256 MiB in f16";
    if (band_bytes() > most_band_bytes) return "a tile's runs would take more than 128 MiB";
    return passes() > most_passes ? "it would take too many launches" : nullptr;
  }

  int64_t split_length(int64_t splits) const { return round_up(ceil_div(tiles_n_, splits), tiles_in_run_); }

  kernel::Search search() const {
    const int64_t queries = bands() * rows_, length = run_length();
    const int buckets = power_of_two_for(std::min<int64_t>(4 * p_.count, runs()), 4096);
    const bool is_by_lane = p_.count == 1 && runs() <= 32 && queries >= 0x4000;
    const bool stages_rows = is_by_lane && have_whole_vectors() && !normalises(p_.metric.kind) &&
                             p_.k * p_.input.bytes >= kernel::slab_row_bytes;
    return {.groups_in_run = groups_in_run_,
            .runs = static_cast<int>(runs()),
            .buckets = buckets,
            .capacity = std::max({buckets, 2 * rerank_threads(), 256}),
            .queue_length = buckets + 256,
            .budget = static_cast<int>(p_.n / 8 + 16 * p_.count + 2 * length),
            .queries_in_block = static_cast<short>(is_by_lane ? warp_size : 1),
            .stages_rows = stages_rows};
  }

  /// Enough for the neighbours, and more while the queries alone would not fill the card.
  int rerank_threads() const {
    const int64_t spare = int64_t{gpu_.sm_count} * 1024 / (bands() * rows_);
    const int64_t useful = std::max<int64_t>(runs() / 8, run_length() + p_.count);
    return std::max(warp_size, power_of_two_for(std::max<int64_t>(p_.count, std::min(spare / 2, useful)),
                                                rerank::max_threads));
  }

  double filter_us(int64_t bands, int64_t length) const {
    const SlabCost a = slab_cost(p_, slot_a, rows_, gpu_), b = slab_cost(p_, slot_b, tile, gpu_);
    const auto slabs = static_cast<double>(slabs_), tiles = static_cast<double>(std::min(length, tiles_n_));
    const double height = rows_ > tile / 2 ? tile : tile / 2;
    double cycles = height * tile * static_cast<double>(round_up(p_.k, 32)) /
                    hardware::multiply_adds_per_cycle(Work::Unit::tensor_f16, gpu_) *
                    (is_resident() || !is_prepared_ ? 1.1 : 1.35);
    double latency = 300 * slabs;
    if (!is_prepared_) {
      const bool are_plain = p_.input == f16 && !normalises(p_.metric.kind) &&
                             p_.metric.kind != MetricKind::dot && have_whole_vectors();
      cycles += slabs * (b.cycles + (is_resident() ? 0 : a.cycles)) * (are_plain ? 0.65 : 1);
      latency += slabs * (has_whole_vectors(p_, slot_b) && p_.input.bytes == 2 ? 300 : b.latency);
    }
    cycles += height * (6.5 + 5.2 / groups_in_run_);
    const double loads = is_resident() && !prepares_a() ? slabs : 0;
    const double share = static_cast<double>(bands) / static_cast<double>(all_bands());
    return blocks_us(
        bands * ceil_div(tiles_n_, length), gpu_.resident_blocks(kernel::threads, kernel::shared_bytes, 128),
        tiles * cycles + loads * a.cycles, 3000 + tiles * latency + loads * a.latency,
        share * p_.bytes(slot_a) + p_.bytes(slot_b) / static_cast<double>(p_.entries() > 1 ? passes() : 1) +
            static_cast<double>(bands * run_bytes()),
        gpu_);
  }

  LaunchCost rerank_cost(int64_t bands) const {
    const kernel::Search s = search();
    const int threads = rerank_threads();
    const auto queries = static_cast<double>(bands * rows_), k = static_cast<double>(p_.k);
    // Two points within the bound, of which there are a few more than neighbours, may share a run.
    const bool is_exact = p_.input.bytes == 2 && !normalises(p_.metric.kind);
    const double within = p_.count * (is_exact ? 1.02 : 1.15), length = run_length();
    const double wholes = within * (within - 1) / 2 / s.runs;
    const double rounds = std::ceil(within / threads) + wholes * std::ceil(length / threads);
    const double per_round = k * (normalises(p_.metric.kind) ? 30 : 6) *
                             (p_.input == f64 ? f64_slots(gpu_) : 1) *
                             (has_whole_vectors(p_, slot_b) ? 1 : 1.3);
    const double reads = 1.0 * s.runs / threads, sorting = 15 * std::pow(std::log2(2 * s.buckets), 2) *
                                                           std::max(0.5 * s.buckets / threads, 1.0);
    const double turns = s.queries_in_block > 1 ? 1 + warp_size * (within - 1) : 1;
    return {.blocks = ceil_div(bands * rows_, s.queries_in_block),
            .threads = threads,
            .shared_bytes = rerank::shared_bytes(kernels::accumulator_of(scalar_of(p_.input)), s),
            .registers = 64,
            .slots = turns * (1400 + 16 * reads + sorting + rounds * per_round),
            .round_trips = turns * (10 + reads / 4 + rounds * k * p_.input.bytes / 100),
            .memory_bytes = static_cast<double>(bands * run_bytes()) + queries * k * p_.input.bytes,
            .cached_bytes = queries * (2.0 * s.runs * sizeof(kernel::Run) +
                                       4 * (within + wholes * length) * k * p_.input.bytes)};
  }

  /// The number of blocks that share a band for which the filter is fastest.
  int best_splits() const {
    std::pair best{HUGE_VAL, 1};
    const int64_t room = int64_t{2} * gpu_.sm_count;
    for (const int64_t blocks : {int64_t{1}, room / 2, room, 2 * room, 3 * room, 4 * room, 8 * room}) {
      const int64_t length = split_length(std::max<int64_t>(blocks / bands(), 1));
      best = std::min(best, {filter_us(bands(), length), static_cast<int>(ceil_div(tiles_n_, length))});
    }
    return best.second;
  }

  double us(int splits) const {
    const double pass = filter_us(bands(), split_length(splits)) + time_us(rerank_cost(bands()), gpu_);
    return static_cast<double>(passes()) * pass +
           (is_prepared_ ? prepare_us(p_, tiles_of_b() + (prepares_a() ? all_bands() : 0), 1, gpu_) : 0);
  }

 private:
  bool have_whole_vectors() const { return has_whole_vectors(p_, slot_a) && has_whole_vectors(p_, slot_b); }

  /// Runs of half a tile pay if so many neighbours share a run that its exact results outweigh more runs.
  bool halves_runs() const {
    const auto whole = static_cast<double>(runs());
    const double spared = 0.75 * p_.count * (p_.count - 1) / 2 / whole * run_length();
    return spared * static_cast<double>(p_.k + 30) > 5 * whole;
  }

  const Pairing& p_;
  const GpuLimits& gpu_;
  bool is_prepared_;
  int tiles_in_run_;
  int groups_in_run_ = tiles_in_run_ * kernel::groups_in_tile;
  int64_t slabs_, tiles_n_;
  int64_t rows_;  // of a band
};

/// Each valid setting with its time, the fastest first.
std::vector<std::pair<double, Family::Values>> rated_filters(const Pairing& p, const GpuLimits& gpu) {
  std::vector<std::pair<double, Family::Values>> rated;
  for (const bool is_prepared : {false, true}) {
    for (int tiles_in_run = 1; tiles_in_run <= kernel::max_run_tiles; tiles_in_run *= 2) {
      const Filtering filtering(p, is_prepared, tiles_in_run, gpu);
      if (filtering.why_not() != nullptr) continue;
      const int splits = filtering.best_splits();
      rated.push_back({filtering.us(splits), {is_prepared, tiles_in_run, splits}});
    }
  }
  std::ranges::sort(rated);
  return rated;
}

const char* why_no_filter(const Pairing& p, const GpuLimits& gpu) {
  if (const char* reason = why_no_search(p)) return reason;
  if (p.largest && p.metric.kind != MetricKind::dot) return "it does not find the farthest";
  if (p.k < least_filtered_k(p)) return "k is too short";
  return why_no_tensor_cores(p, gpu);
}

class FilterFamily : public Family {
 public:
  FilterFamily()
      : Family("filter", {{"prepares", 0, 1},
                          {"tiles_in_run", 1, kernel::max_run_tiles, powers_of_two},
                          {"splits", 1, UINT16_MAX}}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int arch) const override {
    if (arch < 80) return {};
    std::vector<KernelSource> kernels;
    for (const Scalar input : float_types) {
      kernels.insert(kernels.end(),
                     {frame_source(input), prepare_source(input), filter_source(input, false, arch),
                      filter_source(input, true, arch), rerank_source(input)});
    }
    return kernels;
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits& gpu) const override {
    return why_no_filter(pairing_of(problem), gpu);
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    std::vector<Values> all;
    for (const auto& [us, values] : rated_filters(pairing_of(problem), gpu)) all.push_back(values);
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const bool is_prepared = choice["prepares"] != 0;
    const Filtering filtering(p, is_prepared, choice["tiles_in_run"], gpu);
    if (const char* reason = filtering.why_not()) {
      lowering.error = reason;
      return;
    }
    // Its kernel must be the same on every card of an architecture.
    const std::optional<RatedTile> exact = best_tile(p, typical_gpu(gpu.arch));
    if (!lowering.require(exact.has_value(), "no exact search could follow it")) return;
    const Grid exact_grid = block_of(p, exact->tile).grid;

    lowering.order = sequential_order(p);
    const Scalar input = scalar_of(p.input);
    // A centre makes 16-bit coordinates inexact, so it has to gain much.
    TensorArgs args = start_tensor_launches(launches, exact_grid.splits > 1 ? list_bytes(p, exact_grid) : 0,
                                            p.input.bytes == 2 && !normalises(p.metric.kind) ? 32 : 2);
    const int64_t bands = filtering.bands(), length_bytes = tile * int64_t{sizeof(float)};
    args.search = filtering.search();
    args.parts = 1;
    args.is_resident = filtering.is_resident();
    args.grid.split_length = filtering.split_length(choice["splits"]);
    args.grid.splits = ceil_div(args.grid.tiles_n, args.grid.split_length);
    args.at.doubts = reserve(lowering, p.entries() * p.m);
    args.at.slabs_a = reserve(lowering, filtering.prepares_a() ? bands * filtering.tile_bytes() : 0);
    args.at.slabs_b = reserve(lowering, filtering.tiles_of_b() * filtering.tile_bytes());
    args.at.lengths_a = reserve(lowering, bands * length_bytes);
    args.at.lengths_b = reserve(lowering, filtering.tiles_of_b() * length_bytes);
    args.at.runs = reserve(lowering, bands * filtering.run_bytes());

    for (int64_t first = 0; first < filtering.all_bands(); first += bands) {
      const auto count = static_cast<int>(std::min(bands, filtering.all_bands() - first));
      args.search.first_band = first;
      args.search.bands = filtering.prepares_a() ? count : 0;
      if (const int64_t tiles = args.search.bands + (first == 0 ? filtering.tiles_of_b() : 0))
        add_prepare(launches, tiles, args);
      args.search.bands = count;
      lowering.add(launch_of(filter_source(input, is_prepared, gpu.arch), {count, args.grid.splits},
                             kernel::threads, kernel::shared_bytes, args),
                   filtering.filter_us(count, args.grid.split_length));
      launches.add(rerank_source(input), filtering.rerank_cost(count), args);
    }
    add_prebuilt(launches, exact->tile, args.at.doubts);
  }
};

}  // namespace

const Family& filter_family() { return family_instance<FilterFamily>(); }

std::optional<RatedChoice> quick_filter(const Pairing& p, const GpuLimits& gpu) {
  if (why_no_filter(p, gpu) != nullptr) return std::nullopt;
  const auto rated = rated_filters(p, gpu);
  if (rated.empty()) return std::nullopt;
  constexpr double other_launches_us = 7;
  return RatedChoice{filter_family().choice(rated.front().second), rated.front().first + other_launches_us};
}

}  // namespace shapetune::impl::pairwise
