// Whether to take a call from a caller who would otherwise make the vendor's call itself. Needs no GPU.
#pragma once

#include "dispatch/advisor.h"

namespace shapetune::impl {

/// Nothing if the advised Choice is ours and expected to beat the vendor.
std::optional<std::string> why_leave_to_vendor(const Problem& problem, const Advice& advice,
                                               const GpuLimits& gpu);

}  // namespace shapetune::impl
