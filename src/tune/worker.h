// The inside of a worker process: answers the tuner's requests until the tuner goes.
#pragma once

#include "tune/backend.h"

namespace shapetune::impl {

/// All of a worker's `main`. Returns only if the tuner did not start this process.
int serve_tuner(int argc, char** argv, Operations operations, Backend& backend);

}  // namespace shapetune::impl
