// Whether something else is using a GPU.
#pragma once

#include <string>

namespace shapetune::impl {

/// Call it while this process runs nothing there. False where NVML is missing or cannot tell, as under MIG.
bool gpu_is_busy(const std::string& bus_id);

}  // namespace shapetune::impl
