// The fastest vendor calls for a Problem: what `bench` compares with.
#pragma once

#include <vector>

#include "measure/workbench.h"

namespace shapetune::impl {

/// Probes every vendor Choice and gives the best two, since a probe cannot settle a near tie. Empty if the
/// operation has no vendor, or none takes this Problem.
std::vector<Contender> fastest_vendors(const Problem& problem, Workbench& workbench, Planner& planner);

}  // namespace shapetune::impl
