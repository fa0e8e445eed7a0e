// Names each Operation once.
#include "ops/operations.h"

#include "ops/copy/operation.h"

namespace shapetune::impl {

Operations all_operations() {
  static const std::vector<const Operation*> operations{
      &copy::operation(),
  };
  return operations;
}

}  // namespace shapetune::impl
