// Copies evenly spaced rows on the calling thread, in the way that suits their width.
#pragma once

#include <cstddef>
#include <cstdint>

namespace shapetune::impl::copy {

enum class Stores {
  cached,
  streaming,  // whole lines go straight to memory, without being read first
};

struct Rows {
  std::byte* dst;
  const std::byte* src;
  std::int64_t width;
  std::int64_t count;
  std::int64_t dst_pitch;
  std::int64_t src_pitch;

  /// The rows from `first` on.
  Rows from(std::int64_t first) const {
    return {dst + first * dst_pitch, src + first * src_pitch, width, count - first, dst_pitch, src_pitch};
  }
};

/// Writes nothing but the rows. It may read the gaps between rows that lie within 16 bytes of each other.
void copy_rows(const Rows& rows, Stores stores);

/// Call it after streaming stores, before telling another thread or the GPU that they are done.
void finish_stores();

}  // namespace shapetune::impl::copy
