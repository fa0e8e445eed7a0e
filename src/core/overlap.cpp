// Overlap as an equation: can bounded multiples of the strides add up to the gap between the views?
#include "core/overlap.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "core/arithmetic.h"
#include "core/operand.h"

namespace shapetune::impl {
namespace {

/// Decides whether a target is a sum of `step * count` terms with each count in [0, most].
class BoundedSum {
 public:
  void add(std::int64_t step, std::int64_t most) {
    if (step == 0 || most == 0) return;
    step = std::abs(step);
    for (int i = 0; i < size_; ++i) {
      if (terms_[i].step == step) {
        terms_[i].most += most;
        return;
      }
    }
    int place = size_++;
    for (; place > 0 && terms_[place - 1].step < step; --place) terms_[place] = terms_[place - 1];
    terms_[place] = {step, most};
  }

  bool reaches(std::int64_t target) {
    for (int i = size_ - 1; i >= 0; --i) {
      terms_[i].reach = terms_[i + 1].reach + terms_[i].step * terms_[i].most;
      terms_[i].divisor = std::gcd(terms_[i + 1].divisor, terms_[i].step);
    }
    return search(0, target);
  }

 private:
  struct Term {
    std::int64_t step = 0, most = 0;
    std::int64_t reach = 0, divisor = 0;  // of this term and all smaller ones together
  };

  // Largest step first: in any layout that nests, the smaller terms leave it one or two counts to try.
  bool search(int index, std::int64_t target) {
    if (target == 0) return true;
    const Term& term = terms_[index];
    if (target < 0 || target > term.reach || target % term.divisor != 0) return false;
    const std::int64_t beyond_rest = std::max<std::int64_t>(target - terms_[index + 1].reach, 0);
    const std::int64_t last = std::min(term.most, target / term.step);
    for (std::int64_t count = ceil_div(beyond_rest, term.step); count <= last && --steps_left_ > 0; ++count) {
      if (search(index + 1, target - count * term.step)) return true;
    }
    return false;
  }

  std::array<Term, 2 * max_rank + 2> terms_{};
  int size_ = 0;
  int steps_left_ = 1'000'000;
};

}  // namespace

bool overlap(const ConstTensorView& x, const ConstTensorView& y) {
  const ByteSpan x_span = span_of(x.extents(), x.strides(), x.dtype().bytes);
  const ByteSpan y_span = span_of(y.extents(), y.strides(), y.dtype().bytes);
  const auto gap = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(y.data()) -
                                             reinterpret_cast<std::uintptr_t>(x.data()));
  if (x_span.size() == 0 || y_span.size() == 0) return false;
  if (gap + y_span.end <= x_span.begin || x_span.end <= gap + y_span.begin) return false;

  // Walk up from the first byte of x and down from the last byte of y, and see whether the two can meet.
  BoundedSum sum;
  for (const ConstTensorView* view : {&x, &y}) {
    const std::int64_t bytes = view->dtype().bytes;
    sum.add(1, bytes - 1);
    for (int dim = 0; dim < view->rank(); ++dim) {
      if (view->extent(dim) > 1) sum.add(view->stride(dim) * bytes, view->extent(dim) - 1);
    }
  }
  return sum.reaches(gap + y_span.end - 1 - x_span.begin);
}

bool overlaps_itself(const Dims& extents, const Dims& strides) {
  if (span_of(extents, strides, 1).size() == 0) return false;
  // Two indices first differ in some dimension, say upwards; the later ones may then differ either way.
  for (int first = 0; first < extents.size(); ++first) {
    if (extents[first] < 2) continue;
    BoundedSum sum;
    sum.add(strides[first], extents[first] - 2);
    std::int64_t target = -std::abs(strides[first]);
    for (int dim = first + 1; dim < extents.size(); ++dim) {
      if (extents[dim] < 2) continue;
      sum.add(strides[dim], 2 * (extents[dim] - 1));
      target += std::abs(strides[dim]) * (extents[dim] - 1);
    }
    if (sum.reaches(target)) return true;
  }
  return false;
}

}  // namespace shapetune::impl
