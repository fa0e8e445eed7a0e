// The Operations that the tuner, the store and the dispatcher are handed.
#pragma once

#include "core/operation.h"

namespace shapetune::impl {

/// The process's own. It starts with the built-in operations.
Registry& registry();

}  // namespace shapetune::impl
