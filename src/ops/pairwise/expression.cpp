// Splits an expression into tokens and admits only numbers, names, arithmetic and known functions.
#include "ops/pairwise/expression.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <vector>

#include "core/names.h"

namespace shapetune::impl::pairwise {
namespace {

constexpr std::size_t max_length = 2000;
constexpr std::size_t max_depth = 64;

struct Costed {
  std::string_view name;
  int cost;
};

constexpr auto functions = std::to_array<Costed>({
    {"abs", 0},    {"fabs", 0},  {"min", 1},   {"max", 1},    {"fmin", 1},   {"fmax", 1},     {"fma", 1},
    {"floor", 4},  {"ceil", 4},  {"trunc", 4}, {"round", 6},  {"rint", 4},   {"copysign", 1}, {"fmod", 40},
    {"sqrt", 10},  {"rsqrt", 8}, {"cbrt", 25}, {"hypot", 25}, {"pow", 40},   {"exp", 10},     {"exp2", 8},
    {"expm1", 20}, {"log", 25},  {"log2", 25}, {"log10", 25}, {"log1p", 30}, {"sin", 40},     {"cos", 40},
    {"tan", 40},   {"asin", 25}, {"acos", 25}, {"atan", 25},  {"atan2", 50}, {"sinh", 25},    {"cosh", 20},
    {"tanh", 20},  {"erf", 25},  {"erfc", 40}, {"isnan", 1},  {"isinf", 1},  {"float", 0},    {"double", 4},
    {"int", 4},
});

// The exponents that pairwise/custom_functions.cuh turns into multiplications.
constexpr auto small_powers = std::to_array<Costed>({{"2", 1}, {"3", 2}, {"4", 2}});

// Longer ones first.
constexpr auto operators = std::to_array<Costed>({
    {"<=", 1},
    {">=", 1},
    {"==", 1},
    {"!=", 1},
    {"&&", 0},
    {"||", 0},
    {"+", 1},
    {"-", 1},
    {"*", 1},
    {"/", 10},
    {"<", 1},
    {">", 1},
    {"!", 0},
    {"?", 1},
    {":", 0},
    {",", 0},
    {"(", 0},
    {")", 0},
});

constexpr std::array<std::string_view, 8> refused_pairs{"++", "--", "//", "/*", "::", "->", "<:", ":>"};
constexpr std::array<std::string_view, 16> refused_words{
    "asm",    "if",  "else",   "for",   "while", "do",       "switch", "goto",
    "return", "new", "delete", "throw", "this",  "operator", "auto",   "sizeof"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_type(std::string_view word) { return word == "float" || word == "double" || word == "int"; }

/// Also under its C name for floats, such as `sqrtf`, where it has one.
std::optional<int> function_cost(std::string_view name) {
  for (const std::string_view none :
       {"absf", "minf", "maxf", "isnanf", "isinff", "floatf", "doublef", "intf"}) {
    if (name == none) return std::nullopt;
  }
  for (const Costed& function : functions) {
    const bool suffixed = name.ends_with('f') && name.substr(0, name.size() - 1) == function.name;
    if (name == function.name || suffixed) return function.cost;
  }
  return std::nullopt;
}

std::string_view in_dual_code(std::string_view code) {
  if (code == "float" || code == "double") return "T";
  const bool is_suffixed = function_cost(code) && std::ranges::count(functions, code, &Costed::name) == 0;
  return is_suffixed ? code.substr(0, code.size() - 1) : code;
}

/// What a "(" began.
struct Group {
  std::size_t start;  // in the tokens
  int cost_before;
  bool is_power;
};

class Checker {
 public:
  Checker(std::string_view key, std::string_view text, const Variables& variables)
      : key_(key), text_(text), variables_(variables) {}

  Expression check() {
    if (text_.size() > max_length)
      throw FieldError(key_, fmt::format("{} is longer than {} characters", key_, max_length));
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
        result_.code += ' ', result_.dual_code += ' ';
        ++at_;
      } else if (is_digit(c) || (c == '.' && at_ + 1 < text_.size() && is_digit(text_[at_ + 1]))) {
        take_number();
      } else if (is_letter(c)) {
        take_word();
      } else {
        take_operator();
      }
    }
    if (previous_.empty()) refuse("it is empty");
    if (!open_.empty()) refuse("a \")\" is missing");
    result_.is_product = has_factors_ && !has_other_operator_;
    return result_;
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    throw FieldError(key_, fmt::format("{} \"{}\", column {}: {}", key_, text_, at_ + 1, why));
  }
  [[noreturn]] void refuse_token(std::string_view token) const {
    refuse(fmt::format("\"{}\" is not allowed; {} must be one arithmetic expression", token,
                       key_ == "f" ? "f" : "a metric"));
  }

