// Sends steps to the measuring worker, and sorts out whose fault it is when one fails.
#include "tune/remote_gpu.h"

namespace shapetune::impl {
namespace {

using Step = Request::Step;

/// For steps that run no candidate, but may load a library from a cold network disk or pin gigabytes.
constexpr double setup_limit_seconds = 600;
/// The first verification also computes the reference.
constexpr double first_verify_allowance = 60;

}  // namespace

RemoteGpu::RemoteGpu(std::filesystem::path program, GpuInfo info, CompilePool& compilers, const Turns& turns,
                     const StopSignal& stop, std::unique_ptr<WorkerProcess> worker)
    : program_(std::move(program)),
      info_(std::move(info)),
      compilers_(compilers),
      turns_(turns),
      stop_(stop),
      worker_(std::move(worker)) {}

Surroundings RemoteGpu::surroundings(const Problem& problem) {
  return prepare({.step = Step::surroundings, .problem = problem.config_fields()}).surroundings;
}

bool RemoteGpu::is_busy() {
  const auto turn = turns_.take(info_.bus_id);
  return prepare({.step = Step::check_busy, .device = info_.device}).busy;
}

void RemoteGpu::attach() {
  if (is_attached_) return;
  const auto turn = turns_.take(info_.bus_id);
  prepare({.step = Step::attach, .device = info_.device});
  is_attached_ = true;
}

std::vector<Choice> RemoteGpu::open(const Problem& problem, CacheState cache, Tickets support) {
  opening_ = {.step = Step::open, .problem = problem.config_fields(), .cache = cache};
  support_ = std::move(support);
  const bool worker_is_used = is_attached_;
  try {
    return send_problem();
  } catch (const Error& error) {
    // Memory left from earlier shapes, or a death while idle, is no fault of this one.
    if (!worker_is_used || (worker_ && error.code() != ErrorCode::out_of_memory)) throw;
    drop_worker();
    return send_problem();
  }
}

double RemoteGpu::probe(const Choice& choice, const Tickets& cubins, double hopeless_us,
                        double limit_seconds) {
  const Request request{.step = Step::probe, .choices = {choice}, .hopeless_us = hopeless_us};
  return measure(request, cubins, limit_seconds).timings.at(0).us;
}

std::optional<std::string> RemoteGpu::verify(const Choice& choice, const Tickets& cubins,
                                             double limit_seconds) {
  return measure({.step = Step::verify, .choices = {choice}}, cubins, limit_seconds).wrong;
}

std::vector<Timing> RemoteGpu::race(const std::vector<Choice>& choices, const Tickets& cubins,
                                    RaceLength length, double limit_seconds) {
  return measure({.step = Step::race, .choices = choices, .length = length}, cubins, limit_seconds).timings;
}

Reply RemoteGpu::call(const Request& request, double limit_seconds) {
  stop_.throw_if_raised();
  if (!worker_) worker_ = std::make_unique<WorkerProcess>(program_, WorkerProcess::Role::measure);
  try {
    const double start = now_seconds();
    Reply reply = worker_->call(request, limit_seconds, stop_);
    last_step_seconds_ = now_seconds() - start;
    if (reply.worker_ends) drop_worker();
    return reply;
  } catch (...) {
    drop_worker();
    throw;
  }
}

Reply RemoteGpu::prepare(const Request& request) {
  Reply reply = call(request, setup_limit_seconds);
  if (reply.error) throw Error(*reply.error, reply.message);
  return reply;
}

Reply RemoteGpu::measure(Request request, const Tickets& cubins, double limit_seconds) {
  if (!is_open_) send_problem();
  enclose(request, cubins);
  const bool is_verify = request.step == Step::verify;
  if (is_verify && !has_reference_) limit_seconds *= first_verify_allowance;

  Reply reply;
  try {
    const auto turn = turns_.take(info_.bus_id);
    std::unique_ptr<FileLock> hosts_turn;
    std::optional<CompilePool::Pause> pause;
    if (host_clock_ && !is_verify) {
      hosts_turn = turns_.take("host");
      pause.emplace(compilers_);
    }
    reply = call(request, limit_seconds);
  } catch (const WorkerLost& loss) {
    using Cause = WorkerLost::Cause;
    const bool crowded_out = loss.cause() == Cause::overran && is_busy();
    throw CandidateFailed{{.reason = loss.what() + std::string(crowded_out ? ", on a busy GPU" : ""),
                           .passing = crowded_out || loss.cause() == Cause::killed,
                           .lost_worker = true}};
  }
  if (reply.error) {
    const bool passing = reply.error == ErrorCode::out_of_memory || reply.error == ErrorCode::no_device;
    throw CandidateFailed{{reply.message, passing, reply.worker_ends}};
  }
  has_reference_ |= is_verify && !reply.wrong;
  return reply;
}

std::vector<Choice> RemoteGpu::send_problem() {
  attach();
  is_open_ = has_reference_ = false;
  sent_.clear();
  Request request = opening_;
  enclose(request, support_);
  const auto turn = turns_.take(info_.bus_id);
  Reply reply = prepare(request);
  is_open_ = true;
  host_clock_ = reply.host_clock;
  return std::move(reply.discovered);
}

void RemoteGpu::enclose(Request& request, const Tickets& cubins) {
  for (const Ticket& ticket : cubins) {
    if (sent_.insert(ticket->identity).second) request.cubins.emplace(ticket->identity, ticket->cubin);
  }
}

void RemoteGpu::drop_worker() {
  worker_.reset();
  is_attached_ = is_open_ = false;
}

}  // namespace shapetune::impl
