// All that a report's page is told of the databases. The page's scripts derive the rest.
#pragma once

#include <string>

#include "cli/holdings.h"

namespace shapetune::impl {

struct ReportedDatabase {
  std::string label;  // for the page's heading
  const Holdings& holdings;
};

/// JSON in ASCII, in the form that page/model.js describes. `earlier` may be null.
std::string report_facts(const ReportedDatabase& database, const ReportedDatabase* earlier);

}  // namespace shapetune::impl
