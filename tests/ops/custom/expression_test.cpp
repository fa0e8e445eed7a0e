// A kernel file's expressions against the C++ compiler's, and what is refused.
#include "ops/custom/expression.h"

#include "ops/custom/scale_files.h"

namespace shapetune::impl::custom {
namespace {

std::int64_t value_of(const std::string& text, std::int64_t a = 0, std::int64_t b = 0, std::int64_t c = 0) {
  const std::string names[] = {"a", "b", "c"};
  const std::int64_t values[] = {a, b, c};
  return Expression(text, names, "k.yaml:7")(values);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
TEST(KernelExpression, HasThePrecedenceAndRoundingOfC) {
#define EXPECT_AS_IN_C(...) \
  EXPECT_EQ(value_of(#__VA_ARGS__, a, b, c), (__VA_ARGS__)) << a << ' ' << b << ' ' << c
  for (const std::int64_t a : {-7, 0, 1, 12}) {
    for (const std::int64_t b : {-3, 2, 5}) {
      for (const std::int64_t c : {0, 1, 3}) {
        EXPECT_AS_IN_C(a - b - c * a + a / b * b + a % b);
        EXPECT_AS_IN_C(a + 1 << c < b * 4 >> 1 == c > 0);
        EXPECT_AS_IN_C(a | b ^ c & a != 0x1F);
        EXPECT_AS_IN_C(a || b <= c && c >= 1);
        EXPECT_AS_IN_C(a ? b : c ? -a : ~b + !c - -(+a));
        EXPECT_AS_IN_C(c != 0 && a % c == 0 || false);
      }
    }
  }
#undef EXPECT_AS_IN_C
}
#pragma GCC diagnostic pop

TEST(KernelExpression, HasThreeFunctions) {
  EXPECT_EQ(value_of("ceil_div(a, b)", 7, 2), 4);
  EXPECT_EQ(value_of("ceil_div(a, b)", 8, 2), 4);
  EXPECT_EQ(value_of("ceil_div(a, b)", -7, 2), -3);
  EXPECT_EQ(value_of("ceil_div(a, 2)", INT64_MAX), INT64_MAX / 2 + 1);
  EXPECT_EQ(value_of("min(a, b, c) + 10 * max(a, b)", 5, 3, 2), 52);
}

TEST(KernelExpression, SaysWhereAndWhyItIsWrong) {
  const std::pair<std::string, std::string> cases[] = {{"1 / 0", "divides by zero"},
                                                       {"a + 5 % (2 - 2)", "divides by zero"},
                                                       {"7 / a", "divides by zero, with a = 0"},
                                                       {"4294967296 * 4294967296", "overflows"},
                                                       {"9223372036854775808", "overflows"},
                                                       {"(a - 9223372036854775807 - 1) / -1", "overflows"},
                                                       {"1 << 63", "overflows"},
                                                       {"1 << (a - 1)", "shifts by less than 0"},
                                                       {"a + d", "unknown name \"d\""},
                                                       {"sqrt(a)", "unknown function"},
                                                       {"min(a)", "expected \",\""},
                                                       {"ceil_div(a, b, c)", "expected \")\""},
                                                       {"1.5", "not a whole number"},
                                                       {"010", "octal"},
                                                       {"a = 1", "expected an operator"},
                                                       {"a and b", "expected an operator"},
                                                       {"(a", "found the end"},
                                                       {"", "expected a number or a name"},
                                                       {std::string(999, '(') + "a", "nested too deeply"},
                                                       {std::string(999, '-') + "a", "nested too deeply"},
                                                       {std::string(3000, ' ') + "a", "longer than"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { value_of(each.first); }, AllOf(IsRefusedWith("k.yaml:7: "), IsRefusedWith(each.second)))
        << each.first;
  }
}

}  // namespace
}  // namespace shapetune::impl::custom
