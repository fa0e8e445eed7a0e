// Replaces each `{{name}}` of report.html with that file, or with the facts.
#include "cli/report/page.h"

#include <stdexcept>

#include "core/embedded_file.h"

namespace shapetune::impl {

std::span<const EmbeddedFile> report_files();

namespace {

std::string_view file_named(std::string_view name) {
  for (const EmbeddedFile& file : report_files()) {
    if (file.name == name) return file.content;
  }
  throw std::logic_error("the report's page lacks " + std::string(name));
}

/// Only a `<` can end a script element or start a comment in it, and JSON has one only inside a string.
void append_json(std::string& page, std::string_view json) {
  for (const char character : json) {
    if (character == '<') {
      page += "\\u003c";
    } else {
      page += character;
    }
  }
}

}  // namespace

std::string report_page(std::string_view facts) {
  std::string page;
  std::string_view rest = file_named("report.html");
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view name = rest.substr(open + 2, close - open - 2);
    page += rest.substr(0, open);
    if (name == "facts") {
      append_json(page, facts);
    } else {
      page += file_named(name);
    }
    rest.remove_prefix(close + 2);
  }
  return page += rest;
}

}  // namespace shapetune::impl
