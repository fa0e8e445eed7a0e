// Counts bank conflicts and sectors.
#include "ops/gemm/banks.h"

#include <algorithm>

namespace shapetune::impl::gemm {
namespace {

using kernels::warp_size;

bool lanes_pair_up(const WarpOffsets& offsets, int partner) {
  for (int lane = 0; lane < warp_size; ++lane) {
    if (offsets[lane] != offsets[lane ^ partner]) return false;
  }
  return true;
}

}  // namespace

int bank_cycles(const WarpOffsets& offsets, int bytes) {
  // A cycle serves 128 bytes of requests, or twice that if neighbouring lanes ask for the same.
  const int unit = std::max(bytes, 4), shift = __builtin_ctz(unit), banks = 128 / unit;
  const bool paired = unit > 4 && (lanes_pair_up(offsets, 1) || lanes_pair_up(offsets, 2));
  const int together = paired ? 2 * banks : banks;

  int cycles = 0;
  for (int first = 0; first < warp_size; first += together) {
    std::array<std::array<int, warp_size>, warp_size> asked;
    std::array<int, warp_size> counts{};
    int deepest = 0;
    for (int lane = first; lane < first + together; ++lane) {
      const int address = offsets[lane] >> shift, bank = address & (banks - 1);
      int* const end = asked[bank].data() + counts[bank];
      if (std::find(asked[bank].data(), end, address) != end) continue;
      *end = address;
      deepest = std::max(deepest, ++counts[bank]);
    }
    cycles += deepest;
  }
  return cycles;
}

int units_touched(const WarpOffsets& offsets, int bytes) {
  WarpOffsets touched;
  std::transform(offsets.begin(), offsets.end(), touched.begin(),
                 [bytes](int offset) { return offset / bytes; });
  std::sort(touched.begin(), touched.end());
  return static_cast<int>(std::unique(touched.begin(), touched.end()) - touched.begin());
}

}  // namespace shapetune::impl::gemm
