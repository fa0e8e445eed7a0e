// Writes the shapes that a program ran into a config, for SHAPETUNE_RECORD.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <utility>

#include "store/config.h"

namespace shapetune::impl {

/// Adds each Problem's number of calls to the recording at `path`, which any number of processes may be
/// doing at once. Throws Error, and leaves the file whole, if it cannot be written or holds anything but a
/// recording. Past the limits of a config, the shapes with the fewest calls are left out.
void record_shapes(const std::filesystem::path& path, std::span<const std::pair<Problem, std::int64_t>> calls,
                   const Registry& operations);

/// A config with these rows, in this order.
std::string config_text(std::span<const Shape> shapes);

/// Constructs the function-local statics that `record_shapes` uses. Statics are destroyed in reverse order,
/// so these outlive any exit handler or static object that is set up after this call.
void prepare_recording_at_exit();

}  // namespace shapetune::impl
