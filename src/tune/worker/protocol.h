// The requests and replies between the tuner and a worker process, and the socket that carries them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/recipe.h"
#include "store/database.h"

namespace shapetune::impl::tuning {

struct GpuInfo {
  int device = 0;
  std::string bus_id;
  GpuLimits limits;
};

/// `brief` is enough to confirm an order that a full race found. `single` times one call of each candidate,
/// to confirm that it is still far behind.
enum class RaceLength { full, brief, single };

/// The comment beside a member lists the steps that use it.
struct Request {
  enum class Step { compile, list_gpus, provenance, check_busy, attach, open, probe, verify, race };

  Step step = Step::list_gpus;
  KernelSource kernel;                        // compile
  int arch = 0;                               // compile
  int device = 0;                             // check_busy, attach
  Fields problem;                             // provenance, open
  CacheState cache = CacheState::cold;        // open
  std::vector<Choice> choices;                // one for probe and verify; any number for race
  double cutoff_us = 0;                       // probe
  RaceLength length = RaceLength::full;       // race
  std::map<std::string, std::string> cubins;  // by `identity_of`; the worker keeps them until the next open
};

struct Reply {
  std::optional<ErrorCode> error;
  std::string message;       // of the error
  bool worker_ends = false;  // because the error broke its CUDA context

  std::string cubin;                 // compile
  std::vector<GpuInfo> gpus;         // list_gpus
  Provenance provenance;             // provenance
  bool busy = false;                 // check_busy
  std::vector<Choice> discovered;    // open
  bool host_clock = false;           // open
  std::vector<Timing> timings;       // probe, race
  std::optional<std::string> wrong;  // verify
};

/// The descriptor on which a worker finds its end of the socket pair.
inline constexpr int worker_descriptor = 3;

/// One end of the socket pair. Members throw Error if the other end is from a different build.
class Channel {
 public:
  /// Takes ownership of the descriptor.
  explicit Channel(int descriptor) : descriptor_(descriptor) {}
  ~Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  /// The tuner's side. `keep_waiting` is polled while the worker is silent. Returns nothing if it says false
  /// or the worker has gone, and the channel is then unusable.
  std::optional<Reply> call(const Request& request, const std::function<bool()>& keep_waiting) const;
  /// The worker's side. Returns once the tuner has gone, or after a Reply with `worker_ends`.
  void serve(const std::function<Reply(Request)>& answer) const;

 private:
  int descriptor_;
};

/// Identifies a kernel within one build of the library. It is cheaper than a cache key, which hashes sources.
std::string identity_of(KernelSource kernel, int arch);

/// One JSON object, on one line.
std::string to_json_line(const Fields& fields);

}  // namespace shapetune::impl::tuning
