// Deals groups out to launches, and says which calls are worth taking from cuBLAS.
#include "ops/mixed/grouped.h"

#include "core/arithmetic.h"
#include "ops/mixed/problem.h"

namespace shapetune::impl::mixed {
namespace {

std::int64_t tiles_of_each(const Group& group) {
  constexpr std::int64_t tile = kernels::mixed::tile;
  return ceil_div(group.product.m, tile) * ceil_div(group.product.n, tile);
}

}  // namespace

double tiles_of(std::span<const Group> groups) {
  double tiles = 0;
  for (const Group& group : groups)
    tiles += static_cast<double>(group.count) * static_cast<double>(tiles_of_each(group));
  return tiles;
}

Recipe grouped_recipe(std::span<const Group> groups, DType input, DType output, bool uses_mma) {
  constexpr int warps = 2, kib = 8;
  kernels::mixed_groups::Args args{.settings = settings_of(input, output, kib), .lead = 1024};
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

// The limits were measured on an H200, by benchmarks/compare_mixed.cpp.
const char* why_not_faster(std::span<const Group> groups, DType input, const GpuLimits& gpu) {
  if (input.bytes < f32.bytes) return "no gain was measured for a grouped call in 16 bits";
  const int largest = suits_mma(input, gpu) ? 128 : kernels::mixed::tile;
  std::int64_t products = 0;
  for (const Group& group : groups) {
    if (std::max({group.product.m, group.product.n, group.product.k}) > largest)
      return "a group has matrices that are large enough for cuBLAS";
    products += group.count;
  }
  // Each further launch costs what cuBLAS needs for so many products.
  constexpr std::int64_t products_for_a_launch = 1200;
  const std::int64_t launches = ceil_div(std::ssize(groups), kernels::mixed_groups::max_groups);
  return (launches - 1) * products_for_a_launch > products ? "there are too many groups with few products"
                                                           : nullptr;
}

}  // namespace shapetune::impl::mixed
