// Parses by precedence climbing into a tree, and evaluates that with every operation checked.
#include "ops/custom/expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/names.h"
#include "store/scalar_text.h"

namespace shapetune::impl::custom {

// clang-format off
enum class Expression::Operator : std::uint8_t {
  literal, name, choose, logical_or, logical_and, bit_or, bit_xor, bit_and, equal, unequal, less, at_most,
  greater, at_least, shift_left, shift_right, add, subtract, multiply, divide, remainder, ceil_div, min, max
};
// clang-format on

class Expression::Parser {
 public:
  explicit Parser(Expression& result) : result_(result), rest_(result.text_) {}

  void parse() {
    if (rest_.size() > max_length) refuse(fmt::format("it is longer than {} characters", max_length));
    conditional();
    skip_spaces();
    if (!rest_.empty()) expected("an operator");
  }

 private:
  using enum Operator;
  // Both bound the depth of recursion.
  static constexpr std::size_t max_length = 2000;
  static constexpr int max_nesting = 64;

  struct Binary {
    std::string_view symbol;
    int precedence;
    Operator op;
  };
  /// A symbol comes before any that is a prefix of it.
  static constexpr Binary binaries[] = {{"||", 1, logical_or}, {"&&", 2, logical_and}, {"|", 3, bit_or},
                                        {"^", 4, bit_xor},     {"&", 5, bit_and},      {"==", 6, equal},
                                        {"!=", 6, unequal},    {"<<", 8, shift_left},  {">>", 8, shift_right},
                                        {"<=", 7, at_most},    {">=", 7, at_least},    {"<", 7, less},
                                        {">", 7, greater},     {"+", 9, add},          {"-", 9, subtract},
                                        {"*", 10, multiply},   {"/", 10, divide},      {"%", 10, remainder}};

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{}: in {}: {}", result_.origin_, quote(result_.text_), cause));
  }
  [[noreturn]] void expected(std::string_view wanted) const {
    refuse(fmt::format("expected {}, found {}", wanted, rest_.empty() ? "the end" : quote(rest_)));
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

  bool accept(std::string_view symbol) {
    skip_spaces();
    const bool found = rest_.starts_with(symbol);
    if (found) rest_.remove_prefix(symbol.size());
    return found;
  }
  void expect(std::string_view symbol) {
    if (!accept(symbol)) expected(quote(symbol));
  }

  int leaf(Operator op, std::int64_t value) {
    result_.nodes_.push_back({op, value, {}});
    return static_cast<int>(result_.nodes_.size()) - 1;
  }

  /// An operation on literals becomes one.
  int node(Operator op, int x, int y, int z = -1) {
    std::vector<Node>& nodes = result_.nodes_;
    nodes.push_back({op, 0, {x, y, z < 0 ? y : z}});
    const int index = static_cast<int>(nodes.size()) - 1;
    if (std::ranges::all_of(nodes.back().operands, [&](int each) { return nodes[each].op == literal; })) {
      const char* fault = nullptr;
      nodes.back() = {literal, result_.evaluate(index, {}, fault), {}};
      if (fault != nullptr) refuse(fault);
    }
    return index;
  }

  void descend() {
    if (++nesting_ > max_nesting) refuse("it is nested too deeply");
  }

  int conditional() {
    descend();
    int value = binary(1);
    if (accept("?")) {
      const int if_true = conditional();
      expect(":");
      value = node(choose, value, if_true, conditional());
    }
    --nesting_;
    return value;
  }

  int binary(int least_precedence) {
    int left = unary();
    while (true) {
      skip_spaces();
      const Binary* next =
          std::ranges::find_if(binaries, [&](const Binary& each) { return rest_.starts_with(each.symbol); });
      if (next == std::end(binaries) || next->precedence < least_precedence) return left;
      rest_.remove_prefix(next->symbol.size());
      left = node(next->op, left, binary(next->precedence + 1));
    }
  }

  int unary() {
    const auto with = [&](Operator op, std::int64_t left) {
      descend();
      const int constant = leaf(literal, left), operand = unary();
      --nesting_;
      return node(op, constant, operand);
    };
    if (accept("-")) return with(subtract, 0);
    if (accept("+")) return with(add, 0);
    if (accept("!")) return with(equal, 0);
    if (accept("~")) return with(bit_xor, -1);
    if (!accept("(")) return word();
    const int inner = conditional();
    expect(")");
    return inner;
  }

  int word() {
    constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.";
    const std::string_view word = rest_.substr(0, rest_.find_first_not_of(letters));
    if (word.empty()) expected("a number or a name");
    rest_.remove_prefix(word.size());
    if (letters.find(word.front()) < 10) return number(word);
    if (accept("(")) return call(word);
    const std::vector<std::string>& names = result_.names_;
    if (const auto found = std::ranges::find(names, word); found != names.end()) {
      result_.names_used_ |= std::uint64_t{1} << (found - names.begin());
      return leaf(name, found - names.begin());
    }
    if (word == "true" || word == "false") return leaf(literal, word == "true" ? 1 : 0);
    const std::vector<std::string_view> known(names.begin(), names.end());
    refuse(fmt::format("unknown name {}{}; it may name {}", quote(word), suggestion(word, known),
                       known.empty() ? "nothing" : fmt::to_string(fmt::join(known, ", "))));
  }

  int number(std::string_view word) {
    const bool is_hexadecimal = word.starts_with("0x") || word.starts_with("0X");
    if (!is_hexadecimal && word.size() > 1 && word[0] == '0' && word[1] != '.')
      refuse(fmt::format("{} would be octal in C; leave out the leading zero", quote(word)));
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data() + (is_hexadecimal ? 2 : 0),
                                              word.data() + word.size(), value, is_hexadecimal ? 16 : 10);
    if (error == std::errc::result_out_of_range) refuse(fmt::format("{} overflows 64 bits", quote(word)));
    if (error != std::errc() || end != word.data() + word.size())
      refuse(fmt::format("{} is not a whole number", quote(word)));
    return leaf(literal, value);
  }

