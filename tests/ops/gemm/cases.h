// Calls with known answers, which the host runner and the GPU tier put to every way of running a product.
#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <limits>

#include "core/choice.h"
#include "measure/machine.h"
#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {

struct Way {
  std::string name;
  Machine& machine;
  /// False if it does not take this call.
  std::function<bool(const TensorView&, const ConstTensorView&, const ConstTensorView&, const MatmulOptions&)>
      matmul;
};

/// A Way that runs the first Choice that `list` gives for the call's Problem.
inline Way way_of(const std::string& family, Machine& machine,
                  const std::function<std::vector<Choice>(const Problem&)>& list,
                  const std::function<void(const Problem&, const Choice&, const Buffers&)>& run) {
  return {family, machine,
          [=](const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
              const MatmulOptions& options) {
            const Call call =
                canonical_call(std::array<ConstTensorView, 3>{out, a, b}, attributes_of(widened(options)));
            if (!call.problem) return true;
            const std::vector<Choice> choices = list(*call.problem);
            if (choices.empty()) return false;
            const Pointers given{out.data(), const_cast<void*>(a.data()), const_cast<void*>(b.data())};
            Buffers buffers{{options.alpha, options.beta}};
            for (const int slot : {slot_out, slot_a, slot_b})
              buffers.operands[slot] = call.binding.apply(given, slot);
            run(*call.problem, choices.front(), buffers);
            return true;
          }};
}

template <class T>
class Array {
 public:
  Array(Machine& machine, const std::vector<T>& values)
      : machine_(machine),
        size_(values.size()),
        memory_(machine.allocate(size_ * sizeof(T) + 1, Memory::device)) {
    machine.write(data(), values.data(), size_ * sizeof(T));
  }
  T* data() const { return reinterpret_cast<T*>(memory_.get()); }
  std::vector<T> read() const {
    std::vector<T> values(size_);
    machine_.read(values.data(), data(), size_ * sizeof(T));
    return values;
  }

 private:
  Machine& machine_;
  std::size_t size_;
  std::shared_ptr<std::byte> memory_;
};

using Floats = std::vector<float>;
inline constexpr float poison = std::numeric_limits<float>::quiet_NaN();
// Large enough for every family to take.
inline constexpr int side = 17, square = side * side;

inline void check_empty_k(const Way& way, std::int64_t n) {
  const Array<float> none(way.machine, {});
  const TensorView a(none.data(), {10, 1, 0}), b(none.data(), {10, 0, n});
  const Array<float> poisoned(way.machine, Floats(10 * n, poison)), kept(way.machine, Floats(10 * n, 7));
  if (!way.matmul({poisoned.data(), {10, 1, n}}, a, b, {})) return;
  EXPECT_EQ(poisoned.read(), Floats(10 * n, 0)) << way.name;
  ASSERT_TRUE(way.matmul({kept.data(), {10, 1, n}}, a, b, {.beta = 1}));
  EXPECT_EQ(kept.read(), Floats(10 * n, 7)) << way.name;
}

inline void check_empty_output(const Way& way) {
  const Array<float> in(way.machine, Floats(8, 1)), out(way.machine, Floats(8, 7));
  for (const Dims& d : {Dims{0, 2, 2}, Dims{2, 0, 2}, Dims{2, 2, 0}}) {
    EXPECT_TRUE(way.matmul({out.data(), d}, {in.data(), {d[0], d[1], 2}}, {in.data(), {d[0], 2, d[2]}}, {}));
  }
  EXPECT_EQ(out.read(), Floats(8, 7)) << way.name;
}

inline void check_zero_alpha_reads_no_input(const Way& way) {
  const Array<float> in(way.machine, Floats(square, poison)), out(way.machine, Floats(square, 3));
  const TensorView x(in.data(), {side, side});
  if (!way.matmul({out.data(), {side, side}}, x, x, {.alpha = 0, .beta = 2})) return;
  EXPECT_EQ(out.read(), Floats(square, 6)) << way.name;
}

/// The output starts as NaN too, which beta = 0 must not read.
inline void check_nan_stays_in_its_matrix(const Way& way) {
  Floats x(5 * square, 1), y(5 * square, 2);
  std::fill_n(x.begin() + square, square, poison);
  std::fill_n(y.begin() + 3 * square, square, std::numeric_limits<float>::infinity());
  const Array<float> a(way.machine, x), b(way.machine, y), out(way.machine, Floats(5 * square, poison));
  const Dims extents{5, side, side};
  ASSERT_TRUE(way.matmul({out.data(), extents}, {a.data(), extents}, {b.data(), extents}, {}));

  Floats expected(5 * square, 2 * side);
  std::fill_n(expected.begin() + square, square, poison);
  std::fill_n(expected.begin() + 3 * square, square, std::numeric_limits<float>::infinity());
  EXPECT_THAT(out.read(), testing::Pointwise(testing::NanSensitiveFloatEq(), expected)) << way.name;
}

/// TF32 would round 1024.5. `layout` has a bit for the transposition of each operand.
inline void check_full_precision(const Way& way, int n, int layout) {
  Floats identity(n * n, 0);
  for (int i = 0; i < n; ++i) identity[i * n + i] = 1;
  const Array<float> a(way.machine, Floats(n * n, 1024.5F)), b(way.machine, identity),
      out(way.machine, Floats(n * n, poison));
  const auto view = [&](const Array<float>& array, int bit) {
    const TensorView plain(array.data(), {n, n});
    return (layout & bit) != 0 ? plain.transposed() : plain;
  };
  if (!way.matmul(view(out, 1), view(a, 2), view(b, 4), {})) return;
  EXPECT_EQ(out.read(), Floats(n * n, 1024.5F)) << way.name << " in layout " << layout;
}

/// A22 -= A21 * A12, as in a blocked factorisation.
inline void check_blocks_of_one_array(const Way& way) {
  constexpr int n = 2 * side + 3;
  Floats values(n * n);
  for (int i = 0; i < n * n; ++i) values[i] = static_cast<float>(i * 7 % 11 - 5);
  const Array<float> array(way.machine, values);
  const TensorView all(array.data(), {n, n}), lower = all.slice(0, side, n);
  if (!way.matmul(lower.slice(1, side, n), lower.slice(1, 0, side), all.slice(0, 0, side).slice(1, side, n),
                  {.alpha = -1, .beta = 1})) {
    return;
  }
  for (int i = side; i < n; ++i) {
    for (int j = side; j < n; ++j) {
      for (int k = 0; k < side; ++k) values[i * n + j] -= values[i * n + k] * values[k * n + j];
    }
  }
  EXPECT_EQ(array.read(), values) << way.name;
}

/// A column-major output makes the canonical call swap its inputs.
inline void check_column_major_output(const Way& way) {
  constexpr int m = side + 2;
  Floats x(m * side), y(square), expected(m * side, 0);
  for (int i = 0; i < m * side; ++i) x[i] = static_cast<float>(i % 13);
  for (int i = 0; i < square; ++i) y[i] = static_cast<float>(i % 5 - 2);
  for (int i = 0; i < m * square; ++i) {
    const int row = i / square, column = i / side % side, k = i % side;
    expected[column * m + row] += x[row * side + k] * y[k * side + column];
  }
  const Array<float> a(way.machine, x), b(way.machine, y), out(way.machine, Floats(m * side, poison));
  if (!way.matmul({out.data(), {m, side}, {1, m}}, {a.data(), {m, side}}, {b.data(), {side, side}}, {}))
    return;
  EXPECT_EQ(out.read(), expected) << way.name;
}

}  // namespace shapetune::impl::gemm
