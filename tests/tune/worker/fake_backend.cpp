// Follows FAKE_SCRIPT, and checks what the tuner owes a worker: the right cubins, and verified finalists.
#include "tune/worker/fake_backend.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cctype>
#include <cmath>
#include <csignal>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include "core/files.h"
#include "core/hash.h"
#include "dispatch/staleness.h"

namespace shapetune::impl::tuning {
namespace {

void log_event(std::string_view event, const std::string& subject) {
  if (const auto file = environment("FAKE_LOG")) {
    std::ofstream(*file, std::ios::app) << fmt::format("{} {} {}\n", getpid(), event, subject);
  }
}

std::set<std::string> script_for(const std::string& subject) {
  std::set<std::string> whats;
  std::istringstream script(environment("FAKE_SCRIPT").value_or(""));
  for (std::string item; std::getline(script, item, ';');) {
    const std::size_t colon = item.find(':');
    if (subject.find(item.substr(colon + 1)) != std::string::npos) whats.insert(item.substr(0, colon));
  }
  return whats;
}

/// Logs the event, and dies or hangs if the script says so. Returns the rest of the script.
std::set<std::string> begin(std::string_view event, const std::string& subject) {
  log_event(event, subject);
  std::set<std::string> script = script_for(subject);
  if (script.contains("crash")) std::raise(SIGSEGV);
  if (script.contains("killed")) std::raise(SIGKILL);
  if (script.contains("hang")) std::this_thread::sleep_for(std::chrono::minutes(2));
  return script;
}

/// In short naps, so that being suspended delays the end.
void take_time() {
  for (int ms = std::stoi(environment("FAKE_STEP_MS").value_or("0")); ms > 0; --ms) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

class FakeEvaluator : public Evaluator {
 public:
  FakeEvaluator(GpuLimits gpu, CubinSource cubins) : gpu_(std::move(gpu)), cubins_(std::move(cubins)) {}

  std::vector<Choice> open(const Problem& problem, CacheState) override {
    if (begin("open", problem.key()).contains("too-big")) {
      throw Error(ErrorCode::out_of_memory, "too big for the card");
    }
    problem_ = problem;
    is_spoiled_ = false;
    return {};
  }

  bool uses_host_clock() const override { return host_takes_part(*problem_); }

  double probe(const Choice& choice, double) override {
    const std::set<std::string> script = launch("probe", choice);
    is_spoiled_ |= script.contains("spoil");
    take_time();
    log_event("probed", to_text(choice));
    return time_of(choice);
  }

  std::optional<std::string> verify(const Choice& choice) override {
    const std::set<std::string> script = launch("verify", choice);
    const bool is_odd = problem_->fields().integer("n", 0) % 2 != 0;
    if (script.contains("wrong") || (is_odd && script.contains("wrong-if-odd")) || is_spoiled_)
      return "1 of 100 elements is wrong";
    return std::nullopt;
  }

  std::vector<Timing> race(const std::vector<Choice>& choices, RaceLength length) override {
    std::vector<Timing> timings;
    for (const Choice& choice : choices) {
      if (launch(length == RaceLength::single ? "race-once" : "race", choice).contains("race-trap")) trap();
      timings.push_back({time_of(choice), 0.002});
    }
    return timings;
  }

  bool is_broken() override { return is_broken_; }

 private:
  std::set<std::string> launch(std::string_view event, const Choice& choice) {
    for (const Launch& launch : recipe_of(*problem_, choice, gpu_).launches) {
      if (!launch.kernel.builtin &&
          cubins_(launch.kernel, gpu_.arch) != identity_of(launch.kernel, gpu_.arch)) {
        throw Error(ErrorCode::cuda, "this is another kernel's cubin");
      }
    }
    std::set<std::string> script = begin(event, to_text(choice));
    if (is_broken_ || script.contains("trap")) trap();
    if (script.contains("no-memory")) throw Error(ErrorCode::out_of_memory, "no free memory");
    return script;
  }

  [[noreturn]] void trap() {
    is_broken_ = true;
    throw Error(ErrorCode::cuda, "an illegal instruction was encountered");
  }

  double time_of(const Choice& choice) const {
    for (const std::string& what : script_for(to_text(choice))) {
      if (std::isdigit(what.front())) return std::stod(what);
    }
    if (choice.family == "stock" || choice.family == "default" || choice.family == "reference") return 200;
    if (choice.family == "setting") {
      double us = 100;
      for (const auto& [name, value] : choice.params) us += 2 * std::abs(value - 4);
      return us;
    }
    if (choice.family == "tiles") {
      return 100 + 20 * std::abs(std::log2(choice["x"] / 3.0)) + 10 * std::abs(std::log2(choice["y"] / 2.0));
    }
    const double wobble = double(hash64(to_text(choice)) % 100) / 400;
    return estimate_us(*problem_, choice, gpu_) * (1 + wobble);
  }

  GpuLimits gpu_;
  CubinSource cubins_;
  std::optional<Problem> problem_;
  bool is_spoiled_ = false;
  bool is_broken_ = false;
};

class FakeBackend : public Backend {
 public:
  explicit FakeBackend(const std::string& names) {
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) {
      const int device = static_cast<int>(gpus_.size());
      gpus_.push_back(
          {device, fmt::format("{}-{}", environment("FAKE_BUS").value_or("fake"), device), typical_gpu(90)});
      gpus_.back().limits.name = name;
    }
  }

  std::string compile(const KernelSource& kernel, int arch) override {
    std::string subject = kernel.name;
    for (const std::uint32_t word : kernel.config) subject += fmt::format(" {}", word);
    if (begin("compile", subject).contains("refuse")) throw Error(ErrorCode::compile, "expected a \";\"");
    take_time();
    log_event("compiled", subject);
    return identity_of(kernel, arch);
  }

  std::vector<GpuInfo> gpus() override { return gpus_; }

  Provenance provenance(const Problem&) override {
    return {.driver = environment("FAKE_DRIVER").value_or("1.0"), .nvrtc = "0.0"};
  }

  bool is_busy(int device) override { return script_for(fmt::format("device {}", device)).contains("busy"); }

  std::unique_ptr<Evaluator> attach(int device, CubinSource cubins) override {
    if (begin("attach", fmt::format("device {}", device)).contains("unusable")) {
      throw Error(ErrorCode::no_device, "the device is in exclusive use");
    }
    return std::make_unique<FakeEvaluator>(gpus_.at(device).limits, std::move(cubins));
  }

 private:
  std::vector<GpuInfo> gpus_;
};

}  // namespace

std::unique_ptr<Backend> fake_backend(const std::string& gpus) { return std::make_unique<FakeBackend>(gpus); }

}  // namespace shapetune::impl::tuning
