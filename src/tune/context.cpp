// The Reporter. A callback's exception stops the run, rather than count as the failure of a shape.
#include "tune/context.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

namespace shapetune::impl::tuning {
namespace {

std::string cannot_write(const std::filesystem::path& file) {
  const std::string cause = std::generic_category().message(errno);
  return fmt::format("{}: cannot write the timings: {}", file.string(), cause);
}

}  // namespace

Reporter::Reporter(const TuneOptions& options, StopSignal& stop) : options_(options), stop_(stop) {
  if (!logs_timings()) return;
  timings_.reset(std::fopen(options.timings.c_str(), "ae"));
  if (!timings_) throw Error(ErrorCode::file, cannot_write(options.timings));
  std::setbuf(timings_.get(), nullptr);  // a line is then one write, which no other process's can split
}

template <class Callback, class Argument>
void Reporter::invoke(const Callback& callback, const Argument& argument) {
  const std::lock_guard lock(mutex_);
  try {
    if (callback && !exception_) callback(argument);
  } catch (...) {
    fail(std::current_exception());
  }
}

void Reporter::add_shapes(int shapes) {
  const std::lock_guard lock(mutex_);
  shapes_ += shapes;
}

void Reporter::progress(const std::string& name, int candidates, double best_us) {
  const std::lock_guard lock(mutex_);
  invoke(options_.on_progress, TuneProgress{name, shapes_done_, shapes_, candidates, best_us});
}

void Reporter::result(const TuneResult& result) {
  const std::lock_guard lock(mutex_);
  ++shapes_done_;
  invoke(options_.on_result, result);
}

void Reporter::warn(const std::string& message) { invoke(options_.on_warning, message); }

void Reporter::log_timing(const std::string& line) {
  const std::lock_guard lock(mutex_);
  if (!timings_ || std::fwrite(line.data(), line.size(), 1, timings_.get()) == 1) return;
  warn(cannot_write(options_.timings));
  timings_.reset();
}

void Reporter::fail(std::exception_ptr exception) {
  const std::lock_guard lock(mutex_);
  if (!exception_) exception_ = std::move(exception);
  stop_.raise();
}

void Reporter::rethrow() const {
  if (exception_) std::rethrow_exception(exception_);
}

}  // namespace shapetune::impl::tuning
