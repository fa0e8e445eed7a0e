// What an entry's times depend on today, and whether that has changed since it was measured.
#pragma once

#include <string>

#include "core/problem.h"
#include "jit/sources.h"
#include "store/database.h"

namespace shapetune::impl {

/// All but `kernels`. Needs no GPU: whatever is missing here (a driver, NVRTC, cuBLAS) is left empty. Loads
/// NVRTC, and cuBLAS if the Problem's operation can use it.
Provenance current_provenance(const Problem& problem);

/// The Provenance's `kernels` for these leaders. Empty if the Problem was stored without its user's
/// expression or kernel file.
std::string recipe_hashes(const Problem& problem, const std::vector<Ranked>& leaders, const GpuLimits& gpu,
                          const SourceHashes& sources = SourceHashes());

/// `driver 580.65 -> 580.95, kernel sources`; empty if the entry is fresh. What `now` leaves empty cannot be
/// compared, and does not count.
std::string what_changed(const Provenance& stored, const Provenance& now);

/// Whether an operand is in host memory, so that the host's processors and memory affect the time.
bool host_takes_part(const Problem& problem);

}  // namespace shapetune::impl
