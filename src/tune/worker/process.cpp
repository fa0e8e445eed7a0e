// Spawns workers. They are never forked, since CUDA does not work in the child of a process that used it.
#include "tune/worker/process.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "core/files.h"

namespace shapetune::impl::tuning {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_cannot_start(const fs::path& program, int error) {
  throw Error(ErrorCode::file, fmt::format("cannot start the worker {}: {}", program.string(),
                                           std::generic_category().message(error)));
}

/// Returns 0, or the error number.
int spawn(pid_t& id, const fs::path& program, WorkerProcess::Role role, int socket) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, worker_descriptor);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

  // Its own process group shields it from Ctrl-C, which would look like a candidate's crash.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  std::string words[] = {program.string(), role == WorkerProcess::Role::compile ? "compile" : "measure",
                         std::to_string(getpid())};
  char* const arguments[] = {words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&id, program.c_str(), &actions, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

WorkerLost loss_from(int status) {
  using Cause = WorkerLost::Cause;
  if (!WIFSIGNALED(status)) {
    return {Cause::crashed, fmt::format("the worker exited with status {}", WEXITSTATUS(status))};
  }
  const int signal = WTERMSIG(status);
  const bool from_outside = signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
  return {from_outside ? Cause::killed : Cause::crashed,
          fmt::format("the worker {} (signal {}, {})", from_outside ? "was killed" : "crashed", signal,
                      strsignal(signal))};
}

fs::path find_worker_program() {
  if (const auto named = environment("SHAPETUNE_WORKER")) return *named;

  std::error_code ignored;
  std::vector<fs::path> modules{fs::read_symlink("/proc/self/exe", ignored)};
  if (Dl_info library; dladdr(reinterpret_cast<void*>(&find_worker_program), &library) != 0) {
    if (fs::path file = fs::canonical(library.dli_fname, ignored); !file.empty()) modules.push_back(file);
  }
  for (const fs::path& module : modules) {
    for (const char* relative : {"shapetune-worker", "../bin/shapetune-worker"}) {
      const fs::path program = module.parent_path() / relative;
      if (access(program.c_str(), X_OK) == 0) return program.lexically_normal();
    }
  }
  throw Error(ErrorCode::file,
              fmt::format("shapetune-worker is neither beside {} nor in ../bin from there; put it there, or "
                          "set SHAPETUNE_WORKER to its path",
                          modules.back().string()));
}

}  // namespace

WorkerProcess::WorkerProcess(Role role) {
  const fs::path program = find_worker_program();
  int sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) throw_cannot_start(program, errno);
  channel_ = std::make_unique<Channel>(sockets[0]);
  const Channel workers_end(sockets[1]);
  if (const int error = spawn(id_, program, role, sockets[1])) throw_cannot_start(program, error);
}

WorkerProcess::~WorkerProcess() { kill_and_reap(); }

Reply WorkerProcess::call(const Request& request, double limit_seconds, const StopSignal& stop) {
  constexpr double longest_gap_seconds = 0.5;  // a longer gap between polls means this process was suspended
  double waited = 0;
  double last_poll = now_seconds();
  const auto keep_waiting = [&] {
    const double gap = now_seconds() - last_poll;
    last_poll += gap;
    if (!suspended_) waited += std::min(gap, longest_gap_seconds);
    return waited <= limit_seconds && !stop.raised();
  };
  if (std::optional<Reply> reply = channel_->call(request, keep_waiting)) return std::move(*reply);

  const int status = kill_and_reap();
  stop.throw_if_raised();
  if (waited <= limit_seconds) throw loss_from(status);
  throw WorkerLost(WorkerLost::Cause::timed_out,
                   fmt::format("still running at its time limit of {:.3g} s", limit_seconds));
}

void WorkerProcess::suspend(bool suspended) {
  const std::lock_guard lock(mutex_);
  if (id_ != 0 && suspended_.exchange(suspended) != suspended) kill(id_, suspended ? SIGSTOP : SIGCONT);
}

int WorkerProcess::kill_and_reap() {
  const std::lock_guard lock(mutex_);
  int status = 0;
  if (const pid_t id = std::exchange(id_, 0)) {
    kill(id, SIGKILL);  // a process that is already exiting keeps its own status
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
  }
  return status;
}

}  // namespace shapetune::impl::tuning
