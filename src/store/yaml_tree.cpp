// Builds the tree from yaml-cpp's events, since YAML::Node accepts duplicate keys and cycles and lacks `<<`.
#include "store/yaml_tree.h"

#include <fmt/format.h>
#include <yaml-cpp/binary.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/names.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

using Kind = YamlNode::Kind;

constexpr std::size_t max_depth = 32;
constexpr std::size_t max_key_bytes = 256;
constexpr std::string_view base64_characters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\n";
constexpr std::string_view standard_tag = "tag:yaml.org,2002:";

// yaml-cpp turns the escapes `\_` and `\N`, which PyYAML writes, into the bare bytes 0xA0 and 0x85.
std::string with_escapes_as_utf8(std::string_view value) {
  std::string text;
  for (std::string_view rest = value; !rest.empty(); value = rest) {
    if (take_character(rest) == not_utf8) text += '\xC2';
    text += value.substr(0, value.size() - rest.size());
  }
  return text;
}

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(YamlSource& source, const YamlOptions& options, std::pmr::memory_resource& arena)
      : source_(source), options_(options), arena_(arena), source_is_utf8_(is_utf8(source.text())) {}

  YamlNode root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (++documents_ == 2) second_document_line_ = mark.line + 1;
    // A closing `---` with nothing after it is harmless. After a stray comma, yaml-cpp reports empty
    // documents for ever.
    if (documents_ > 2) refuse_second_document();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ > 1 || (open_.empty() && anchor == YAML::NullAnchor)) return;
    // A null has the position of the next token, which may be lines away.
    const bool follows_key = !open_.empty() && open_.back().node.kind == Kind::map && !expects_key();
    count_values(mark.line + 1, 1);
    finish({.line = follows_key ? children_.back().line : mark.line + 1}, anchor, 1);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const int line = start_node(mark, "");
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw LineError(line, "the alias stands for a value that contains it");
    count_values(line, found->second.values);
    YamlNode node = found->second.node;
    node.line = line;
    node.holds_anchor = false;
    finish(node, YAML::NullAnchor, 0);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const int line = start_node(mark, tag);
    if (tag.ends_with(":null")) return OnNull(mark, anchor);
    const std::size_t values = 1 + value.size() / options_.bytes_per_value;
    count_values(line, values);
    const bool is_binary = tag.ends_with(":binary");
    YamlNode node{
        .line = line, .kind = Kind::scalar, .is_string = tag == "!" || tag.ends_with(":str") || is_binary};
    node.abuts_previous = mark.pos == std::exchange(scalar_end_, mark.pos + std::ssize(value)) + 1;
    if (is_binary) {
      // yaml-cpp's decoder reads out of bounds for a byte above 127.
      if (value.find_first_not_of(base64_characters) != std::string::npos)
        throw LineError(line, fmt::format("{} is marked !!binary, but is not base64", quote(value)));
      copy_to_arena<unsigned char>(node, YAML::DecodeBase64(value));
    } else if (!is_utf8(value)) {
      if (!source_is_utf8_)
        throw LineError(line, fmt::format("{} is not UTF-8; save the file as UTF-8", quote(value)));
      copy_to_arena<char>(node, with_escapes_as_utf8(value));
    } else if (options_.lowers_keys && expects_key()) {
      copy_to_arena<char>(node, lower_case(value));
    } else {
      copy_to_arena<char>(node, value);
    }
    finish(node, anchor, values);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Kind::list, start_node(mark, tag), anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Kind::map, start_node(mark, tag), anchor, style);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    YamlNode node;
    YAML::anchor_t anchor;
    bool is_flow;
    std::size_t first_child;
    std::size_t values_before;
  };
  struct Anchored {
    YamlNode node;
    std::size_t values;
  };

  [[noreturn]] void refuse_second_document() const {
    const int line = second_document_line_;
    source_.refuse_tab_indent(line);
    throw LineError(line, source_.starts_document(line)
                              ? "a second document starts here; a file holds only one"
                              : "stray text, or a second document, after the end of the first; check the "
                                "indentation and brackets");
  }

  int start_node(const YAML::Mark& mark, const std::string& tag) {
    const int line = mark.line + 1;
    if (documents_ > 1) refuse_second_document();
    source_.note_node(line);
    if (!open_.empty() && !open_.back().is_flow) source_.refuse_tab_indent(line);
    if (tag.size() > 1 && !tag.starts_with(standard_tag)) {
      throw LineError(line, fmt::format("unknown tag {}; put text that starts with ! in quotes", quote(tag)));
    }
    return line;
  }

  void count_values(int line, std::size_t values) {
    values_ += values;
    if (values_ <= options_.max_values) return;
    throw LineError(line, fmt::format("with its aliases expanded, the file goes past the limit of {} values",
                                      options_.max_values));
  }

  bool expects_key() const {
    return !open_.empty() && open_.back().node.kind == Kind::map &&
           (children_.size() - open_.back().first_child) % 2 == 0;
  }

  template <class Element>
  void copy_to_arena(YamlNode& node, std::span<const Element> elements) {
    auto* kept = std::pmr::polymorphic_allocator<Element>(&arena_).allocate(elements.size());
    std::uninitialized_copy(elements.begin(), elements.end(), kept);
    node.data = kept;
    node.size = static_cast<std::uint32_t>(elements.size());
  }

  void open(Kind kind, int line, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() == max_depth) {
      throw LineError(line, fmt::format("lists and maps are nested past the limit of {} levels", max_depth));
    }
    const bool is_flow = style == YAML::EmitterStyle::Flow;
    open_.push_back({{.line = line, .kind = kind}, anchor, is_flow, children_.size(), values_});
    count_values(line, 1);
  }

  void close() {
    Collection closed = open_.back();
    open_.pop_back();
    const auto children = std::span<const YamlNode>(children_).subspan(closed.first_child);
    closed.node.holds_anchor = std::any_of(children.begin(), children.end(),
                                           [](const YamlNode& child) { return child.holds_anchor; });
    if (closed.node.kind == Kind::list) {
      copy_to_arena<YamlNode>(closed.node, children);
    } else {
      copy_to_arena<YamlPair>(closed.node, paired(children));
    }
    children_.resize(closed.first_child);
    finish(closed.node, closed.anchor, values_ - closed.values_before);
  }

  void finish(YamlNode node, YAML::anchor_t anchor, std::size_t values) {
    if (anchor != YAML::NullAnchor) {
      node.holds_anchor = true;
      if (anchors_.size() == options_.max_items) {
        throw LineError(node.line,
                        fmt::format("the file goes past the limit of {} anchors", anchors_.size()));
      }
      anchors_[anchor] = {node, values};
    }
    if (open_.empty()) {
      root_ = node;
      return;
    }
    if (expects_key() && (node.kind != Kind::scalar || node.size > max_key_bytes)) {
      throw LineError(node.line, fmt::format("expected a key, found {}", describe(node)));
    }
    const std::size_t nodes_per_item = open_.back().node.kind == Kind::map ? 2 : 1;
    if (children_.size() - open_.back().first_child == options_.max_items * nodes_per_item) {
      throw LineError(node.line, fmt::format("the list goes past the limit of {} items; split the file",
                                             options_.max_items));
    }
    children_.push_back(node);
  }

  // A map's own keys win over merged ones, and an earlier merged map over a later one.
  static std::vector<YamlPair> paired(std::span<const YamlNode> children) {
    std::vector<YamlPair> pairs;
    std::unordered_map<std::string_view, int> lines;
    std::span<const YamlNode> merged;
    for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
      const YamlNode& key = children[i];
      const YamlNode& value = children[i + 1];
      if (const auto [first, is_new] = lines.emplace(key.text(), key.line); !is_new) {
        throw LineError(key.line,
                        fmt::format("duplicate key {} (first on line {})", quote(key.text()), first->second));
      }
      if (!key.is_string && key.text() == "<<") {
        merged = value.kind == Kind::list ? value.items() : std::span(&value, 1);
      } else {
        pairs.push_back({key, value});
      }
    }
    for (const YamlNode& map : merged) {
      if (map.kind != Kind::map) {
        throw LineError(map.line, fmt::format("<< takes a map or a list of maps, not {}", describe(map)));
      }
      for (const YamlPair& pair : map.pairs()) {
        if (lines.try_emplace(pair.key.text(), pair.key.line).second) pairs.push_back(pair);
      }
    }
    return pairs;
  }

  YamlSource& source_;
  const YamlOptions& options_;
  std::pmr::memory_resource& arena_;
  bool source_is_utf8_;
  YamlNode root_{.line = 1};
  std::vector<Collection> open_;
  std::vector<YamlNode> children_;  // of every open collection, the innermost last
  std::unordered_map<YAML::anchor_t, Anchored> anchors_;
  std::size_t values_ = 0;
  std::ptrdiff_t scalar_end_ = 0;
  int documents_ = 0;
  int second_document_line_ = 0;
};

