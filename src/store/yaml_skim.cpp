// Follows indentation and brackets by recursive descent. The handler's limit on nesting bounds the recursion.
#include "store/yaml_skim.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "store/encoding.h"

namespace shapetune::impl {
namespace {

// The end of the text reads as a zero, which decoded text cannot hold.
bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\0'; }
bool is_bracket_or_comma(char c) { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}'; }

class Skimmer {
 public:
  Skimmer(std::string_view text, YAML::EventHandler& handler) : text_(text), handler_(handler) {}

  void document() {
    skip_blanks();
    if (at_marker("---")) advance(3);
    block_value(-1, false);
    skip_blanks();
    require(at_end());
  }

 private:
  enum class Place { block, bracket };
  enum class Role { key, value };
  struct Properties {
    YAML::Mark mark;
    std::string_view anchor, tag;
    bool any() const { return !anchor.empty() || !tag.empty(); }
  };
  struct Scalar {
    std::string_view text;
    bool is_plain;
    bool is_whole;
  };

  char peek(std::size_t ahead = 0) const {
    return here_.pos + ahead < text_.size() ? text_[here_.pos + ahead] : '\0';
  }
  void advance(std::size_t count = 1) {
    for (; count > 0 && peek() != '\0'; --count, ++here_.pos) {
      here_.column = peek() == '\n' ? (++here_.line, 0) : here_.column + 1;
    }
  }
  std::string_view since(int start) const { return text_.substr(start, here_.pos - start); }
  void require(bool is_followed) const {
    if (!is_followed) throw LineError(here_.line + 1, "a form that only the parser follows");
  }

  bool at_indicator(char c) const { return peek() == c && is_blank(peek(1)); }
  bool at_marker(std::string_view marker) const {
    return here_.column == 0 && text_.substr(here_.pos).starts_with(marker) && is_blank(peek(3));
  }
  bool at_end() const { return peek() == '\0' || at_marker("---") || at_marker("..."); }
  bool is_deeper_than(int indent) const { return !at_end() && here_.column > indent; }

  void skip_spaces() {
    while (peek() == ' ' || peek() == '\t') advance();
  }
  void skip_line() {
    while (peek() != '\n' && peek() != '\0') advance();
  }
  void skip_blanks() {
    for (skip_spaces(); peek() == '\n' || peek() == '#'; skip_spaces()) {
      skip_line();
      advance();
    }
  }

  std::string_view name() {
    const int start = here_.pos;
    while (!is_blank(peek()) && !is_bracket_or_comma(peek())) advance();
    require(here_.pos > start);
    return since(start);
  }

  Properties properties() {
    Properties found{here_};
    for (; peek() == '&' || peek() == '!'; skip_spaces()) {
      const bool is_anchor = peek() == '&';
      require(is_anchor || peek(1) == '!');
      advance(is_anchor ? 1 : 2);
      (is_anchor ? found.anchor : found.tag) = name();
      require(found.tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos);
    }
    return found;
  }

  YAML::anchor_t define(const Properties& properties) {
    return properties.anchor.empty() ? YAML::NullAnchor : anchors_[properties.anchor] = ++last_anchor_;
  }

  Scalar quoted() {
    const char quote = peek();
    const auto at_escape = [&] {
      return quote == '"' ? peek() == '\\' : peek() == quote && peek(1) == quote;
    };
    advance();
    const int start = here_.pos;
    while (peek() != quote && peek() != '\n' && peek() != '\0' && !at_escape()) advance();
    Scalar scalar{since(start), false, peek() == quote && !at_escape()};
    if (peek() == '\n') scalar.text = scalar.text.substr(0, scalar.text.find_last_not_of(" \t") + 1);
    while (peek() != quote || at_escape()) {
      require(peek() != '\0');
      advance(at_escape() ? 2 : 1);
    }
    advance();
    return scalar;
  }

  Scalar plain(Place place) {
    require(std::string_view(",[]{}#&*!|>%@`?:").find(peek()) == std::string_view::npos &&
            !at_indicator('-'));
    const int start = here_.pos;
    int end = start;
    for (char c = 0; (c = peek()) != '\n' && c != '\0'; advance()) {
      if (c == '#' && here_.pos > end) break;
      if (c == ':' && (is_blank(peek(1)) || (place == Place::bracket && is_bracket_or_comma(peek(1))))) break;
      if (place == Place::bracket && (is_bracket_or_comma(c) || c == '?')) break;
      if (!is_blank(c)) end = here_.pos + 1;
    }
    require(end > start);
    return {text_.substr(start, end - start), true, true};
  }

  Scalar scalar(Place place) { return peek() == '"' || peek() == '\'' ? quoted() : plain(place); }

