// A file that the build put into the library.
#pragma once

#include <span>
#include <string_view>

namespace shapetune::impl {

struct EmbeddedFile {
  std::string_view name;
  std::string_view content;  // 16-byte aligned, and followed by a zero byte
};

}  // namespace shapetune::impl
