// A compiler and GPUs that only pretend, so that everything above them can be tested anywhere.
#pragma once

#include "tune/worker/backend.h"

namespace shapetune::impl::tuning {

/// `gpus` is a comma-separated list of model names. The environment scripts the rest:
///
///     FAKE_LOG      a file that gets a line `PID EVENT SUBJECT` for each thing done
///     FAKE_DRIVER   the driver's version
///     FAKE_BUS      the start of each bus id, so that unrelated tests do not take turns
///     FAKE_STEP_MS  how long each probe and compile lasts
///     FAKE_SCRIPT   `WHAT:SUBJECT` items separated by `;`, for each subject that contains SUBJECT
///
/// | subject                 | WHAT                                                                    |
/// |-------------------------|-------------------------------------------------------------------------|
/// | a Choice                | its time in microseconds, wrong, spoil, trap, race-trap, crash, killed, |
/// |                         | hang, no-memory, wrong-if-odd (in the key `n`)                          |
/// | `toy X Y 0` (a kernel)  | refuse, crash, hang                                                     |
/// | a Problem's key         | too-big, hang                                                           |
/// | `device N`              | busy, unusable                                                          |
///
/// Unscripted, `stock` takes 200 us and `tiles` is fastest, at 100 us, where x is 3 and y is 2. A user's
/// default takes 200 us, and a setting is fastest, at 100 us, where every parameter is 4.
std::unique_ptr<Backend> fake_backend(const std::string& gpus);

}  // namespace shapetune::impl::tuning
