// MixedBatch and matmul_mixed.
#include <vector>

#include "python/operations.h"
#include "python/site.h"

namespace shapetune::python {
namespace {

/// Of an int32 or int64 table of [count, 6] on the host, with any strides.
template <class Integer>
std::vector<MixedBatch::Product> rows_of(const TensorView& table) {
  std::vector<MixedBatch::Product> rows(table.extent(0));
  const std::int64_t down = table.stride(0), across = table.stride(1);
  for (std::int64_t index = 0; index < std::ssize(rows); ++index) {
    const Integer* row = static_cast<const Integer*>(table.data()) + index * down;
    rows[index] = {row[0], row[across], row[2 * across], row[3 * across], row[4 * across], row[5 * across]};
  }
  return rows;
}

void make_batch(MixedBatch* batch, const Operand& table, bool trans_a, bool trans_b) {
  const nb::gil_scoped_release unlocked;
  new (batch) MixedBatch(
      table.view.dtype() == i32 ? rows_of<std::int32_t>(table.view) : rows_of<std::int64_t>(table.view),
      trans_a, trans_b);
}

void matmul_mixed(const Operand& out, const Operand& a, const Operand& b, const MixedBatch& batch,
                  double alpha, double beta, std::uintptr_t address) {
  Site{&a, &b, &out}.run(address, [&](Stream stream) {
    dispatcher().matmul_mixed(on_gpu(out), on_gpu(a), on_gpu(b), batch, stream, {alpha, beta});
  });
}

}  // namespace

void bind_mixed(nb::module_& module) {
  nb::class_<MixedBatch>(module, "MixedBatch").def("__init__", &make_batch);
  module.def("matmul_mixed", &matmul_mixed);
}

}  // namespace shapetune::python
