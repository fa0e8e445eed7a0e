// A quick reading of YAML that serves only to measure it, since yaml-cpp takes seconds over a large file.
#pragma once

#include <string_view>

namespace YAML {  // NOLINT(readability-identifier-naming): yaml-cpp's
class EventHandler;
}

namespace shapetune::impl {

/// Reports the nodes of the first document as yaml-cpp would, except that a value with an escape or a line
/// break in it is cut short there. It lets much pass that is not valid, and throws LineError at the forms
/// that it does not follow, such as `? key`.
void skim_yaml(std::string_view text, YAML::EventHandler& handler);

}  // namespace shapetune::impl
