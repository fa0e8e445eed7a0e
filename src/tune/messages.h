// What the tuner and its workers say to each other.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/recipe.h"
#include "store/database.h"

namespace shapetune::impl {

struct GpuInfo {
  int device = 0;
  std::string bus_id;
  GpuLimits limits;
};

/// A brief race is enough to confirm an order that a full one found, and a single round to confirm that
/// a candidate is still far behind.
enum class RaceLength { full, brief, single };

/// Each step reads the members that name it.
struct Request {
  enum class Step { compile, list_gpus, surroundings, check_busy, attach, open, probe, verify, race };

  Step step = Step::list_gpus;
  KernelSource kernel;                        // compile
  int arch = 0;                               // compile
  int device = 0;                             // check_busy, attach
  Fields problem;                             // surroundings, open
  CacheState cache = CacheState::cold;        // open
  std::vector<Choice> choices;                // one for probe and verify; any number for race
  double hopeless_us = 0;                     // probe
  RaceLength length = RaceLength::full;       // race
  std::map<std::string, std::string> cubins;  // by `identity_of`; the worker keeps them until the next open
};

struct Reply {
  std::optional<ErrorCode> error;
  std::string message;       // of the error
  bool worker_ends = false;  // because the error broke its CUDA context

  std::string cubin;                 // compile
  std::vector<GpuInfo> gpus;         // list_gpus
  Surroundings surroundings;         // surroundings
  bool busy = false;                 // check_busy
  std::vector<Choice> discovered;    // open
  bool host_clock = false;           // open
  std::vector<Timing> timings;       // probe, race
  std::optional<std::string> wrong;  // verify
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);
/// These throw Error if the bytes are anything else.
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);

/// Equal for two kernels exactly when one build compiles them alike. Unlike a cache key it reads no source.
std::string identity_of(const KernelSource& kernel, int arch);

/// One JSON object, on one line.
std::string to_json_line(const Fields& fields);

}  // namespace shapetune::impl
