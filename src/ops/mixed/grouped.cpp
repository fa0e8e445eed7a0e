// Deals groups out to launches, and says which calls are worth taking from cuBLAS.
#include "ops/mixed/grouped.h"

#include <cstdlib>

#include "core/arithmetic.h"
#include "ops/mixed/problem.h"

namespace shapetune::impl::mixed {
namespace {

std::int64_t tiles_of_each(const Group& group) {
  constexpr std::int64_t tile = kernels::mixed::tile;
  return ceil_div(group.product.m, tile) * ceil_div(group.product.n, tile);
}

int xp(const char* name, int otherwise) { return getenv(name) ? atoi(getenv(name)) : otherwise; }  // XP

}  // namespace

double tiles_of(std::span<const Group> groups) {
  double tiles = 0;
  for (const Group& group : groups)
    tiles += static_cast<double>(group.count) * static_cast<double>(tiles_of_each(group));
  return tiles;
}

Recipe grouped_recipe(std::span<const Group> groups, DType input, DType output, bool uses_mma) {
  const int warps = xp("XW", 2), kib = xp("XK", 8);
  uses_mma = uses_mma && xp("XM", 1);
  kernels::mixed_groups::Args args{.settings = settings_of(input, output, kib), .lead = xp("XL", 1024)};
  Recipe recipe;
  const auto flush = [&] {
    if (args.groups == 0) return;
    recipe.launches.push_back(launch_of(kernel_of(Listing::groups, input, uses_mma),
                                        {ceil_div(args.tasks, warps)}, warps * warp_size,
                                        uses_mma ? 0 : warps * kib * 1024, args));
    args.groups = args.tasks = 0;
  };
  std::int64_t matrices = 0;
  for (const Group& group : groups) {
    if (const std::int64_t tasks = group.count * tiles_of_each(group); tasks > 0) {
      auto& product = args.group[args.groups++] = group.product;
      product.first_matrix = matrices;
      product.first_task = args.tasks;
      if (product.k == 0) product.alpha = 0;  // its inputs may have no pointers
      args.tasks += static_cast<int>(tasks);
    }
    matrices += group.count;
    if (args.groups == kernels::mixed_groups::max_groups) flush();
  }
  flush();
  return recipe;
}

const char* why_not_faster(std::span<const Group> groups, DType input) {
  (void)input;
  for (const Group& group : groups)
    if (group.product.m > 1024) return "large";
  return nullptr;
}

}  // namespace shapetune::impl::mixed
