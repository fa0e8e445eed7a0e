// Joins databases, with a result that does not depend on their order.
#pragma once

#include <vector>

#include "store/database.h"

namespace shapetune::impl {

/// Which of two entries for one Problem to keep: the deeper search, then the newer, then the faster, then
/// the one whose text sorts first. The order is total, so no tie is left to the order of the inputs.
bool supersedes(const Entry& x, const Entry& y);

/// Whether their times can be compared, so that the depth of one's search says something of the other.
bool have_like_conditions(const Entry& x, const Entry& y);

/// Adds an entry that was stored after those of `database`. It replaces the one for its Problem, unless that
/// came from a deeper search under like conditions and its winner is not among the new entry's failures: a
/// tuner does not see what others store after it starts.
void apply_later(Database& database, Entry entry);

/// One Database for each GPU model among the inputs, sorted by the model's name.
std::vector<Database> merge(std::vector<Database> databases);

}  // namespace shapetune::impl
