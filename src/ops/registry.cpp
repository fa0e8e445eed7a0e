// Names each Operation once.
#include "ops/registry.h"

#include "ops/copy/operation.h"
#include "ops/custom/operation.h"
#include "ops/gemm/operation.h"
#include "ops/mixed/problem.h"
#include "ops/pairwise/operation.h"
#include "ops/sums/operation.h"

namespace shapetune::impl {

Registry& registry() {
  // Never destroyed, since shapes are recorded while the process exits.
  static auto* const instance = [] {
    auto* all = new Registry{&gemm::operation(), &copy::operation(), &pairwise::operation(),
                             &custom::operation(), &mixed::operation()};
    for (const sums::Form form : sums::forms) all->add(sums::operation(form));
    return all;
  }();
  return *instance;
}

}  // namespace shapetune::impl
