// One thread for each compiling process, all taking from one queue.
#include "tune/worker/compile_pool.h"

#include <algorithm>

namespace shapetune::impl::tuning {
namespace {

constexpr double compile_limit_seconds = 120;
constexpr std::size_t max_recent_bytes = std::size_t{512} << 20;

}  // namespace

bool all_done(const CubinFutures& futures) {
  return std::ranges::all_of(futures, [](const CubinFuture& future) { return future->done.load(); });
}

CompilePool::CompilePool(int processes) {
  for (int i = 0; i < processes; ++i) threads_.emplace_back([this] { work(); });
}

CompilePool::~CompilePool() {
  {
    const std::lock_guard lock(mutex_);
    closing_.raise();
  }
  work_arrived_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

CubinFutures CompilePool::request(const std::vector<KernelSource>& kernels, int arch, std::int64_t priority) {
  CubinFutures futures;
  for (const KernelSource& kernel : kernels) {
    if (kernel.builtin) continue;
    const std::string identity = identity_of(kernel, arch);
    const std::lock_guard lock(mutex_);
    std::shared_ptr<Compilation> job = by_identity_[identity].lock();
    if (!job || (job->done && job->error && job->error->transient)) {
      by_identity_[identity] = job = std::make_shared<Compilation>();
      job->kernel = kernel;
      job->arch = arch;
      job->identity = identity;
    }
    if (!job->started) {
      queue_.emplace(priority, job);  // it may be queued already, less urgently
      work_arrived_.notify_one();
    }
    futures.push_back(std::move(job));
  }
  return futures;
}

void CompilePool::wait_briefly(const std::function<bool()>& ready) {
  std::unique_lock lock(mutex_);
  job_finished_.wait_for(lock, std::chrono::milliseconds(50), ready);
}

void CompilePool::add_pauses(int count) {
  const std::lock_guard lock(mutex_);
  pauses_ += count;
  for (WorkerProcess* process : processes_) process->suspend(pauses_ > 0);
}

void CompilePool::work() {
  std::unique_ptr<WorkerProcess> process;
  try {
    while (const std::shared_ptr<Compilation> job = next_job()) {
      compile(*job, process);
      finish(job);
    }
  } catch (const Stopped&) {
    // The pool is closing, so nobody wants this kernel.
  }
  replace(process, nullptr);
}

std::shared_ptr<Compilation> CompilePool::next_job() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_arrived_.wait(lock, [&] { return closing_.raised() || !queue_.empty(); });
    if (closing_.raised()) return nullptr;
    std::shared_ptr<Compilation> job = queue_.extract(queue_.begin()).mapped().lock();
    if (job && !job->started.exchange(true)) return job;
  }
}

void CompilePool::compile(Compilation& job, std::unique_ptr<WorkerProcess>& process) {
  try {
    if (!process) replace(process, std::make_unique<WorkerProcess>(WorkerProcess::Role::compile));
    Reply reply = process->call({.step = Request::Step::compile, .kernel = job.kernel, .arch = job.arch},
                                compile_limit_seconds, closing_);
    job.cubin = std::move(reply.cubin);
    if (reply.error) job.error = {reply.message, reply.error != ErrorCode::compile};
  } catch (const WorkerLost& loss) {
    // At the lowest priority, a loaded host is enough to make a compile time out.
    job.error = {std::string("while compiling: ") + loss.what(), loss.cause() != WorkerLost::Cause::crashed};
    replace(process, nullptr);
  } catch (const std::exception& error) {
    job.error = {error.what(), true};
    replace(process, nullptr);
  }
}

void CompilePool::replace(std::unique_ptr<WorkerProcess>& process,
                          std::unique_ptr<WorkerProcess> replacement) {
  const std::lock_guard lock(mutex_);
  processes_.erase(process.get());
  process.swap(replacement);  // the old one is reaped after the lock is released
  if (!process) return;
  processes_.insert(process.get());
  process->suspend(pauses_ > 0);
}

void CompilePool::finish(const std::shared_ptr<Compilation>& job) {
  const std::lock_guard lock(mutex_);
  job->done = true;
  recent_.push_back(job);
  recent_bytes_ += job->cubin.size();
  for (; recent_bytes_ > max_recent_bytes; recent_.pop_front()) {
    recent_bytes_ -= recent_.front()->cubin.size();
    if (recent_.front().use_count() == 1) by_identity_.erase(recent_.front()->identity);
  }
  job_finished_.notify_all();
}

}  // namespace shapetune::impl::tuning