  int call(std::string_view function) {
    if (function != "ceil_div" && function != "min" && function != "max")
      refuse(fmt::format("unknown function {}; there are ceil_div, min and max", quote(function)));
    const Operator op = function == "ceil_div" ? ceil_div : function == "min" ? min : max;
    int value = conditional();
    expect(",");
    do {
      value = node(op, value, conditional());
    } while (op != ceil_div && accept(","));
    expect(")");
    return value;
  }

  Expression& result_;
  std::string_view rest_;
  int nesting_ = 0;
};

Expression::Expression(std::string_view text, std::span<const std::string> names, std::string origin)
    : text_(text), origin_(std::move(origin)), names_(names.begin(), names.end()) {
  Parser(*this).parse();
}

std::int64_t Expression::apply(Operator op, std::int64_t x, std::int64_t y, const char*& fault) {
  using enum Operator;
  constexpr const char* overflow = "it overflows 64 bits";
  const auto fail = [&](const char* cause) {
    if (fault == nullptr) fault = cause;
    return 0;
  };
  std::int64_t result = 0;
  switch (op) {
    case bit_or: return x | y;
    case bit_xor: return x ^ y;
    case bit_and: return x & y;
    case equal: return x == y;
    case unequal: return x != y;
    case less: return x < y;
    case at_most: return x <= y;
    case greater: return x > y;
    case at_least: return x >= y;
    case min: return std::min(x, y);
    case max: return std::max(x, y);
    case add: return __builtin_add_overflow(x, y, &result) ? fail(overflow) : result;
    case subtract: return __builtin_sub_overflow(x, y, &result) ? fail(overflow) : result;
    case multiply: return __builtin_mul_overflow(x, y, &result) ? fail(overflow) : result;
    case shift_left:
    case shift_right:
      if (y < 0 || y > 63) return fail("it shifts by less than 0 or more than 63 bits");
      if (op == shift_right) return x >> y;
      return (x << y) >> y == x ? x << y : fail(overflow);
    default: break;
  }
  if (y == 0) return fail("it divides by zero");
  if (x == INT64_MIN && y == -1) return fail(overflow);
  if (op == remainder) return x % y;
  return x / y + (op == ceil_div && x % y != 0 && (x < 0) == (y < 0) ? 1 : 0);
}

std::int64_t Expression::evaluate(int node, Values values, const char*& fault) const {
  const Node& at = nodes_[node];
  const auto operand = [&](int place) { return evaluate(at.operands[place], values, fault); };
  switch (at.op) {
    case Operator::literal: return at.value;
    case Operator::name: return values[at.value];
    case Operator::choose: return operand(operand(0) != 0 ? 1 : 2);
    case Operator::logical_or: return operand(0) != 0 || operand(1) != 0;
    case Operator::logical_and: return operand(0) != 0 && operand(1) != 0;
    default: break;
  }
  const std::int64_t left = operand(0);
  return apply(at.op, left, operand(1), fault);
}

std::optional<std::int64_t> Expression::try_evaluate(Values values) const {
  const char* fault = nullptr;
  const std::int64_t value = evaluate(static_cast<int>(nodes_.size()) - 1, values, fault);
  return fault == nullptr ? std::optional(value) : std::nullopt;
}

std::int64_t Expression::operator()(Values values) const {
  const char* fault = nullptr;
  const std::int64_t value = evaluate(static_cast<int>(nodes_.size()) - 1, values, fault);
  if (fault == nullptr) return value;
  std::vector<std::string> given;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if ((names_used_ >> i & 1) != 0) given.push_back(fmt::format("{} = {}", names_[i], values[i]));
  }
  throw Error(ErrorCode::invalid_argument,
              fmt::format("{}: in {}: {}, with {}", origin_, quote(text_), fault, fmt::join(given, ", ")));
}

}  // namespace shapetune::impl::custom
