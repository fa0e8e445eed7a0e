// Turns each Request into a call on the Backend.
#include <fmt/core.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "core/user_kernel.h"
#include "tune/worker/backend.h"

namespace shapetune::impl::tuning {
namespace {

class Worker {
 public:
  Worker(const Registry& operations, Backend& backend) : operations_(operations), backend_(backend) {}

  Reply answer(Request request) {
    Reply reply;
    try {
      perform(request, reply);
      return reply;
    } catch (const Error& error) {
      reply = {.error = error.code(), .message = error.what()};
    } catch (const std::bad_alloc&) {
      reply = {.error = ErrorCode::out_of_memory, .message = "the host ran out of memory"};
    } catch (const std::exception& error) {
      reply = {.error = ErrorCode::unsupported, .message = error.what()};
    }
    reply.worker_ends = evaluator_ && evaluator_->is_broken();
    return reply;
  }

 private:
  void perform(Request& request, Reply& reply) {
    using Step = Request::Step;
    if (request.step == Step::open) cubins_.clear();
    cubins_.merge(request.cubins);
    switch (request.step) {
      case Step::compile: reply.cubin = backend_.compile(request.kernel, request.arch); break;
      case Step::list_gpus: reply.gpus = backend_.gpus(); break;
      case Step::provenance: reply.provenance = backend_.provenance(problem_in(request)); break;
      case Step::check_busy: reply.busy = backend_.is_busy(request.device); break;
      case Step::attach:
        evaluator_ = backend_.attach(
            request.device, [this](const KernelSource& kernel, int arch) { return cubin(kernel, arch); });
        break;
      case Step::open:
        reply.discovered = evaluator_->open(problem_in(request), request.cache);
        reply.host_clock = evaluator_->uses_host_clock();
        break;
      case Step::probe:
        reply.timings = {{evaluator_->probe(request.choices.at(0), request.cutoff_us)}};
        break;
      case Step::verify: reply.wrong = evaluator_->verify(request.choices.at(0)); break;
      case Step::race: reply.timings = evaluator_->race(request.choices, request.length); break;
    }
  }

  Problem problem_in(const Request& request) const {
    return parse_config_fields(operations_, request.problem);
  }

  /// The tuner sends the cubins of each Recipe with its request; any other kernel is compiled here.
  std::string cubin(const KernelSource& kernel, int arch) {
    const auto sent = cubins_.find(identity_of(kernel, arch));
    return sent != cubins_.end() ? sent->second : backend_.compile(kernel, arch);
  }

  const Registry& operations_;
  Backend& backend_;
  std::map<std::string, std::string> cubins_;
  std::unique_ptr<Evaluator> evaluator_;
};

/// NVRTC frees its heap after each kernel, and page faults to get it back cost up to a tenth of a compile.
void keep_freed_memory() {
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TOP_PAD, 16 << 20);
}

}  // namespace

int serve_tuner(int argc, char** argv, const Registry& operations, Backend& backend) {
  // Set before the parent is checked, so that the worker exits whenever the parent dies.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (argc != 3 || std::to_string(getppid()) != argv[2]) {
    if (argc != 3) fmt::print(stderr, "{} is started by the tuner; run autotune instead\n", argv[0]);
    return 2;
  }

  const rlimit no_core_files{0, 0};  // crashes are expected here, and a core can be gigabytes
  setrlimit(RLIMIT_CORE, &no_core_files);
  std::signal(SIGTTOU, SIG_IGN);  // outside the terminal's foreground group, printing could suspend us
  if (std::string_view(argv[1]) == "compile") {
    setpriority(PRIO_PROCESS, 0, 19);
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    keep_freed_memory();
  }

  Worker worker(operations, backend);
  Channel(worker_descriptor).serve([&](Request request) { return worker.answer(std::move(request)); });
  std::_Exit(0);  // the system frees a context and its memory faster than the destructors would
}

}  // namespace shapetune::impl::tuning
