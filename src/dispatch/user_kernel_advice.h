// Which setting a user's kernel runs: one that was tuned for this source, or else its default.
#pragma once

#include "dispatch/advisor.h"

namespace shapetune::impl {

/// Advisor::advise for the Problem of a UserKernel, or for a stored one whose kernel file is not at hand.
void advise_user_kernel(std::span<const Index> indexes, const Problem& problem, const GpuLimits& gpu,
                        const std::function<bool(const Advice&)>& take,
                        std::vector<std::string>& passed_over);

}  // namespace shapetune::impl
