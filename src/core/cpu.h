// The share of the host's processors that this process may use.
#pragma once

#include <string>

namespace shapetune::impl {

/// The smaller of the affinity mask and the cgroup's quota, and at least 1.
int usable_cores();

/// `AMD EPYC 7R13, 16 cores`: what a copy through host threads was measured on.
std::string host_description();

}  // namespace shapetune::impl
