// The databases of tuning_db/, built into the library.
#pragma once

#include <vector>

#include "core/embedded_file.h"
#include "store/database.h"

namespace shapetune::impl {

/// Defined by generated code. Names are as in the repository: `tuning_db/nvidia_h200.yaml`.
std::span<const EmbeddedFile> shipped_databases();

/// In the same order.
std::vector<Database> parse_shipped_databases();

}  // namespace shapetune::impl
