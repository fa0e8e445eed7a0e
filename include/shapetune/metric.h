// What a pairwise reduce computes for each pair of rows. docs/pairwise.md gives each formula.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "shapetune/export.h"
#include "shapetune/standard_library.h"

namespace shapetune {

namespace impl::pairwise {
struct Definition;
}

/// How a custom metric joins its terms. `min` and `max` give NaN if any term is NaN.
enum class Reduction { sum, min, max };

/// A value: cheap to copy, and safe to share among threads. Bad arguments throw Error (invalid_argument).
class SHAPETUNE_API Metric {
 public:
  /// A built-in metric by its name here or in SciPy; "minkowski" has p = 2. The error for an unknown name
  /// lists the known ones.
  static Metric named(std::string_view name);

  static Metric dot();
  static Metric diff_sum();
  static Metric l1();
  static Metric l2();
  static Metric sq_l2();
  static Metric linf();
  /// Any p > 0, infinity included.
  static Metric minkowski(double p);
  static Metric cosine();
  static Metric correlation();
  static Metric canberra();
  static Metric bray_curtis();
  static Metric hamming();
  static Metric jaccard();
  static Metric hellinger();
  static Metric jensen_shannon();
  static Metric kl();
  static Metric min_plus();
  static Metric max_plus();
  static Metric log_sum_exp();

  /// finish(reduction of map(a, b) over a pair's coordinates). `map` is a C++ expression in `a` and `b`, and
  /// `finish` one in the total `x` and the number of coordinates `k`:
  ///
  ///     Metric::custom("(a - b) * (a - b)", Reduction::sum, "sqrt(x / k)")
  ///
  /// Anything but an expression, and any unknown name, is refused here. Other mistakes throw Error (compile)
  /// at first use, with the compiler's message. Running it needs NVRTC or a cached kernel.
  static Metric custom(std::string_view map, Reduction reduction = Reduction::sum,
                       std::string_view finish = "x");

  /// Equal for metrics that compute the same function.
  friend bool operator==(const Metric& x, const Metric& y) { return x.id_ == y.id_; }
  friend bool operator!=(const Metric& x, const Metric& y) { return x.id_ != y.id_; }

 private:
  friend struct impl::pairwise::Definition;
  struct Text;

  Metric(int kind, double p, std::uint64_t id, std::shared_ptr<const Text> text)
      : kind_(kind), p_(p), id_(id), text_(std::move(text)) {}

  int kind_;
  double p_;
  std::uint64_t id_;
  std::shared_ptr<const Text> text_;
};

}  // namespace shapetune
