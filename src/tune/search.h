// Decides which Choices of a space to try. It only proposes and listens, so recorded timings can drive it.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "tune/surrogate.h"

namespace shapetune::impl {

class ChoiceSearch {
 public:
  /// A space of up to this many is tried whole, and no guided search tries fewer.
  static constexpr std::size_t small_space = 20;

  ChoiceSearch(std::vector<Estimated> space, bool exhaustive);

  /// How many Choices should await their reports at once. More would keep more compilers busy, but each
  /// would be proposed knowing less.
  std::size_t batch_size() const;

  /// The next Choice to try. It need not wait for the earlier ones' reports, but does better with them.
  /// Nothing while the search sees no point in more; a later report may change that.
  std::optional<Choice> propose();

  /// Counts a Choice that is tried for another reason, such as winning a neighbour. These and `report` ignore
  /// a Choice that is not in the space.
  void adopt(const Choice& choice);
  void exclude(const Choice& choice);
  void exclude_family(std::string_view family);

  /// Infinity for one that failed.
  void report(const Choice& choice, double us);

 private:
  bool tries_all() const { return !surrogate_; }
  std::optional<std::size_t> most_promising() const;
  void start(std::size_t index);

  std::vector<Estimated> space_;  // lowest estimate first
  std::map<Choice, std::size_t> index_;
  std::vector<bool> is_available_;
  std::map<std::string, int> started_in_family_;
  std::optional<Surrogate> surrogate_;
  std::size_t limit_;
  std::size_t started_ = 0;
  std::size_t started_at_last_gain_ = 0;
  double best_us_;
};

}  // namespace shapetune::impl
