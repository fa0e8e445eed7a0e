// A mixed batch's table, checked and arranged for the kernel.
#pragma once

#include <array>
#include <span>
#include <string>

#include "mixed/schedule.h"
#include "shapetune/mixed_batch.h"

namespace shapetune::impl::mixed {

using enum kernels::mixed::Slot;
using Row = MixedBatch::Product;

/// What decides which Choice suits a table. Tables that are alike in it share a database entry.
struct Summary {
  std::int64_t count = 1;                      // of products
  std::int64_t per_block = 1;                  // products for each block of the output
  std::array<std::int64_t, 3> sizes{1, 1, 1};  // a small, a middling and a large one among all the m, n and k

  /// Rounds the counts to one digit, and takes the sizes at 1/6, 1/2 and 5/6 of a histogram of them.
  static Summary of(std::int64_t count, std::int64_t per_block, std::span<const std::int64_t> histogram);
};

/// The last place of a histogram, which counts all larger sizes too.
inline constexpr std::int64_t max_summarised_size = 256;

struct Schedule {
  /// Throws Error, naming the row.
  explicit Schedule(std::span<const Row> table);

  /// How far the table goes into an operand, and the row that goes that far.
  struct Reach {
    std::int64_t elements = 0;
    std::int64_t row = 0;
  };

  std::string bytes;  // as kernels_jit/mixed/schedule.h lays them out; none if there is no Task
  std::int64_t tasks = 0;
  std::array<Reach, slot_schedule> reaches;  // by Slot
  Summary summary;
};

}  // namespace shapetune::impl::mixed
