// A whole run of the tuner. See `tune` and `refresh` in shapetune/tuner.h for the contract.
#pragma once

#include <filesystem>
#include <vector>

#include "shapetune/tuner.h"
#include "store/config.h"

namespace shapetune::impl::tuning {

std::vector<TuneResult> tune_shapes(std::vector<Shape> shapes, const std::filesystem::path& database,
                                    const TuneOptions& options, const Registry& operations);

/// `listed` supplies what entries do not store; see `stored_shapes`.
std::vector<TuneResult> refresh_entries(const std::filesystem::path& database, const TuneOptions& options,
                                        const Registry& operations, const std::vector<Shape>& listed = {});

}  // namespace shapetune::impl::tuning
