// Names each Operation once.
#include "ops/operations.h"

#include "ops/copy/operation.h"
#include "ops/gemm/operation.h"
#include "ops/pairwise/operation.h"

namespace shapetune::impl {

Operations all_operations() {
  static const std::vector<const Operation*> operations{
      &gemm::operation(),
      &copy::operation(),
      &pairwise::operation(),
  };
  return operations;
}

}  // namespace shapetune::impl
