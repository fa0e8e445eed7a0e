// The report as one HTML file, put together from the files in page/.
#pragma once

#include <string>
#include <string_view>

namespace shapetune::impl {

/// `facts` is JSON, which is the only way that anything from a database gets into the page.
std::string report_page(std::string_view facts);

}  // namespace shapetune::impl
