// Counts a product's bytes and arithmetic, and lists each architecture's data-sheet rates.
#include "ops/gemm/rates.h"

namespace shapetune::impl::gemm {

Work work_of(const Product& p) {
  Work work;
  const auto bytes = [&](const Matrix& matrix, std::int64_t rows, std::int64_t columns, DType dtype) {
    return static_cast<double>(p.distinct(matrix)) * static_cast<double>(matrix.row_stride == 0 ? 1 : rows) *
           static_cast<double>(matrix.column_stride == 0 ? 1 : columns) * dtype.bytes;
  };
  const auto read = [&](const Matrix& matrix, double count) {
    (matrix.memory == Memory::pinned ? work.upload_bytes : work.device_bytes) += count;
  };
  if (p.k > 0) read(p.a, bytes(p.a, p.m, p.k, p.in));
  if (p.k > 0 && !p.b_is_a) read(p.b, bytes(p.b, p.k, p.n, p.in));
  const double output = bytes(p.c, p.m, p.n, p.out);
  if (p.reads_c) read(p.c, output);
  (p.c.memory == Memory::pinned ? work.download_bytes : work.device_bytes) += output;

  // A symmetric product needs one triangle only.
  const double columns = p.is_gram() ? static_cast<double>(p.n + 1) / 2 : static_cast<double>(p.n);
  work.flops = 2 * static_cast<double>(p.matrices() * p.m) * columns * static_cast<double>(p.k);
  if (p.in == f32) work.unit = p.precision == Precision::tf32 ? Work::Unit::tensor_tf32 : Work::Unit::f32;
  if (p.in == f64) work.unit = Work::Unit::tensor_f64;
  if (p.in.bytes == 2) work.unit = Work::Unit::tensor_f16;
  return work;
}

double Rates::of(Work::Unit unit) const {
  switch (unit) {
    case Work::Unit::f32: return f32;
    case Work::Unit::f64: return f64;
    case Work::Unit::tensor_f64: return tensor_f64;
    case Work::Unit::tensor_tf32: return tensor_tf32;
    case Work::Unit::tensor_f16: return tensor_f16;
  }
  return f32;
}

Rates rates_of(const GpuLimits& gpu) {
  if (gpu.arch < 80) return {5, 64, 2, 2, 64, 512};
  if (gpu.arch == 80) return {9, 64, 32, 64, 512, 1024};
  if (gpu.arch == 90) return {13, 128, 64, 128, 1024, 2048};
  if (gpu.arch == 100) return {27, 128, 64, 64, 2048, 4096};
  return {5, 128, 2, 2, 128, 256};
}

double memory_us(const Product& product, const GpuLimits& gpu) {
  constexpr double bus_bytes_per_us = 25e3;
  const Work work = work_of(product);
  return work.device_bytes / (rates_of(gpu).memory_bytes * gpu.sm_count * cycles_per_us) +
         (work.upload_bytes + work.download_bytes) / bus_bytes_per_us;
}

}  // namespace shapetune::impl::gemm
