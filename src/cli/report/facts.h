// What the report's page is drawn from, as the JSON that page/model.js describes.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "cli/database_set.h"

namespace shapetune::impl::cli {

/// The shapes that a program runs, each Problem once with all its calls.
struct Workload {
  /// Throws Error if the config cannot be read.
  explicit Workload(const std::string& config);

  std::string path;
  std::vector<Shape> shapes;
};

/// `earlier` and `workload` may be null. Every string in the result is valid UTF-8.
nlohmann::json report_facts(const DatabaseSet& databases, const DatabaseSet* earlier,
                            const Workload* workload);

}  // namespace shapetune::impl::cli
