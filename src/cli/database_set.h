// The databases that a command reads, each loaded whole.
#pragma once

#include <string>
#include <vector>

#include "dispatch/advisor.h"
#include "store/config.h"

namespace shapetune::impl::cli {

/// Those that a dispatcher would read, in its order. Where a dispatcher passes over a missing or damaged
/// file, this throws Error, since the user is asking about that file.
class DatabaseSet {
 public:
  /// `path` is a file or a folder, or empty for the dispatcher's default.
  explicit DatabaseSet(const std::string& path);
  DatabaseSet(const DatabaseSet&) = delete;
  DatabaseSet& operator=(const DatabaseSet&) = delete;

  const std::string& path() const { return path_; }
  const Advisor& advisor() const { return *advisor_; }

  /// Each model once: of the named databases alone if there are any, otherwise of all. `filter`, unless it is
  /// empty, keeps the names that contain it in any letter case, and it is an Error if none does.
  std::vector<GpuLimits> models(const std::string& filter) const;

  struct StoredEntry {
    std::string key;
    const Entry* entry;
    std::string file;
    const std::string& name() const { return entry->name.empty() ? key : entry->name; }
  };
  /// `named` is the databases that `models` looks at, and `all` adds the shipped ones behind them.
  enum class Scope { named, all };
  /// The entries for one model, each Problem once, by name. Null for every model.
  std::vector<StoredEntry> entries(const GpuLimits* gpu, Scope scope = Scope::named) const;
  /// Those as a config would list them, with a warning for each that this version cannot read.
  std::vector<Shape> shapes(const GpuLimits* gpu) const;

  /// The entry that takes precedence; null if there is none.
  const Entry* entry(const Problem& problem, const GpuLimits& gpu) const;

 private:
  void add(Database database, const std::string& file);

  std::string path_;
  std::vector<Database> databases_;
  std::size_t named_ = 0;  // how many of them were asked for by name
  std::vector<Index> indexes_;
  std::optional<Advisor> advisor_;
};

/// The Provenance to compare an entry's with. The entry will not run on a machine that has no GPU, so there
/// the host is left out.
Provenance comparable_provenance(const Entry& entry, const Problem& problem, const GpuLimits& gpu);

}  // namespace shapetune::impl::cli
