// Decides which of two entries for one Problem is kept.
#include "store/database.h"

#include <algorithm>

#include "store/entry_text.h"

namespace shapetune::impl {

bool supersedes(const Entry& x, const Entry& y) {
  if (x.search != y.search) return x.search > y.search;
  if (x.measured_at != y.measured_at) return x.measured_at > y.measured_at;
  const double x_us = x.leaders.front().timing.us;
  const double y_us = y.leaders.front().timing.us;
  if (x_us != y_us) return x_us < y_us;
  return entry_line(x) < entry_line(y);
}

bool have_like_conditions(const Entry& x, const Entry& y) {
  return x.surroundings == y.surroundings && x.cache == y.cache;
}

void apply_later(Database& database, Entry entry) {
  const auto [place, is_first] = database.entries.try_emplace(to_text(entry.problem));
  Entry& kept = place->second;
  const auto is_winner = [&](const Failure& failure) {
    return failure.choice == kept.leaders.front().choice;
  };
  if (is_first || entry.search >= kept.search || !have_like_conditions(entry, kept) ||
      std::any_of(entry.failures.begin(), entry.failures.end(), is_winner)) {
    kept = std::move(entry);
  }
}

std::vector<Database> merge(std::vector<Database> databases) {
  std::map<std::string, Database> models;
  for (Database& database : databases) {
    const auto [model, is_first] = models.try_emplace(database.gpu.name);
    Database& merged = model->second;
    // Cards of one model can differ a little, for example in the memory that their drivers report.
    if (is_first || gpu_line(database.gpu) < gpu_line(merged.gpu)) merged.gpu = database.gpu;
    merged.entries.merge(database.entries);  // leaves behind those whose Problem is there already
    for (auto& [key, entry] : database.entries) {
      Entry& kept = merged.entries.at(key);
      if (supersedes(entry, kept)) kept = std::move(entry);
    }
  }
  std::vector<Database> result;
  result.reserve(models.size());
  for (auto& [name, database] : models) result.push_back(std::move(database));
  return result;
}

}  // namespace shapetune::impl
