// A small user's kernel in a temporary folder, which tests vary by replacing parts of its files.
#pragma once

#include <gmock/gmock.h>

#include "core/files.h"
#include "dispatch/staleness.h"
#include "ops/custom/operation.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "support/paths.h"

namespace shapetune::impl::custom {

/// FLAW 1 skips work, 2 traps, 3 does not compile, and 4 is right only where TILE divides n.
inline constexpr std::string_view scale_source = R"(template <int TILE>
__global__ void scale(float* out, const float* in, int n, float gain) {
#if FLAW == 3
  no such statement;
#endif
  if (FLAW == 2) __trap();
  const int first = (blockIdx.x * BLOCK + threadIdx.x) * TILE;
  if (FLAW == 4 && first + TILE > n) return;
  for (int i = first; i < first + TILE && i < n; ++i) {
    if (FLAW != 1 || i % 64 != 63) out[i] = gain * in[i];
  }
}
)";

inline constexpr std::string_view scale_description = R"(format: 1
name: scale
source: scale.cu
entry: scale<TILE>
sizes: [n]
parameters:
  BLOCK: [32, 64]
  TILE: [1, 2, 4]
  FLAW: [0]
default: {BLOCK: 32, TILE: 1, FLAW: 0}
require:
  - BLOCK * TILE <= 128
arguments:
  - {name: out, type: f32, shape: [n], role: output}
  - {name: in, type: f32, shape: [n]}
  - {name: n, type: i32}
  - {name: gain, type: f32, value: 0.5}
block: [BLOCK]
grid:
  - ceil_div(n, BLOCK * TILE)
)";

class ScaleFiles {
 public:
  /// Each replaces the first place that has its first text.
  using Edits = std::vector<std::pair<std::string, std::string>>;

  ScaleFiles() { write({}); }

  void write(const Edits& to_description, const Edits& to_source = {}) const {
    replace_file(path, edited(scale_description, to_description), Durability::process_crash);
    replace_file(source, edited(scale_source, to_source), Durability::process_crash);
  }

  /// Writes a config of one row with these further keys.
  std::string config(const std::string& keys) const {
    replace_file(folder / "shapes.yaml", "- {op: custom, kernel: scale.yaml, " + keys + "}\n",
                 Durability::process_crash);
    return folder / "shapes.yaml";
  }
  Shape shape(std::int64_t n) const {
    return read_config(config("n: " + std::to_string(n)), registry()).at(0);
  }
  Problem problem(std::int64_t n) const { return shape(n).problem; }

  static Choice setting(int block, int tile, int flaw = 0) {
    return {"setting", {{"BLOCK", block}, {"TILE", tile}, {"FLAW", flaw}}};
  }
  /// A database in which each setting won at its size, for the files as they are now.
  std::string tuned(const GpuLimits& gpu, const std::map<std::int64_t, Choice>& winners) const {
    Database database{gpu};
    for (const auto& [n, winner] : winners) {
      Entry& entry = database.entries[problem(n).key()];
      entry = {.problem = problem(n).fields(),
               .leaders = {{winner, {.us = 10}}},
               .vendor = {{{"default"}, {.us = 20}}}};
      entry.provenance.kernels = recipe_hashes(problem(n), entry.leaders, gpu);
    }
    replace_file(folder / "db.yaml", to_yaml(database), Durability::process_crash);
    return folder / "db.yaml";
  }

  /// An edit that adds lines to the kernel file.
  static Edits::value_type adding(const std::string& lines) { return {"block:", lines + "\nblock:"}; }

  const TemporaryFolder folder;
  const std::string path = folder / "scale.yaml", source = folder / "scale.cu";

 private:
  static std::string edited(std::string_view original, const Edits& edits) {
    std::string text(original);
    for (const auto& [before, after] : edits) text.replace(text.find(before), before.size(), after);
    return text;
  }
};

/// Matches a function that throws an Error with this in its message.
inline auto IsRefusedWith(const std::string& text) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(text));
}

}  // namespace shapetune::impl::custom