  void report(const Properties& properties, const Scalar& scalar) {
    const std::string_view text = scalar.text;
    if (scalar.is_plain && properties.tag.empty() &&
        (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")) {
      return handler_.OnNull(properties.mark, define(properties));
    }
    const std::string tag = properties.tag.empty() ? std::string(scalar.is_plain ? "?" : "!")
                                                   : "tag:yaml.org,2002:" + std::string(properties.tag);
    handler_.OnScalar(properties.mark, tag, define(properties), std::string(text));
  }
  void report_nothing(const Properties& properties) { report(properties, {"", true, true}); }

  /// An alias, a scalar or a bracketed collection.
  void node(const Properties& properties, Place place, Role role) {
    if (peek() == '*') {
      advance();
      const auto found = anchors_.find(name());
      require(found != anchors_.end());
      handler_.OnAlias(properties.mark, found->second);
    } else if (peek() == '[') {
      handler_.OnSequenceStart(properties.mark, "", define(properties), YAML::EmitterStyle::Flow);
      bracketed_items(']');
      handler_.OnSequenceEnd();
    } else if (peek() == '{') {
      handler_.OnMapStart(properties.mark, "", define(properties), YAML::EmitterStyle::Flow);
      bracketed_items('}');
      handler_.OnMapEnd();
    } else {
      const Scalar found = scalar(place);
      require(found.is_whole || role == Role::value);
      report(properties, found);
    }
  }

  void bracketed_node(Role role) {
    skip_blanks();
    const Properties own = properties();
    skip_blanks();
    if (peek() == ',' || peek() == ']' || peek() == '}') return report_nothing(own);
    node(own, Place::bracket, role);
    skip_blanks();
  }

  void bracketed_items(char closer) {
    advance();
    for (skip_blanks(); peek() != closer; skip_blanks()) {
      require(peek() != ',');
      if (closer == '}') {
        bracketed_node(Role::key);
        require(peek() == ':');
        advance();
      }
      bracketed_node(Role::value);
      require(peek() == ',' || peek() == closer);
      if (peek() == ',') advance();
    }
    advance();
  }

  bool is_key_next() {
    if (std::string_view("[{*|>").find(peek()) != std::string_view::npos) return false;
    const YAML::Mark start = here_;
    scalar(Place::block);
    skip_spaces();
    const bool is_key = at_indicator(':');
    here_ = start;
    return is_key;
  }

  /// What follows a key or a dash at column `parent`. A key's list need not be indented.
  void block_value(int parent, bool follows_key) {
    Properties above{here_}, own;  // from lines of their own, and from the line where the value starts
    while (true) {
      skip_blanks();
      const bool is_list = at_indicator('-');
      if (!is_deeper_than(parent - (follows_key && is_list ? 1 : 0))) return report_nothing(above);
      if (!above.any()) above.mark = here_;
      if (is_list) return block_list(above);
      own = properties();
      if (peek() != '\n' && peek() != '#') break;
      require(!above.any());
      above = own;
    }
    if (is_key_next()) {
      here_ = own.mark;
      return block_map(above);
    }
    require(!above.any() || !own.any());
    if (peek() == '|' || peek() == '>') {
      report(own.any() ? own : above, {"", false, false});
      skip_line();
    } else {
      node(own.any() ? own : above, Place::block, Role::value);
    }
    for (skip_blanks(); is_deeper_than(parent); skip_blanks()) skip_line();  // the rest of a long text
  }

  void block_list(const Properties& properties) {
    handler_.OnSequenceStart(properties.mark, "", define(properties), YAML::EmitterStyle::Block);
    for (const int indent = here_.column; here_.column == indent && at_indicator('-'); skip_blanks()) {
      advance();
      block_value(indent, false);
    }
    handler_.OnSequenceEnd();
  }

  void block_map(const Properties& own) {
    handler_.OnMapStart(own.mark, "", define(own), YAML::EmitterStyle::Block);
    for (const int indent = here_.column; !at_end() && here_.column == indent; skip_blanks()) {
      node(properties(), Place::block, Role::key);
      skip_spaces();
      require(at_indicator(':'));
      advance();
      block_value(indent, true);
    }
    handler_.OnMapEnd();
  }

  std::string_view text_;
  YAML::EventHandler& handler_;
  YAML::Mark here_;
  std::unordered_map<std::string_view, YAML::anchor_t> anchors_;
  YAML::anchor_t last_anchor_ = YAML::NullAnchor;
};

}  // namespace

void skim_yaml(std::string_view text, YAML::EventHandler& handler) { Skimmer(text, handler).document(); }

}  // namespace shapetune::impl
