// The table of built-in metrics, and the public Metric on top of it.
#include "ops/pairwise/metric.h"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <vector>

#include "core/hash.h"
#include "core/names.h"
#include "ops/pairwise/expression.h"

namespace shapetune {
namespace impl::pairwise {
namespace {

struct Row {
  std::string_view name;
  std::string_view scipy_name;  // where that differs
  int map_cost;
  int finish_cost;
};

// In the order of MetricKind.
constexpr std::array<Row, static_cast<int>(MetricKind::custom_max) + 1> table{{
    {"dot", "", 1, 0},
    {"diff_sum", "", 0, 8},
    {"l1", "cityblock", 2, 0},
    {"l2", "euclidean", 2, 7},
    {"sq_l2", "sqeuclidean", 2, 0},
    {"linf", "chebyshev", 2, 0},
    {"minkowski", "", 50, 80},
    {"minkowski", "", 3, 25},
    {"minkowski", "", 3, 25},
    {"cosine", "", 2, 3},
    {"correlation", "", 2, 3},
    {"canberra", "", 15, 0},
    {"bray_curtis", "braycurtis", 4, 10},
    {"hamming", "", 2, 20},
    {"jaccard", "", 3, 12},
    {"hellinger", "", 2, 10},
    {"jensen_shannon", "jensenshannon", 80, 20},
    {"kl", "", 16, 0},
    {"min_plus", "", 2, 0},
    {"max_plus", "", 2, 0},
    {"log_sum_exp", "", 16, 25},
    {"custom", "", 3, 0},
    {"custom", "", 3, 0},
    {"custom", "", 3, 0},
}};

const Row& row_of(MetricKind kind) { return table[static_cast<int>(kind)]; }

[[noreturn]] void refuse_name(std::string_view name) {
  std::vector<std::string_view> known;
  std::string list;
  for (const Row& row : table) {
    if (row.name == "custom" || (!known.empty() && known.back() == row.name)) continue;
    list += fmt::format("{}{}", known.empty() ? "" : ", ", row.name);
    if (!row.scipy_name.empty()) {
      list += fmt::format(" ({})", row.scipy_name);
      known.push_back(row.scipy_name);
    }
    known.push_back(row.name);
  }
  throw FieldError("metric", fmt::format("unknown metric \"{}\"{}; the known ones are {}", name,
                                         suggestion(name, known), list));
}

const Definition::Text& text_of(const Definition& definition) {
  if (definition.text) return *definition.text;
  throw Error(ErrorCode::unsupported,
              "a database holds only the hash of a custom metric: give the config that has its expressions");
}

}  // namespace

MetricKind custom_kind(Reduction reduction) {
  if (reduction == Reduction::sum) return MetricKind::custom_sum;
  return reduction == Reduction::min ? MetricKind::custom_min : MetricKind::custom_max;
}

Definition Definition::of(const Metric& metric) {
  return {static_cast<MetricKind>(metric.kind_), metric.p_, metric.text_ ? metric.id_ : 0, metric.text_};
}

Definition Definition::named(std::string_view name) {
  if (name == "minkowski") return minkowski(2);
  for (int kind = 0; kind < static_cast<int>(MetricKind::custom_sum) && !name.empty(); ++kind) {
    if (table[kind].name == name || table[kind].scipy_name == name) return {static_cast<MetricKind>(kind)};
  }
  refuse_name(name);
}

Definition Definition::minkowski(double p) {
  if (!(p > 0)) throw FieldError("p", fmt::format("minkowski needs p > 0, not {}", p));
  if (p == 1) return {MetricKind::l1};
  if (p == 2) return {MetricKind::l2};
  if (p == 3) return {MetricKind::minkowski_3, p};
  if (p == 4) return {MetricKind::minkowski_4, p};
  // k^(1/p) is then 1 in f64 for every k.
  if (p > 0x1p60) return {MetricKind::linf};
  return {MetricKind::minkowski, p};
}

Definition Definition::custom(std::string_view map, Reduction reduction, std::string_view finish) {
  const Expression mapping = check_expression("map", map, {"a", "b"});
  const Expression finishing = check_expression("finish", finish, {"x", "k"});
  const MetricKind kind = custom_kind(reduction);
  // The line marks make the compiler's messages name the user's text.
  std::string prelude = fmt::format(R"(#include "pairwise/custom_functions.cuh"
namespace shapetune::kernels::pairwise {{
template <class T> ST_DEVICE T custom_map(const T a, const T b) {{ return (
#line 1 "map"
{});}}
template <class T> ST_DEVICE T custom_finish(const T x, const T k) {{ return (
#line 1 "finish"
{});}}
}}
#line 1 "kernel.cu")",
                                    mapping.code, finishing.code);
  const std::uint64_t hash =
      hash64(fmt::format("{};{};{}", static_cast<int>(reduction), mapping.tokens, finishing.tokens));
  const int reducing_cost = reduction == Reduction::sum && mapping.is_product ? 0 : 1;
  return {kind, 0, hash,
          std::make_shared<const Text>(Text{std::string(map), std::string(finish), std::move(prelude),
                                            mapping.cost + reducing_cost, finishing.cost})};
}

Metric Definition::metric() const {
  if (is_custom()) return text_of(*this), Metric(static_cast<int>(kind), 0, hash, text);
  const std::uint64_t id = kind == MetricKind::minkowski
                               ? hash64({reinterpret_cast<const char*>(&p), sizeof p})
                               : static_cast<std::uint64_t>(kind) + 1;
  return {static_cast<int>(kind), p, id, nullptr};
}

std::string Definition::prelude() const { return is_custom() ? text_of(*this).prelude : ""; }

std::string_view Definition::name() const { return row_of(kind).name; }

bool Definition::is_symmetric() const {
  return kind != MetricKind::diff_sum && kind != MetricKind::kl && !is_custom();
}

int Definition::map_cost() const { return text ? text->map_cost : row_of(kind).map_cost; }
int Definition::finish_cost() const { return text ? text->finish_cost : row_of(kind).finish_cost; }

}  // namespace impl::pairwise

using impl::pairwise::Definition;
using impl::pairwise::MetricKind;

Metric Metric::named(std::string_view name) { return Definition::named(name).metric(); }
Metric Metric::minkowski(double p) { return Definition::minkowski(p).metric(); }
Metric Metric::custom(std::string_view map, Reduction reduction, std::string_view finish) {
  return Definition::custom(map, reduction, finish).metric();
}

Metric Metric::dot() { return Definition{MetricKind::dot}.metric(); }
Metric Metric::diff_sum() { return Definition{MetricKind::diff_sum}.metric(); }
Metric Metric::l1() { return Definition{MetricKind::l1}.metric(); }
Metric Metric::l2() { return Definition{MetricKind::l2}.metric(); }
Metric Metric::sq_l2() { return Definition{MetricKind::sq_l2}.metric(); }
Metric Metric::linf() { return Definition{MetricKind::linf}.metric(); }
Metric Metric::cosine() { return Definition{MetricKind::cosine}.metric(); }
Metric Metric::correlation() { return Definition{MetricKind::correlation}.metric(); }
Metric Metric::canberra() { return Definition{MetricKind::canberra}.metric(); }
Metric Metric::bray_curtis() { return Definition{MetricKind::bray_curtis}.metric(); }
Metric Metric::hamming() { return Definition{MetricKind::hamming}.metric(); }
Metric Metric::jaccard() { return Definition{MetricKind::jaccard}.metric(); }
Metric Metric::hellinger() { return Definition{MetricKind::hellinger}.metric(); }
Metric Metric::jensen_shannon() { return Definition{MetricKind::jensen_shannon}.metric(); }
Metric Metric::kl() { return Definition{MetricKind::kl}.metric(); }
Metric Metric::min_plus() { return Definition{MetricKind::min_plus}.metric(); }
Metric Metric::max_plus() { return Definition{MetricKind::max_plus}.metric(); }
Metric Metric::log_sum_exp() { return Definition{MetricKind::log_sum_exp}.metric(); }

}  // namespace shapetune