template <class Element>
std::span<const Element> elements_if(const YamlNode& node, Kind kind) {
  if (node.kind != kind) return {};
  return {static_cast<const Element*>(node.data), node.size};
}

}  // namespace

std::string_view YamlNode::text() const {
  const auto characters = elements_if<char>(*this, Kind::scalar);
  return {characters.data(), characters.size()};
}
std::span<const YamlNode> YamlNode::items() const { return elements_if<YamlNode>(*this, Kind::list); }
std::span<const YamlPair> YamlNode::pairs() const { return elements_if<YamlPair>(*this, Kind::map); }

const YamlPair* YamlNode::find(std::string_view key) const {
  for (const YamlPair& pair : pairs()) {
    if (pair.key.text() == key) return &pair;
  }
  return nullptr;
}

YamlTree::YamlTree(std::string_view bytes, const YamlOptions& options) {
  YamlSource source(bytes);
  TreeBuilder builder(source, options, arena_);
  std::istream stream(&source);
  stream.exceptions(std::ios::badbit);  // or an exception in `source` would look like the end of the file
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    source.explain(error.mark.line + 1, error.msg);
  }
  root_ = builder.root();
}

std::string describe(const YamlNode& node) {
  switch (node.kind) {
    case Kind::scalar: return quote(node.text());
    case Kind::list: return "a list";
    case Kind::map: return "a map";
    case Kind::null: break;
  }
  return "nothing";
}

LineError unknown_key(const YamlPair& pair, std::span<const std::string_view> known) {
  const std::string_view key = pair.key.text();
  std::string hint;
  if (key.find(':') != std::string_view::npos) {
    hint = " (a colon needs a space after it)";
  } else if (pair.value.kind == Kind::null && parse_real(key)) {
    hint = " (a comma ends a value: write 16384 or 16_384, and 0.5)";
  } else if (key.find("\xC2\xA0") != std::string_view::npos) {
    hint = " (replace the non-breaking space with a plain one)";
  } else {
    hint = key_suggestion(key, known);
  }
  if (hint.empty()) hint = fmt::format("; the keys are {}", fmt::join(known, ", "));
  return {pair.key.line, fmt::format("unknown key {}{}", quote(key), hint)};
}

void refuse_unknown_keys(const YamlNode& map, std::span<const std::string_view> known) {
  for (const YamlPair& pair : map.pairs()) {
    if (std::ranges::find(known, pair.key.text()) == known.end()) throw unknown_key(pair, known);
  }
}

}  // namespace shapetune::impl
