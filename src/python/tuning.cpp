// Runs the tuner on another thread. The caller's thread passes its reports to Python, and sees Ctrl-C.
#include <future>
#include <mutex>
#include <utility>

#include "python/operations.h"
#include "python/site.h"
#include "shapetune/tuner.h"
#include "store/recorder.h"

namespace shapetune::python {
namespace {

/// A name or a compiler's message may hold bytes that are not UTF-8.
nb::object text_of(const std::string& bytes) {
  return nb::bytes(bytes.data(), bytes.size()).attr("decode")("utf-8", "backslashreplace");
}

nb::tuple tuple_of(const TuneResult& result) {
  constexpr const char* statuses[] = {"tuned", "kept", "skipped", "failed"};
  return nb::make_tuple(text_of(result.name), text_of(result.gpu), statuses[static_cast<int>(result.status)],
                        text_of(result.winner), result.us, result.vendor_us, result.candidates,
                        result.seconds, text_of(result.note));
}

/// Takes reports from the tuner's threads, which never hold the GIL.
class Reports {
 public:
  Reports(TuneOptions& options, nb::handle watcher) {
    options.on_progress = [this, watcher](const TuneProgress& now) {
      add([=] {
        watcher.attr("progress")(text_of(now.name), now.shapes_done, now.shapes, now.candidates, now.best_us);
      });
    };
    options.on_result = [this, watcher](const TuneResult& result) {
      add([=] { watcher.attr("result")(tuple_of(result)); });
    };
    options.on_warning = [this, watcher](const std::string& message) {
      add([=] { watcher.attr("warning")(text_of(message)); });
    };
  }

  void deliver() {
    std::unique_lock lock(mutex_);
    const auto calls = std::exchange(calls_, {});
    lock.unlock();
    for (const auto& call : calls) call();
  }

 private:
  void add(std::function<void()> call) {
    const std::lock_guard lock(mutex_);
    calls_.push_back(std::move(call));
  }

  std::mutex mutex_;
  std::vector<std::function<void()>> calls_;
};

template <class Work>
nb::list run_tuner(const Work& work, const std::string& database, TuneOptions options, nb::handle watcher) {
  std::atomic<bool> stop = false;
  options.stop = &stop;
  Reports reports(options, watcher);
  auto results = std::async(std::launch::async, [&] {
    std::vector<TuneResult> all = tune(work, database, options);
    dispatcher().reload(database);
    return all;
  });
  const auto has_ended = [&] {
    const nb::gil_scoped_release unlocked;
    return results.wait_for(std::chrono::milliseconds(100)) == std::future_status::ready;
  };
  try {
    for (bool ended = false; !ended;) {
      ended = has_ended();
      reports.deliver();
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    }
  } catch (...) {
    stop = true;
    const nb::gil_scoped_release unlocked;
    results.wait();
    throw;
  }
  nb::list tuples;
  for (const TuneResult& result : results.get()) tuples.append(tuple_of(result));
  return tuples;
}

nb::list tune_for_python(nb::handle work, const nb::bytes& database, double budget_seconds, int device,
                         nb::handle watcher) {
  TuneOptions options{.budget_seconds = budget_seconds, .devices = {device}};
  if (!nb::isinstance<Shapes>(work))
    return run_tuner(std::filesystem::path(nb::cast<nb::bytes>(work).c_str()), database.c_str(), options,
                     watcher);
  options.shard_count = 1;  // under MPI or Slurm, no other rank need have run the same shapes
  return run_tuner(nb::cast<Shapes>(work), database.c_str(), options, watcher);
}

/// None if the function ran nothing.
nb::object shapes_of(const nb::callable& work) {
  Shapes shapes = dispatcher().shapes_of([&] { work(); });
  if (shapes.config() == impl::config_text({})) return nb::none();
  if (impl::current_context_handle() != nullptr) {
    const nb::gil_scoped_release unlocked;
    impl::check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");  // its work must not disturb the timings
  }
  return nb::cast(std::move(shapes));
}

}  // namespace

void bind_tuning(nb::module_& module) {
  const nb::class_<Shapes> shapes(module, "Shapes");
  module.def("shapes_of", &shapes_of);
  module.def("tune", &tune_for_python);
}

}  // namespace shapetune::python
