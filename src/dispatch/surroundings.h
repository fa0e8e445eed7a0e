// What an entry's times depend on today, and whether that has changed since it was measured.
#pragma once

#include <string>

#include "core/problem.h"
#include "store/database.h"

namespace shapetune::impl {

/// Needs no GPU. Whatever is missing here (a driver, NVRTC, cuBLAS) is left empty. Loads NVRTC, and cuBLAS
/// if the Problem's operation can use it.
Surroundings current_surroundings(const Problem& problem);

/// `driver 580.65 -> 580.95, kernel sources`; empty if the entry is fresh. What `now` leaves empty cannot be
/// compared, and does not count.
std::string what_changed(const Surroundings& stored, const Surroundings& now);

/// Whether an operand is in host memory, so that the host's processors and memory affect the time.
bool host_takes_part(const Problem& problem);

}  // namespace shapetune::impl
