// YAML as a tree with line numbers, read at a bounded cost whatever the input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>

#include "store/encoding.h"

namespace shapetune::impl {

struct YamlPair;

/// A view into a YamlTree. Aliases and `<<` are resolved; a map's keys are scalars, and all differ.
struct YamlNode {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  const void* data = nullptr;
  std::uint32_t size = 0;
  int line = 0;
  Kind kind = Kind::null;
  bool is_plain = false;        // a scalar with no quotes
  bool abuts_previous = false;  // a scalar that only a comma parts from the one before
  bool holds_anchor = false;    // itself, or anything inside it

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

struct YamlRules {
  std::size_t max_list_items;
  std::size_t max_nodes;  // an alias counts as all that it stands for
  bool allows_aliases;
  bool lowers_keys;
};

class YamlTree {
 public:
  /// A skimmed tree comes many times sooner, but only its sizes can be trusted: see yaml_skim.h.
  enum class Reading { parse, skim };

  /// Takes one document. Throws LineError.
  YamlTree(std::string_view bytes, const YamlRules& rules, Reading reading = Reading::parse);

  const YamlNode& root() const { return root_; }

 private:
  std::pmr::monotonic_buffer_resource arena_;
  YamlNode root_;
};

/// For a message: `"abc"`, `a list`, `a map` or `nothing`.
std::string describe(const YamlNode& node);

/// Names a key that is not among `known`, with the likeliest mend.
LineError unknown_key(const YamlPair& pair, std::span<const std::string_view> known);

}  // namespace shapetune::impl
