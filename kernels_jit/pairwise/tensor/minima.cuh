// The least two of a run's scores, and where the least is, for an instruction and a half for each score.
#pragma once

#include "common/entry.cuh"
#include "pairwise/tensor/layout.h"

namespace shapetune::kernels::pairwise_filter {

/// A run's scores form a grid of groups by places. The least is in the least group and the least place, and
/// the second in the second of one or the other, so no score needs a tag of its own. Scores compare as
/// integers, of which sm_90 takes three at a time: NaN comes last, and a negative score is a zero that
/// rounding moved.
class Minima {
 public:
  ST_DEVICE void clear() {
    groups_ = {};
#pragma unroll
    for (int& least : places_) least = none;
  }

  /// Two groups, of which the first has this number.
  ST_DEVICE void add(const int (&scores)[2][group_length], int group) {
#pragma unroll
    for (int g = 0; g < 2; ++g) {
      int least = scores[g][0];
#pragma unroll
      for (int place = 1; place < group_length; ++place) least = min(least, scores[g][place]);
      groups_.add(least, group + g);
    }
#pragma unroll
    for (int place = 0; place < group_length; ++place)
      places_[place] = min(min(places_[place], scores[0][place]), scores[1][place]);
  }

  ST_DEVICE Run run() const {
    TwoLeast places;
#pragma unroll
    for (int place = 0; place < group_length; ++place) places.add(places_[place], place);
    return {groups_.least, (min(groups_.second, places.second) & ~tag_mask) | (places.least & tag_mask)};
  }

 private:
  static constexpr int none = 0x7fffffff;

  struct TwoLeast {
    int least = none, second = none;

    ST_DEVICE void add(int score, int tag) {
      const int tagged = (score & ~tag_mask) | tag;
      second = min(second, max(least, tagged)), least = min(least, tagged);
    }
  };

  TwoLeast groups_;
  int places_[group_length];
};

}  // namespace shapetune::kernels::pairwise_filter
