// What a tuning run prints: progress on standard error, and a closing table on standard output.
#pragma once

#include <string>
#include <vector>

#include "shapetune/tuner.h"

namespace shapetune::impl {

class TuneConsole {
 public:
  /// Sets the callbacks of `options`, which must not outlive this.
  explicit TuneConsole(TuneOptions& options);
  ~TuneConsole();
  TuneConsole(const TuneConsole&) = delete;
  TuneConsole& operator=(const TuneConsole&) = delete;

  void print_table(const std::vector<TuneResult>& results);

 private:
  void show_progress(const TuneProgress& progress);
  void show_result(const TuneResult& result);
  /// On a terminal the last line is a status, which is drawn over.
  void clear_status();

  double start_;
  bool is_terminal_;
  bool status_is_shown_ = false;
  double last_drawn_ = 0;
  int shapes_ = 0;
  int shapes_done_ = 0;
};

}  // namespace shapetune::impl
