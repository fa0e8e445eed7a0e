// Events around graph replays, or the host clock around calls that are each waited for.
#include "measure/stopwatch.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/arithmetic.h"

namespace shapetune::impl {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int max_launches = 512;  // a graph takes some microseconds a node to build
constexpr double probe_sample_us = 300;
// A call this long hides its own launch, and gains nothing from a graph.
constexpr double long_call_us = 1000;
// What a first call may spend on loading code, starting threads and pinning buffers.
constexpr double host_start_up_us = 100'000;

double us_since(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

OwnedGraphExec capture(cudaStream_t stream, const std::function<void()>& enqueue) {
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal), "cudaStreamBeginCapture");
  cudaGraph_t captured = nullptr;
  try {
    enqueue();
  } catch (...) {
    if (cudaStreamEndCapture(stream, &captured) == cudaSuccess) cudaGraphDestroy(captured);
    throw;
  }
  check(cudaStreamEndCapture(stream, &captured), "cudaStreamEndCapture");
  const OwnedGraph graph(captured);
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, graph.get()), "cudaGraphInstantiate");
  return OwnedGraphExec(executable);
}

}  // namespace

Stopwatch::Stopwatch(Ring ring, GpuMachine& machine) : ring_(std::move(ring)), machine_(machine) {
  events_.push_back(make_event());
  events_.push_back(make_event());
  if (ring_.needs_flush) {
    flush_bytes_ = 4 * machine.planner().resources().gpu().l2_bytes;
    flush_ = machine.allocate(flush_bytes_, Memory::device);
  }
}

Stopwatch::Single Stopwatch::time_once(const Contender& contender) {
  if (ring_.host_clock) machine_.synchronise();
  if (!ring_.host_clock) check(cudaEventRecord(events_[0].get(), machine_.stream()), "cudaEventRecord");
  const Clock::time_point start = Clock::now();
  contender(ring_.sets.front(), machine_.stream());
  if (!ring_.host_clock) check(cudaEventRecord(events_[1].get(), machine_.stream()), "cudaEventRecord");
  const double enqueue_us = us_since(start);
  machine_.synchronise();
  return {ring_.host_clock ? us_since(start) : us_between(events_[0], events_[1]), enqueue_us};
}

Stopwatch::Lap Stopwatch::make_lap(const Contender& contender, double call_us, double sample_us) {
  const int sets = static_cast<int>(ring_.sets.size());
  const int wanted = static_cast<int>(std::clamp<double>(std::ceil(sample_us / call_us), 1, max_launches));
  // Whole turns of the ring, so that the next sample starts on the set that was used longest ago.
  Lap lap{&contender, ring_.needs_flush ? sets : round_up(wanted, sets)};
  if (!ring_.host_clock) lap.graph = capture(machine_.stream(), [&] { run(lap); });
  return lap;
}

void Stopwatch::run(const Lap& lap) {
  if (lap.graph) return check(cudaGraphLaunch(lap.graph.get(), machine_.stream()), "cudaGraphLaunch");
  for (int launch = 0; launch < lap.launches; ++launch) {
    (*lap.contender)(ring_.sets[launch % ring_.sets.size()], machine_.stream());
    if (ring_.host_clock) machine_.synchronise();
  }
}

