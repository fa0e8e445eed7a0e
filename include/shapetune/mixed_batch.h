// Matrix products of differing sizes, for Dispatcher::matmul_mixed. docs/mixed.md describes the call.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "shapetune/export.h"
#include "shapetune/standard_library.h"

namespace shapetune {

namespace impl {
class MixedCall;
}

/// Immutable and cheap to copy. Any number of threads and dispatchers may share it. Its first use on a GPU
/// copies it there, and waits for that. Keep it for as long as a captured graph uses it.
class SHAPETUNE_API MixedBatch {
 public:
  /// An m × k matrix times a k × n one. The offsets count elements, and each matrix is packed and row-major.
  struct Product {
    std::int64_t m, n, k;
    std::int64_t a, b, out;
  };

  /// With `trans_a`, each matrix of `a` is stored as k × m; with `trans_b`, each of `b` as n × k. It needs no
  /// GPU. Throws Error (invalid_argument), naming the row, for a negative number, or for blocks of `out` that
  /// overlap without being the same.
  MixedBatch(const Product* table, std::size_t count, bool trans_a = false, bool trans_b = false);
  explicit MixedBatch(const std::vector<Product>& table, bool trans_a = false, bool trans_b = false)
      : MixedBatch(table.data(), table.size(), trans_a, trans_b) {}

 private:
  friend class impl::MixedCall;
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace shapetune
