// Events around graph replays, or the host clock around calls that are each waited for.
#include "measure/sampler.h"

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

Sampler::Sampler(Ring ring, GpuMachine& machine) : ring_(std::move(ring)), machine_(machine) {
  events_.push_back(make_event());
  events_.push_back(make_event());
  if (ring_.needs_flush) {
    flush_bytes_ = 4 * machine.gpu().l2_bytes;
    flush_ = machine.allocate(flush_bytes_, Memory::device);
  }
}

Sampler::Single Sampler::time_once(const Launcher& launcher) {
  if (ring_.host_clock) machine_.synchronise();
  if (!ring_.host_clock) check(cudaEventRecord(events_[0].get(), machine_.stream()), "cudaEventRecord");
  const Clock::time_point start = Clock::now();
  launcher(ring_.sets.front(), machine_.stream());
  if (!ring_.host_clock) check(cudaEventRecord(events_[1].get(), machine_.stream()), "cudaEventRecord");
  const double enqueue_us = us_since(start);
  machine_.synchronise();
  return {ring_.host_clock ? us_since(start) : us_between(events_[0], events_[1]), enqueue_us};
}

Sampler::Batch Sampler::make_batch(const Launcher& launcher, double call_us, double sample_us) {
  const int sets = static_cast<int>(ring_.sets.size());
  const int wanted = static_cast<int>(std::clamp<double>(std::ceil(sample_us / call_us), 1, max_launches));
  // Whole turns of the ring, so that the next sample starts on the set that was used longest ago.
  Batch batch{&launcher, ring_.needs_flush ? sets : round_up(wanted, sets)};
  if (!ring_.host_clock) batch.graph = capture(machine_.stream(), [&] { run(batch); });
  return batch;
}

void Sampler::run(const Batch& batch) {
  if (batch.graph) return check(cudaGraphLaunch(batch.graph.get(), machine_.stream()), "cudaGraphLaunch");
  for (int launch = 0; launch < batch.launches; ++launch) {
    (*batch.launcher)(ring_.sets[launch % ring_.sets.size()], machine_.stream());
    if (ring_.host_clock) machine_.synchronise();
  }
}

Samples Sampler::sample(const std::vector<Batch>& batches) {
  // The first replay uploads the graph. Nothing waits from here on, so the GPU never idles in a sample.
  for (const Batch& batch : batches) {
    if (batch.graph && batch.samples > 0) run(batch);
  }
  Samples samples(batches.size());
  std::vector<std::size_t> pending;  // the batch that each pair of events timed
  int rounds = 0;
  for (const Batch& batch : batches) rounds = std::max(rounds, batch.samples);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t turn = 0; turn < batches.size(); ++turn) {
      // Alternate rounds run backwards, so that none always follows the same neighbour's heat.
      const std::size_t index = round % 2 == 0 ? turn : batches.size() - 1 - turn;
      const Batch& batch = batches[index];
      if (round >= batch.samples) continue;
      if (ring_.host_clock) {
        const Clock::time_point start = Clock::now();
        run(batch);
        samples[index].push_back(us_since(start) / batch.launches);
        continue;
      }
      const std::size_t first = 2 * pending.size();
      while (events_.size() < first + 2) events_.push_back(make_event());
      if (flush_) machine_.set(flush_.get(), 0, flush_bytes_);
      check(cudaEventRecord(events_[first].get(), machine_.stream()), "cudaEventRecord");
      run(batch);
      check(cudaEventRecord(events_[first + 1].get(), machine_.stream()), "cudaEventRecord");
      pending.push_back(index);
    }
  }
  machine_.synchronise();
  for (std::size_t i = 0; i < pending.size(); ++i) {
    samples[pending[i]].push_back(us_between(events_[2 * i], events_[2 * i + 1]) /
                                  batches[pending[i]].launches);
  }
  return samples;
}

void Sampler::run_overtime(std::vector<Batch>& batches, Samples& samples, double overtime_us) {
  constexpr int rounds = 2;  // one in each direction
  constexpr std::size_t most_rounds = 48;
  const Clock::time_point start = Clock::now();
  while (true) {
    const std::vector<std::size_t> runners = undecided(samples);
    if (runners.empty() || samples[runners.front()].size() >= most_rounds) return;
    for (Batch& batch : batches) batch.samples = 0;
    double cost_us = 0;
    for (const std::size_t index : runners) {
      batches[index].samples = rounds;
      cost_us += rounds * batches[index].launches * samples[index].back();
    }
    if (us_since(start) + cost_us > overtime_us) return;
    const Samples more = sample(batches);
    for (const std::size_t index : runners) {
      samples[index].insert(samples[index].end(), more[index].begin(), more[index].end());
    }
  }
}

double Sampler::probe(const Launcher& launcher, double hopeless_us) {
  // A first call pays for things that later ones do not, so it is judged only by what it surely took.
  constexpr double first_launch_us = 30;
  const Single first = time_once(launcher);
  const double surely_us =
      first.us - (ring_.host_clock ? host_start_up_us : first.enqueue_us + first_launch_us);
  if (surely_us > hopeless_us) return ring_.host_clock ? first.us : surely_us;

  const double call_us = time_once(launcher).us;
  if (call_us > 5 * long_call_us || (call_us > long_call_us && call_us > hopeless_us)) return call_us;
  std::vector<Batch> batches;
  batches.push_back(make_batch(launcher, call_us, probe_sample_us));
  batches.back().samples = call_us > long_call_us ? 2 : 3;
  const std::vector<double> samples = sample(batches).front();
  return *std::min_element(samples.begin(), samples.end());
}

double Sampler::time_one_call(const Launcher& launcher) { return time_once(launcher).us; }

std::vector<Timing> Sampler::race(std::span<const Launcher> launchers, const RaceOptions& options) {
  constexpr int least_rounds = 3;
  std::vector<Timing> timings;
  std::vector<Batch> batches;
  for (const Launcher& launcher : launchers) {
    const Single first = time_once(launcher);
    const bool is_surely_long = ring_.host_clock ? options.has_run && first.us > options.sample_us
                                                 : first.us - first.enqueue_us > long_call_us;
    const double call_us = is_surely_long ? first.us : time_once(launcher).us;
    Batch& batch = batches.emplace_back(make_batch(launcher, call_us, options.sample_us));
    const double affordable = options.budget_us / (call_us * batch.launches);
    batch.samples =
        static_cast<int>(std::min<double>(std::max<double>(affordable, least_rounds), options.rounds));
  }
  Samples samples = sample(batches);
  if (options.overtime_us > 0) {
    run_overtime(batches, samples, options.overtime_us);
    timings = paired_timings(samples);
  } else {
    for (std::vector<double>& own : samples) timings.push_back(summarise(std::move(own)));
  }
  return timings;
}

}  // namespace shapetune::impl
