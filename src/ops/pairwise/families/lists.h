// What every search for nearest neighbours shares: blocks take shares of `b`, and their lists are merged.
#pragma once

#include "ops/pairwise/families/launches.h"

namespace shapetune::impl::pairwise {

inline constexpr double slots_per_offer = 40;

const char* why_no_search(const Pairing& pairing);
const char* why_no_short_lists(const Pairing& pairing);
/// For the searches that rank runs of points.
const char* why_no_runs(const Pairing& pairing);

bool has_long_lists(const Pairing& pairing);
/// What an insertion costs, as a multiple of one into a short list.
double offer_weight(const Pairing& pairing);

/// How often a list of the best `count` changes while `seen` values go by in random order.
double insertions(double count, double seen);

/// Blocks take `tile_m` queries and an equal share of `b`, in multiples of `unit` rows.
Grid search_grid(const Pairing& pairing, int tile_m, int unit, int splits);

double list_bytes(const Pairing& pairing, const Grid& grid);
LaunchCost merge_cost(const Pairing& pairing, const Grid& grid, bool of_runs);

}  // namespace shapetune::impl::pairwise
