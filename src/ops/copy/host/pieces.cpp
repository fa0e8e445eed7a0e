// Sizes the pieces of a host copy, and walks the rows of one.
#include "ops/copy/host/pieces.h"
#include <algorithm>
#include <atomic>
#include <bit>
#include "core/arithmetic.h"

namespace shapetune::impl::copy {
namespace {

/// `count` rows from row number `first`, along the axis `along`.
Rows rows_at(const Layout& layout, Origin dst, Origin src, std::int64_t first, std::int64_t count,
             const Axis& along) {
  for (auto axis = layout.axes.rbegin(); axis != layout.axes.rend(); ++axis) {
    dst += first % axis->extent * axis->dst;
    src += first % axis->extent * axis->src;
    first /= axis->extent;
  }
  return {reinterpret_cast<std::byte*>(dst),
          reinterpret_cast<const std::byte*>(src),
          layout.width,
          count,
          along.dst,
          along.src};
}

/// A short innermost axis would spend its time starting loops, so the axis around it goes inside instead.
/// Returns how many rows it copied, from `first` up to `last`.
std::int64_t copy_crosswise(const Layout& layout, Origin dst, Origin src, std::int64_t first,
                            std::int64_t last) {
  constexpr std::int64_t short_axis = 16, narrow_row = 64, batch = 256;
  const Axis inner = layout.inner();
  if (layout.rank() < 2 || inner.extent > short_axis || layout.width > narrow_row ||
      first % inner.extent != 0) {
    return 0;
  }
  const Axis& outer = layout.axes[layout.rank() - 2];
  const std::int64_t count =
      std::min({batch, (last - first) / inner.extent, outer.extent - first / inner.extent % outer.extent});
  if (count <= inner.extent) return 0;
  for (std::int64_t index = 0; index < inner.extent; ++index) {
    copy_rows(rows_at(layout, dst, src, first + index, count, outer), Stores::cached);
  }
  return count * inner.extent;
}

/// Walks `order`, which may have the Layout's axes split and reordered, in pieces sized for `layout`.
void copy_in_pieces(const Layout& layout, const Layout& order, Origin dst, Origin src, Stores stores,
                    ThreadTeam team) {
  constexpr std::int64_t any_size = std::int64_t{1} << 30;
  const Pieces pieces = cut_into_pieces(layout, team.helpers, any_size);
  const std::int64_t total = order.bytes();
  std::atomic<std::int64_t> next = 0;
  const std::function<void()> work = [&] {
    for (std::int64_t begin = 0; (begin = next.fetch_add(pieces.bytes)) < total;) {
      copy_range(order, dst, src, begin, std::min(total, begin + pieces.bytes), stores);
    }
  };
  team.pool->run(pieces.helpers, work, work);
}

}  // namespace

double host_effort(const Layout& layout) {
  constexpr std::int64_t line = 64, row_overhead = 4;
  return std::max({line_bytes(layout, &Axis::dst, line), line_bytes(layout, &Axis::src, line),
                   static_cast<double>(layout.rows()) * row_overhead});
}

Pieces cut_into_pieces(const Layout& layout, int helpers, std::int64_t max_bytes) {
  // A piece takes tens of microseconds: long enough to hide claiming it, short enough to even out the end.
  constexpr double least_effort = 32 << 10, most_effort = 256 << 10, effort_a_helper = 128 << 10;
  constexpr std::int64_t least_bytes = 256;
  const double effort = host_effort(layout);
  helpers = static_cast<int>(std::clamp<double>(effort / effort_a_helper - 1, 0, helpers));
  const double piece_effort = std::clamp(effort / (8 * (helpers + 1)), least_effort, most_effort);
  const auto ideal = static_cast<std::uint64_t>(piece_effort / effort * static_cast<double>(layout.bytes()));
  const std::int64_t bytes =
      std::min(max_bytes, std::max(least_bytes, static_cast<std::int64_t>(std::bit_floor(ideal))));
  return {bytes, ceil_div(layout.bytes(), bytes), helpers};
}

void copy_range(const Layout& layout, Origin dst, Origin src, std::int64_t begin, std::int64_t end,
                Stores stores) {
  const std::int64_t width = layout.width;
  const Axis inner = layout.inner();
  while (begin < end) {
    const std::int64_t row = begin / width, column = begin % width;
    if (column != 0 || end - begin < width) {
      Rows part = rows_at(layout, dst + column, src + column, row, 1, inner);
      part.width = std::min(width - column, end - begin);
      copy_rows(part, stores);
      begin += part.width;
    } else if (const std::int64_t crossed = copy_crosswise(layout, dst, src, row, end / width)) {
      begin += crossed * width;
    } else {
      const std::int64_t count = std::min(end / width - row, inner.extent - row % inner.extent);
      copy_rows(rows_at(layout, dst, src, row, count, inner), stores);
      begin += count * width;
    }
  }
  finish_stores();
}

void copy_on_host(const Layout& layout, std::byte* dst, const std::byte* src, Stores stores,
                  ThreadTeam team) {
  constexpr std::int64_t strip = 64, narrow_row = 64;
  const int crossing = crossing_axis(layout);
  if (crossing < 0 || layout.width >= narrow_row) {
    return copy_in_pieces(layout, layout, origin_of(dst), origin_of(src), stores, team);
  }
  // A strip of the innermost axis is taken all along the crossing one, while its source lines are cached.
  const Axis x = layout.inner(), y = layout.axes[crossing];
  Layout order = layout;
  order.axes.pop_back();
  order.axes.erase(order.axes.begin() + crossing);
  const std::size_t outer = order.axes.size();
  const std::int64_t whole = x.extent / strip * strip;
  for (const auto& [first, strips, length] : {std::tuple(std::int64_t{0}, whole / strip, strip),
                                              std::tuple(whole, std::int64_t{1}, x.extent - whole)}) {
    if (strips * length == 0) continue;
    order.axes.resize(outer);
    order.axes.insert(order.axes.end(), {{strips, strip * x.dst, strip * x.src}, y, {length, x.dst, x.src}});
    copy_in_pieces(layout, order, origin_of(dst + first * x.dst), origin_of(src + first * x.src),
                   Stores::cached, team);
  }
}

}  // namespace shapetune::impl::copy
