// Sends steps to the measuring worker, and decides whether a failure is the candidate's fault.
#include "tune/worker/remote_gpu.h"

#include <fmt/core.h>

#include <utility>

namespace shapetune::impl::tuning {
namespace {

using Step = Request::Step;

/// For steps that run no candidate, but may load a library from a cold network disk or pin gigabytes.
constexpr double setup_limit_seconds = 600;
/// The first verification also computes the reference.
constexpr double first_verify_allowance = 60;

}  // namespace

Provenance RemoteGpu::provenance(const Problem& problem) {
  return call_or_throw({.step = Step::provenance, .problem = problem.config_fields()}).provenance;
}

bool RemoteGpu::is_busy() {
  const auto gpu_lock = lock(info_.bus_id);
  return call_or_throw({.step = Step::check_busy, .device = info_.device}).busy;
}

void RemoteGpu::attach() {
  if (is_attached_) return;
  const auto gpu_lock = lock(info_.bus_id);
  call_or_throw({.step = Step::attach, .device = info_.device});
  is_attached_ = true;
}

std::vector<Choice> RemoteGpu::open(const Problem& problem, CacheState cache, CubinFutures harness_cubins) {
  open_request_ = {.step = Step::open, .problem = problem.config_fields(), .cache = cache};
  harness_cubins_ = std::move(harness_cubins);
  const bool worker_is_used = is_attached_;
  try {
    return send_problem();
  } catch (const Error& error) {
    // A used worker may hold memory from earlier shapes, or have died while idle, so try a new one.
    if (!worker_is_used || (worker_ && error.code() != ErrorCode::out_of_memory)) throw;
    drop_worker();
    return send_problem();
  }
}

/// Null where locking fails: timings may then be noisy, but are still worth taking. It polls rather than
/// blocks, since the tuner that holds the lock may have been suspended.
std::unique_ptr<FileLock> RemoteGpu::lock(const std::string& resource) {
  constexpr double long_wait_seconds = 5;
  const std::string path = "/tmp/shapetune-" + resource + ".lock";  // not TMPDIR, which differs between jobs
  const double start = now_seconds();
  bool has_warned = false;
  const auto wait = [&] {
    run_.stop.throw_if_raised();
    if (const double now = now_seconds(); now - start > long_wait_seconds) {
      if (!std::exchange(has_warned, true))
        run_.reporter.warn(
            fmt::format("waiting for another tuner, which holds {}; it may be suspended", path));
      if (now > run_.deadline) throw Stopped{};
    }
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  };
  try {
    // A waiter holds this second lock, so the tuner that releases the first cannot retake it at once.
    const FileLock next_in_line(path + ".next", wait);
    return std::make_unique<FileLock>(path, wait);
  } catch (const Error&) {
    return nullptr;
  }
}

Reply RemoteGpu::call(const Request& request, double limit_seconds) {
  run_.stop.throw_if_raised();
  if (!worker_) worker_ = std::make_unique<WorkerProcess>(WorkerProcess::Role::measure);
  try {
    const double start = now_seconds();
    Reply reply = worker_->call(request, limit_seconds, run_.stop);
    last_step_seconds_ = now_seconds() - start;
    if (reply.worker_ends) drop_worker();
    return reply;
  } catch (...) {
    drop_worker();
    throw;
  }
}

Reply RemoteGpu::call_or_throw(const Request& request) {
  Reply reply = call(request, setup_limit_seconds);
  if (reply.error) throw Error(*reply.error, reply.message);
  return reply;
}

Reply RemoteGpu::measure(Request request, const CubinFutures& cubins, double limit_seconds) {
  if (!is_open_) send_problem();
  add_cubins(request, cubins);
  const bool is_verify = request.step == Step::verify;
  if (is_verify && !has_reference_) limit_seconds *= first_verify_allowance;

  Reply reply;
  try {
    const auto gpu_lock = lock(info_.bus_id);
    std::unique_ptr<FileLock> host_lock;
    std::optional<CompilePool::Pause> pause;
    if (host_clock_ && !is_verify) {
      host_lock = lock("host");
      pause.emplace(compilers_);
    }
    reply = call(request, limit_seconds);
  } catch (const WorkerLost& loss) {
    using Cause = WorkerLost::Cause;
    const bool gpu_was_busy = loss.cause() == Cause::timed_out && is_busy();
    throw TrialError{.reason = loss.what() + std::string(gpu_was_busy ? ", on a busy GPU" : ""),
                     .transient = gpu_was_busy || loss.cause() == Cause::killed,
                     .lost_worker = true};
  }
  if (reply.error) {
    const bool transient = reply.error == ErrorCode::out_of_memory || reply.error == ErrorCode::no_device;
    throw TrialError{reply.message, transient, reply.worker_ends};
  }
  has_reference_ |= is_verify && !reply.wrong;
  return reply;
}

std::vector<Choice> RemoteGpu::send_problem() {
  attach();
  is_open_ = has_reference_ = false;
  sent_.clear();
  Request request = open_request_;
  add_cubins(request, harness_cubins_);
  const auto gpu_lock = lock(info_.bus_id);
  Reply reply = call_or_throw(request);
  is_open_ = true;
  host_clock_ = reply.host_clock;
  return std::move(reply.discovered);
}

void RemoteGpu::add_cubins(Request& request, const CubinFutures& cubins) {
  for (const CubinFuture& future : cubins) {
    if (sent_.insert(future->identity).second) request.cubins.emplace(future->identity, future->cubin);
  }
}

void RemoteGpu::drop_worker() {
  worker_.reset();
  is_attached_ = is_open_ = false;
}

}  // namespace shapetune::impl::tuning
