// The `copy` Operation.
#pragma once

#include "core/operation.h"

namespace shapetune::impl::copy {

const Operation& operation();

}  // namespace shapetune::impl::copy
