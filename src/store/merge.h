// Joins databases, with a result that does not depend on their order.
#pragma once

#include <vector>

#include "store/database.h"

namespace shapetune::impl {

/// Which of two entries for one Problem to keep: the deeper search, then the newer, then the faster, then
/// the one whose text sorts first. The order is total, so no tie is left to the order of the inputs.
bool supersedes(const Entry& x, const Entry& y);

/// One Database for each GPU model among the inputs, sorted by the model's name.
std::vector<Database> merge(std::vector<Database> databases);

}  // namespace shapetune::impl
