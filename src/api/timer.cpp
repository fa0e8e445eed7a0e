// The public timers.
#include "shapetune/timer.h"

#include <chrono>
#include <cmath>
#include <optional>

#include "core/timing.h"
#include "cuda/device.h"
#include "cuda/handles.h"
#include "dispatch/background.h"

namespace shapetune {
namespace {

using Clock = std::chrono::steady_clock;
using impl::check;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void wait_for_device() { check(cudaDeviceSynchronize(), "cudaDeviceSynchronize"); }

template <class Timer>
void report(Timer& timer, double* result_ms) noexcept {
  if (result_ms == nullptr) return;
  try {
    *result_ms = timer.ms();
  } catch (const std::exception&) {
    *result_ms = NAN;
  }
}

void require_context(const impl::OwnedEvent& event) {
  if (!is_alive(event)) throw Error(ErrorCode::cuda, "the timer's CUDA context has been destroyed");
}

void record(const impl::OwnedEvent& event, cudaStream_t stream) {
  if (impl::capture_id(stream)) {
    throw Error(ErrorCode::invalid_argument,
                "a stream that is being captured runs nothing to time; time the graph's launch");
  }
  check(cudaEventRecord(event.get(), stream), "cudaEventRecord");
}

}  // namespace

struct GpuTimer::State {
  cudaStream_t stream;
  double* result_ms;
  impl::OwnedEvent start = impl::make_event();
  impl::OwnedEvent stop = impl::make_event();
  bool stopped = false;
};

GpuTimer::GpuTimer(Stream stream, double* result_ms) : state_(new State{stream.handle(), result_ms}) {
  record(state_->start, state_->stream);
}

GpuTimer::~GpuTimer() { report(*this, state_->result_ms); }

void GpuTimer::stop() {
  if (state_->stopped) return;
  require_context(state_->stop);
  record(state_->stop, state_->stream);
  state_->stopped = true;
}

double GpuTimer::ms() {
  stop();
  require_context(state_->stop);
  check(cudaEventSynchronize(state_->stop.get()), "cudaEventSynchronize");
  return impl::us_between(state_->start, state_->stop) / 1000;
}

struct WallTimer::State {
  double* result_ms;
  Clock::time_point start;
  std::optional<double> elapsed_ms;
};

WallTimer::WallTimer(double* result_ms) : state_(new State{result_ms}) {
  wait_for_device();
  state_->start = Clock::now();
}

WallTimer::~WallTimer() { report(*this, state_->result_ms); }

void WallTimer::stop() {
  if (state_->elapsed_ms) return;
  wait_for_device();
  state_->elapsed_ms = ms_since(state_->start);
}

double WallTimer::ms() {
  stop();
  return *state_->elapsed_ms;
}

BenchmarkResult benchmark(const std::function<void()>& work, const BenchmarkOptions& options) {
  const auto sound = [](double ms) { return ms >= 0 && std::isfinite(ms); };
  if (!work || options.samples < 1 || !sound(options.sample_ms) || !sound(options.warm_up_ms)) {
    throw Error(ErrorCode::invalid_argument,
                "benchmark needs a callable, at least one sample, and durations of 0 or more");
  }
  struct Sample {
    double ms, enqueue_ms;
  };
  const auto sample = [&](long calls) {
    WallTimer timer;
    const Clock::time_point start = Clock::now();
    for (long call = 0; call < calls; ++call) work();
    const double enqueue_ms = ms_since(start);
    return Sample{timer.ms(), enqueue_ms};
  };

  {
    const impl::Hurry hurry;  // so that what is timed is what the shapes are promoted to
    sample(1);
  }
  sample(1);
  constexpr long max_calls = 1L << 24;
  long calls = 1;
  for (const Clock::time_point start = Clock::now();;) {
    if (sample(calls).ms < options.sample_ms && calls < max_calls) {
      calls *= 2;
    } else if (ms_since(start) >= options.warm_up_ms) {
      break;
    }
  }

  std::vector<double> total_us, enqueue_us;
  for (int i = 0; i < options.samples; ++i) {
    const Sample taken = sample(calls);
    total_us.push_back(1000 * taken.ms / static_cast<double>(calls));
    enqueue_us.push_back(1000 * taken.enqueue_ms / static_cast<double>(calls));
  }
  const impl::Timing timing = impl::summarise(total_us);
  return {timing.us, timing.spread, impl::summarise(enqueue_us).us};
}

}  // namespace shapetune
