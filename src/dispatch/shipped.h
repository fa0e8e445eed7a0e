// The databases of tuning_db/, built into the library.
#pragma once

#include "core/embedded_file.h"

namespace shapetune::impl {

/// Defined by generated code. Names are as in the repository: `tuning_db/nvidia_h200.yaml`.
std::span<const EmbeddedFile> shipped_databases();

}  // namespace shapetune::impl