  void accept(std::string_view token, std::string_view code) {
    result_.code += code, result_.dual_code += in_dual_code(code);
    result_.tokens += fmt::format("{} ", token);
    previous_ = token;
    at_ += token.size();
  }

  void take_number() {
    std::size_t end = at_;
    const auto is_sign = [&] {
      return (text_[end] == '+' || text_[end] == '-') && (text_[end - 1] | ' ') == 'e';
    };
    while (end < text_.size() &&
           (is_digit(text_[end]) || is_letter(text_[end]) || text_[end] == '.' || is_sign()))
      ++end;
    const std::string_view number = text_.substr(at_, end - at_);
    // A bare 0.5 is a double, and would take the whole expression to f64.
    const bool is_real = number.find_first_of(".eE") != std::string_view::npos;
    accept(number, is_real ? fmt::format("T({})", number) : std::string(number));
  }

  void take_word() {
    std::size_t end = at_;
    while (end < text_.size() && (is_letter(text_[end]) || is_digit(text_[end]))) ++end;
    const std::string_view word = text_.substr(at_, end - at_);
    const bool refused = std::find(refused_words.begin(), refused_words.end(), word) != refused_words.end();
    if (refused || word.front() == '_') refuse_token(word);
    if (const std::optional<int> cost = function_cost(word)) {
      result_.cost += *cost;
    } else if (word != variables_[0] && word != variables_[1] && word != "true" && word != "false") {
      std::string list;
      std::array<std::string_view, functions.size()> known;
      std::transform(functions.begin(), functions.end(), known.begin(),
                     [](const Costed& f) { return f.name; });
      for (const std::string_view name : known) list += fmt::format("{}{}", list.empty() ? "" : ", ", name);
      const std::string variables =
          variables_[1].empty() ? fmt::format("variable is {}", variables_[0])
                                : fmt::format("variables are {} and {}", variables_[0], variables_[1]);
      refuse(fmt::format("identifier \"{}\" is undefined{}; the {}, and the functions {}", word,
                         suggestion(word, known), variables, list));
    }
    accept(word, word);
  }

  void take_operator() {
    const std::string_view rest = text_.substr(at_);
    for (const std::string_view pair : refused_pairs) {
      if (rest.starts_with(pair)) refuse_token(pair);
    }
    const auto* found = std::find_if(operators.begin(), operators.end(),
                                     [&](const Costed& known) { return rest.starts_with(known.name); });
    if (found == operators.end()) refuse_token(rest.substr(0, 1));
    const std::string_view token = found->name;
    // After a type, or with nothing to its left, it would make a pointer or a reference.
    const bool follows_value =
        !previous_.empty() && !is_type(previous_) &&
        (previous_ == ")" || previous_[0] == '.' || is_letter(previous_[0]) || is_digit(previous_[0]));
    if ((token == "*" || token == "&&") && !follows_value) {
      refuse(fmt::format("\"{}\" needs a value on its left{}", token,
                         previous_ == "*" ? "; write a power as pow(x, y)" : ""));
    }
    if (token == "(") {
      if (open_.size() == max_depth) refuse("the parentheses nest too deeply");
      open_.push_back({result_.tokens.size(), result_.cost, previous_ == "pow"});
    } else if (token == ")") {
      if (open_.empty()) refuse("this \")\" closes nothing");
      close_group();
    } else if (open_.empty()) {
      (token == "*" ? has_factors_ : has_other_operator_) = true;
    }
    result_.cost += found->cost;
    accept(token, token);
  }

  /// Takes back what the compiler saves: it works out a repeated group once, and multiplies out small powers.
  void close_group() {
    const Group group = open_.back();
    open_.pop_back();
    const std::string tokens = result_.tokens.substr(group.start);
    if (!closed_.insert(tokens).second) result_.cost = group.cost_before;
    for (const Costed& power : small_powers) {
      const auto ends = [&](std::string_view point) {
        return tokens.ends_with(fmt::format(", {}{} ", power.name, point));
      };
      if (!group.is_power || !(ends("") || ends(".") || ends(".0"))) continue;
      result_.cost += power.cost - function_cost("pow").value_or(0);
      has_factors_ |= open_.empty();
    }
  }

  std::string_view key_;
  std::string_view text_;
  Variables variables_;
  std::size_t at_ = 0;
  std::string_view previous_;
  std::vector<Group> open_;
  std::set<std::string> closed_;
  bool has_factors_ = false, has_other_operator_ = false;  // outside all parentheses
  Expression result_;
};

}  // namespace

Expression check_expression(std::string_view key, std::string_view text, const Variables& variables) {
  return Checker(key, text, variables).check();
}

}  // namespace shapetune::impl::pairwise
