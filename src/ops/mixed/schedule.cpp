// Groups a table's products by their block of the output, and cuts the blocks into Tasks.
#include "ops/mixed/schedule.h"

#include <fmt/core.h>

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cstring>
#include <numeric>

#include "core/arithmetic.h"
#include "shapetune/error.h"

namespace shapetune::impl::mixed {
namespace {

namespace kernel = kernels::mixed;
using std::int64_t;

constexpr int64_t max_extent = INT32_MAX - kernel::tile, max_offset = int64_t{1} << 59;
/// A Task with more steps of k than this goes before the others, so that it does not end last.
constexpr int64_t long_depth = 128;

[[noreturn]] void refuse_row(int64_t row, std::string_view why) {
  throw Error(ErrorCode::invalid_argument, fmt::format("row {} of the table {}", row, why));
}

void check_row(const Row& row, int64_t number) {
  const int64_t values[] = {row.m, row.n, row.k, row.a, row.b, row.out};
  constexpr const char* names[] = {"m", "n", "k", "a", "b", "out"};
  for (int column = 0; column < 6; ++column) {
    const int64_t most = column < 3 ? max_extent : max_offset;
    if (values[column] >= 0 && values[column] <= most) continue;
    refuse_row(number,
               fmt::format("has {} = {}, which must be from 0 to {}", names[column], values[column], most));
  }
}

int64_t to_one_digit(int64_t count) {
  int64_t unit = 1;
  while (count / unit >= 10) unit *= 10;
  return std::max<int64_t>((count + unit / 2) / unit * unit, 1);
}

/// The products that name one block: a run of the sorted rows.
struct Block {
  int64_t begin;
  int64_t end;
  bool is_long;
};

/// Tasks run in the order of this number: the long ones first, and then by the size of the tile. Warps that
/// run together then share their instructions.
constexpr int turns = 1 + kernel::tile / 16 * (kernel::tile / 8);
int turn_of(const Block& block, const Row& row) {
  const auto steps = [](int64_t extent, int step) {
    return static_cast<int>(std::min<int64_t>(extent, kernel::tile) - 1) / step;
  };
  return block.is_long ? 0 : turns - 1 - (steps(row.m, 16) * (kernel::tile / 8) + steps(row.n, 8));
}

struct Place {
  int64_t out;
  int64_t row;
};

std::vector<Block> blocks_of(std::span<const Row> table, const std::vector<Place>& sorted) {
  std::vector<Block> blocks;
  blocks.reserve(sorted.size());
  int64_t depth = 0;
  for (int64_t index = 0; index < std::ssize(sorted); ++index) {
    const Row& row = table[sorted[index].row];
    const int64_t before = index > 0 ? sorted[index - 1].row : 0;
    const Row& last = table[before];
    if (index == 0 || row.out >= last.out + last.m * last.n) {
      blocks.push_back({index}), depth = 0;
    } else if (row.out != last.out || row.m != last.m || row.n != last.n) {
      refuse_row(sorted[index].row, fmt::format("has a {} x {} block at {} of out, which overlaps the {} x "
                                                "{} block of row {} at {} but is not the same",
                                                row.m, row.n, row.out, last.m, last.n, before, last.out));
    }
    depth += row.k;
    blocks.back().end = index + 1, blocks.back().is_long = depth > long_depth;
  }
  return blocks;
}

}  // namespace

Summary Summary::of(int64_t count, int64_t per_block, std::span<const int64_t> histogram) {
  Summary summary{to_one_digit(count), to_one_digit(per_block)};
  const int64_t total = std::accumulate(histogram.begin(), histogram.end(), int64_t{0});
  int64_t size = 0, below = histogram[0];
  for (int place = 0; place < 3; ++place) {
    while (6 * below < (2 * place + 1) * total) below += histogram[++size];
    summary.sizes.at(place) = std::max<int64_t>(size, 1);
  }
  // The tuner must be able to hold a table of this Summary, and its matrices.
  int64_t most = 10'000'000;
  while (most * summary.sizes[2] * summary.sizes[2] > INT32_MAX) most /= 10;
  summary.count = std::min(summary.count, most);
  return summary;
}

Schedule::Schedule(std::span<const Row> table) {
  std::vector<Place> sorted;
  sorted.reserve(table.size());
  std::array<int64_t, max_summarised_size + 1> histogram{};
  for (int64_t number = 0; number < std::ssize(table); ++number) {
    const Row& row = table[number];
    check_row(row, number);
    if (row.m == 0 || row.n == 0) continue;
    sorted.push_back({row.out, number});
    const auto reach = [&](int slot, int64_t offset, int64_t elements) {
      if (elements > 0 && offset + elements > reaches.at(slot).elements)
        reaches.at(slot) = {offset + elements, number};
    };
    reach(slot_out, row.out, row.m * row.n), reach(slot_a, row.a, row.m * row.k),
        reach(slot_b, row.b, row.k * row.n);
    for (const int64_t size : {row.m, row.n, row.k}) ++histogram.at(std::min(size, max_summarised_size));
  }
  if (sorted.empty()) return;
  // By offset and then by row, with no branch that a shuffled table would make the CPU mispredict.
  boost::sort::pdqsort_branchless(sorted.begin(), sorted.end(), [](const Place& x, const Place& y) {
    return x.out < y.out + (x.row < y.row ? 1 : 0);
  });
  const std::vector<Block> blocks = blocks_of(table, sorted);
  summary = Summary::of(std::ssize(sorted),
                        (std::ssize(sorted) + std::ssize(blocks) / 2) / std::ssize(blocks), histogram);

  std::array<int64_t, turns> next_task{};
  for (const Block& block : blocks) {
    const Row& row = table[sorted[block.begin].row];
    const int64_t tiles = ceil_div(row.m, kernel::tile) * ceil_div(row.n, kernel::tile);
    tasks += tiles, next_task.at(turn_of(block, row)) += tiles;
    if (tasks > INT32_MAX) refuse_row(sorted[block.begin].row, "takes the batch past 2^31 tiles of 32 x 32");
  }
  const std::size_t first_product = sizeof(kernel::Header) + tasks * sizeof(kernel::Task);
  bytes.resize(first_product + (sorted.size() - blocks.size()) * sizeof(kernel::Product));
  const auto put = [&]<class T>(std::size_t start, int64_t index, const T& value) {
    std::memcpy(bytes.data() + start + index * sizeof(T), &value, sizeof(T));
  };
  put(0, 0, kernel::Header{tasks, next_task[0]});
  std::exclusive_scan(next_task.begin(), next_task.end(), next_task.begin(), int64_t{0});
  int64_t next_product = 0;
  for (const Block& block : blocks) {
    const Row& row = table[sorted[block.begin].row];
    kernel::Task task{
        {row.a, row.b, row.k},  row.out, next_product, block.end - block.begin, static_cast<int>(row.m),
        static_cast<int>(row.n)};
    for (task.row = 0; task.row < task.m; task.row += kernel::tile) {
      for (task.column = 0; task.column < task.n; task.column += kernel::tile)
        put(sizeof(kernel::Header), next_task.at(turn_of(block, row))++, task);
    }
    for (int64_t index = block.begin + 1; index < block.end; ++index) {
      const Row& more = table[sorted[index].row];
      put(first_product, next_product++, kernel::Product{more.a, more.b, more.k});
    }
  }
}

}  // namespace shapetune::impl::mixed
