// A YAML document as a tree with line numbers, with limits on its size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>

#include "shapetune/error.h"
#include "store/yaml_source.h"

namespace shapetune::impl {

struct YamlPair;

/// A view into a YamlTree. Aliases and `<<` are resolved; a map's keys are scalars, and all differ.
struct YamlNode {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  const void* data = nullptr;
  std::uint32_t size = 0;
  int line = 0;
  Kind kind = Kind::null;
  bool is_string = false;       // a scalar that quotes or a tag make a string, whatever it looks like
  bool abuts_previous = false;  // a scalar with only a comma between it and the one before
  bool holds_anchor = false;    // it or a node inside it has an anchor

  /// Each is empty for a node of another kind.
  std::string_view text() const;
  std::span<const YamlNode> items() const;
  std::span<const YamlPair> pairs() const;

  /// Null if there is no such key.
  const YamlPair* find(std::string_view key) const;
};

struct YamlPair {
  YamlNode key;
  YamlNode value;
};

struct YamlOptions {
  std::size_t max_items;                   // in one list or map; also the most anchors
  std::size_t max_values;                  // with aliases expanded
  std::size_t bytes_per_value = SIZE_MAX;  // a scalar counts once more for each multiple of this length
  bool lowers_keys = false;
};

class YamlTree {
 public:
  /// Takes one document. Throws LineError.
  YamlTree(std::string_view bytes, const YamlOptions& options);

  const YamlNode& root() const { return root_; }

 private:
  std::pmr::monotonic_buffer_resource arena_;
  YamlNode root_;
};

/// For a message: `"abc"`, `a list`, `a map` or `nothing`.
std::string describe(const YamlNode& node);

/// Names a key that is not among `known`, with the likeliest correction.
LineError unknown_key(const YamlPair& pair, std::span<const std::string_view> known);
/// Throws that for the first such key of `map`.
void refuse_unknown_keys(const YamlNode& map, std::span<const std::string_view> known);

/// Returns `work()`. A LineError or a lack of memory becomes an Error with this code that names the file.
template <class Work>
auto naming_file(const std::string& file_name, ErrorCode code, const Work& work) try {
  return work();
} catch (const LineError& error) {
  throw Error(code, file_name + ':' + std::to_string(error.line) + ": " + error.what());
} catch (const std::bad_alloc&) {
  throw Error(code, file_name + ": there is not enough memory for a file of this size");
}

}  // namespace shapetune::impl
