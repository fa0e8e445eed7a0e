// Databases that tests make up, for real Problems.
#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "core/problem.h"
#include "store/database.h"

namespace shapetune::impl {

using Leaders = std::vector<std::pair<Problem, std::vector<Choice>>>;

Database tuned_database(const GpuLimits& gpu, const Leaders& leaders);
std::string write_tuned(const std::filesystem::path& file, const GpuLimits& gpu, const Leaders& leaders);

}  // namespace shapetune::impl
