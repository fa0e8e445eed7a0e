// Checks `f`, and writes each expression as a function of plain numbers and as one of dual numbers.
#include "ops/sums/function.h"

#include <fmt/core.h>

#include "core/hash.h"
#include "ops/pairwise/problem.h"

namespace shapetune::impl::sums {
namespace {

using pairwise::check_expression;

/// The line marks make the compiler's messages name the user's text.
std::string definition(std::string_view space, std::string_view head, std::string_view key,
                       std::string_view code) {
  return fmt::format(R"(
#include "pairwise/custom_functions.cuh"
#include "sums/dual.cuh"
namespace shapetune::kernels::{} {{ template <class T> ST_DEVICE T {} {{ return (
#line 1 "{}"
{});}} }}
#line 1 "kernel.cu")",
                     space, head, key, code);
}

}  // namespace

Function Function::read(const Fields& fields) {
  const std::uint64_t stated = fields.has("f_hash") ? pairwise::read_hash(fields, "f_hash") : 0;
  if (!fields.has("f")) return {stated};
  const std::string given = fields.string("f");
  const pairwise::Expression checked = check_expression("f", given, {"x"});
  Function f;
  if (checked.tokens != "exp ( - x ) ")
    f = {hash64(checked.tokens), std::make_shared<const Text>(Text{given, checked})};
  if (stated != 0 && stated != f.hash)
    pairwise::refuse_key("f_hash", "belongs to another expression; leave it out");
  return f;
}

void Function::write(Fields& stored, Fields& unstored) const {
  if (is_custom()) stored.set("f_hash", pairwise::hash_field(hash));
  if (text) unstored.set("f", text->given);
}

std::string prelude_of(const pairwise::Definition& metric, const Function& f) {
  std::string prelude = metric.prelude();
  if (metric.is_custom()) {
    prelude += definition("autodiff", "dual_map(const T a, const T b)", "map",
                          check_expression("map", metric.text->map, {"a", "b"}).dual_code);
    prelude += definition("autodiff", "dual_finish(const T x, const T k)", "finish",
                          check_expression("finish", metric.text->finish, {"x", "k"}).dual_code);
  }
  if (!f.is_custom()) return prelude;
  if (!f.text) {
    throw Error(ErrorCode::unsupported,
                "a database holds only the hash of a custom f: give the config that has its expression");
  }
  return prelude + definition("pairwise", "custom_f(const T x)", "f", f.text->checked.code) +
         definition("autodiff", "dual_f(const T x)", "f", f.text->checked.dual_code);
}

}  // namespace shapetune::impl::sums
