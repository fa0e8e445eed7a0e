// Reads and writes the keys of a mixed batch, checks a call's views, and draws the tuner's table.
#include "ops/mixed/problem.h"

#include <fmt/core.h>

#include <random>

#include "core/arithmetic.h"
#include "core/names.h"

namespace shapetune::impl::mixed {
namespace {

using std::int64_t;

/// Unsorted, with each product's matrices after those of the one before.
std::vector<Row> drawn_table(const Summary& summary) {
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): a Problem has one table
  const auto size = [&] { return summary.sizes.at(random() % summary.sizes.size()); };
  std::vector<Row> table;
  int64_t a = 0, b = 0, out = 0;
  const int64_t blocks = ceil_div(summary.count, summary.per_block);
  for (int64_t index = 0; index < summary.count; ++index) {
    Row row = index < blocks ? Row{.m = size(), .n = size(), .out = out} : table[random() % blocks];
    row.k = size(), row.a = a, row.b = b;
    a += row.m * row.k, b += row.k * row.n, out += row.m * row.n;
    table.push_back(row);
  }
  return table;
}

Summary read_summary(const Fields& fields) {
  const auto positive = [&](std::string_view key, int64_t value) {
    if (value >= 1 && value <= INT32_MAX) return value;
    throw FieldError(key, fmt::format("\"{}\" must be from 1 to 2^31 - 1", key));
  };
  std::array<int64_t, max_summarised_size + 1> histogram{};
  const Integers sizes = fields.integers("sizes");
  if (sizes.empty()) throw FieldError("sizes", "\"sizes\" is empty");
  for (const int64_t size : sizes) ++histogram.at(std::min(positive("sizes", size), max_summarised_size));
  return Summary::of(positive("count", fields.integer("count")),
                     positive("per_block", fields.integer("per_block", 1)), histogram);
}

Problem problem_from(const Fields& fields, DType input, DType output) {
  check_float_types(input, output, "out");
  const Mixture mixture{
      read_summary(fields),       input, output, fields.flag("trans_a"), fields.flag("trans_b"),
      fields.real("beta", 0) != 0};
  Fields stored = attributes_of(mixture.summary, mixture.trans_a, mixture.trans_b, mixture.reads_out);
  if (input != f32) stored.set("dtype", name_of(input));
  if (output != input) stored.set("out_dtype", name_of(output));
  return {operation(), mixture, stored};
}

}  // namespace

const Schedule& Mixture::example() const {
  Example& lazy = *lazy_example;
  std::call_once(lazy.is_made, [&] { lazy.schedule = std::make_unique<Schedule>(drawn_table(summary)); });
  return *lazy.schedule;
}

double Mixture::mean_size() const {
  return static_cast<double>(summary.sizes[0] + summary.sizes[1] + summary.sizes[2]) / 3;
}

double Mixture::tasks() const {
  double tiles = 0;
  for (const int64_t size : summary.sizes)
    tiles += static_cast<double>(ceil_div(size, kernels::mixed::tile)) / 3;
  return tiles * tiles * static_cast<double>(ceil_div(summary.count, summary.per_block));
}

Fields attributes_of(const Summary& summary, bool trans_a, bool trans_b, bool reads_out) {
  Fields fields{{"count", summary.count}, {"sizes", Integers(summary.sizes.begin(), summary.sizes.end())}};
  if (summary.per_block != 1) fields.set("per_block", summary.per_block);
  if (trans_a) fields.set("trans_a", true);
  if (trans_b) fields.set("trans_b", true);
  if (reads_out) fields.set("beta", int64_t{1});
  return fields;
}

std::span<const KeySpec> problem_keys() {
  using Kind = KeySpec::Kind;
  static constexpr KeySpec keys[] = {{"count", Kind::integer},     {"sizes", Kind::integers},
                                     {"per_block", Kind::integer}, {"dtype", Kind::word},
                                     {"out_dtype", Kind::word},    {"trans_a", Kind::flag},
                                     {"trans_b", Kind::flag},      {"beta", Kind::real}};
  return keys;
}

Problem parse_keys(const Fields& fields) {
  const DType input = read_dtype(fields, "dtype", f32);
  return problem_from(fields, input, read_dtype(fields, "out_dtype", input));
}

std::span<const OperandSpec> operand_specs() {
  static constexpr OperandSpec specs[] = {
      {"out", Role::output}, {"a", Role::input}, {"b", Role::input}, {"batch", Role::input}};
  return specs;
}

Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes) {
  for (const int slot : {slot_out, slot_a, slot_b}) {
    const ConstTensorView& view = views[slot];
    const auto refuse = [&](std::string_view why) {
      throw Error(ErrorCode::invalid_argument, fmt::format("{} {}", operand_specs()[slot].name, why));
    };
    if (view.rank() != 1 || (view.extent(0) > 1 && view.stride(0) != 1))
      refuse(fmt::format("has the extents {} and the strides {}, but must be flat and packed",
                         to_text(view.extents()), to_text(view.strides())));
    if (view.extent(0) > 0 && view.memory() == Memory::pageable)
      refuse("is in pageable host memory, which a kernel cannot reach; use device, pinned or managed memory");
    if (alignment_of(view.data()) < static_cast<int>(view.dtype().bytes))
      refuse(fmt::format("is not aligned to its {}-byte elements", view.dtype().bytes));
  }
  const DType input = views[slot_a].dtype();
  if (views[slot_b].dtype() != input) {
    throw Error(ErrorCode::invalid_argument, fmt::format("a is {} and b is {}: they must have one type",
                                                         name_of(input), name_of(views[slot_b].dtype())));
  }
  Problem problem = problem_from(attributes, input, views[slot_out].dtype());
  return views[slot_schedule].extent(0) == 0 ? Call{} : Call{std::move(problem)};
}

}  // namespace shapetune::impl::mixed
