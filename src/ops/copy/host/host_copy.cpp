// Shares a host copy among threads, in blocks that fit the caches if it transposes.
#include "ops/copy/host/host_copy.h"

#include <algorithm>
#include <atomic>

#include "ops/copy/host/pieces.h"

namespace shapetune::impl::copy {
namespace {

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