Samples Stopwatch::sample(const std::vector<Lap>& laps) {
  // The first replay uploads the graph. Nothing waits from here on, so the GPU never idles in a sample.
  for (const Lap& lap : laps) {
    if (lap.graph && lap.samples > 0) run(lap);
  }
  Samples samples(laps.size());
  std::vector<std::size_t> pending;  // the lap that each pair of events timed
  int rounds = 0;
  for (const Lap& lap : laps) rounds = std::max(rounds, lap.samples);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t turn = 0; turn < laps.size(); ++turn) {
      // Alternate rounds run backwards, so that none always follows the same neighbour's heat.
      const std::size_t index = round % 2 == 0 ? turn : laps.size() - 1 - turn;
      const Lap& lap = laps[index];
      if (round >= lap.samples) continue;
      if (ring_.host_clock) {
        const Clock::time_point start = Clock::now();
        run(lap);
        samples[index].push_back(us_since(start) / lap.launches);
        continue;
      }
      const std::size_t first = 2 * pending.size();
      while (events_.size() < first + 2) events_.push_back(make_event());
      if (flush_) machine_.set(flush_.get(), 0, flush_bytes_);
      check(cudaEventRecord(events_[first].get(), machine_.stream()), "cudaEventRecord");
      run(lap);
      check(cudaEventRecord(events_[first + 1].get(), machine_.stream()), "cudaEventRecord");
      pending.push_back(index);
    }
  }
  machine_.synchronise();
  for (std::size_t i = 0; i < pending.size(); ++i) {
    samples[pending[i]].push_back(us_between(events_[2 * i], events_[2 * i + 1]) / laps[pending[i]].launches);
  }
  return samples;
}

void Stopwatch::run_overtime(std::vector<Lap>& laps, Samples& samples, double overtime_us) {
  constexpr int rounds = 2;  // one in each direction
  constexpr std::size_t most_rounds = 48;
  const Clock::time_point start = Clock::now();
  while (true) {
    const std::vector<std::size_t> runners = undecided(samples);
    if (runners.empty() || samples[runners.front()].size() >= most_rounds) return;
    for (Lap& lap : laps) lap.samples = 0;
    double cost_us = 0;
    for (const std::size_t index : runners) {
      laps[index].samples = rounds;
      cost_us += rounds * laps[index].launches * samples[index].back();
    }
    if (us_since(start) + cost_us > overtime_us) return;
    const Samples more = sample(laps);
    for (const std::size_t index : runners) {
      samples[index].insert(samples[index].end(), more[index].begin(), more[index].end());
    }
  }
}

void Stopwatch::release(std::vector<Lap>& laps) {
  laps.clear();
  machine_.planner().resources().workspaces().free_captured();
}

double Stopwatch::probe(const Contender& contender, double hopeless_us) {
  // A first call pays for things that later ones do not, so it is judged only by what it surely took.
  constexpr double first_launch_us = 30;
  const Single first = time_once(contender);
  const double surely_us =
      first.us - (ring_.host_clock ? host_start_up_us : first.enqueue_us + first_launch_us);
  if (surely_us > hopeless_us) return ring_.host_clock ? first.us : surely_us;

  const double call_us = time_once(contender).us;
  if (call_us > 5 * long_call_us || (call_us > long_call_us && call_us > hopeless_us)) return call_us;
  std::vector<Lap> laps;
  laps.push_back(make_lap(contender, call_us, probe_sample_us));
  laps.back().samples = call_us > long_call_us ? 2 : 3;
  const std::vector<double> samples = sample(laps).front();
  release(laps);
  return *std::min_element(samples.begin(), samples.end());
}

double Stopwatch::time_one_call(const Contender& contender) { return time_once(contender).us; }

std::vector<Timing> Stopwatch::race(std::span<const Contender> contenders, const RaceOptions& options) {
  constexpr int least_rounds = 3;
  std::vector<Timing> timings;
  std::vector<Lap> laps;
  for (const Contender& contender : contenders) {
    const Single first = time_once(contender);
    const bool is_surely_long = ring_.host_clock ? options.has_run && first.us > options.sample_us
                                                 : first.us - first.enqueue_us > long_call_us;
    const double call_us = is_surely_long ? first.us : time_once(contender).us;
    Lap& lap = laps.emplace_back(make_lap(contender, call_us, options.sample_us));
    const double affordable = options.budget_us / (call_us * lap.launches);
    lap.samples =
        static_cast<int>(std::min<double>(std::max<double>(affordable, least_rounds), options.rounds));
  }
  Samples samples = sample(laps);
  if (options.overtime_us > 0) {
    run_overtime(laps, samples, options.overtime_us);
    timings = paired_timings(samples);
  } else {
    for (std::vector<double>& own : samples) timings.push_back(summarise(std::move(own)));
  }
  release(laps);
  return timings;
}

}  // namespace shapetune::impl
