// A card that reaches its power limit lowers its clock, and raises it only some tenths of a second after the
// load has gone. This keeps one shape's load out of the next one's times.
#pragma once

#include <cmath>
#include <functional>

namespace shapetune::impl {

class ClockRecovery {
 public:
  static constexpr double most_wait_us = 1e6;

  /// `probe_us` runs a light kernel of a fixed number of cycles and gives its time. It is called until that
  /// is as short as it has ever been. A clock that has not come back within the limit becomes the usual one.
  void recover(const std::function<double()>& probe_us) {
    constexpr double tolerance = 1.01;
    double least = probe_us();
    for (double waited = least; least > usual_us_ * tolerance;) {
      if (waited > most_wait_us) {
        usual_us_ = least;
        return;
      }
      const double us = probe_us();
      least = std::fmin(least, us);
      waited += us;
    }
    usual_us_ = std::fmin(usual_us_, least);
  }

 private:
  double usual_us_ = HUGE_VAL;
};

}  // namespace shapetune::impl
