// The public tuning calls: hands the tuner its shapes and the list of Operations.
#include "shapetune/tuner.h"

#include "ops/operations.h"
#include "store/config.h"
#include "tune/run.h"

namespace shapetune {

std::vector<TuneResult> tune(const std::filesystem::path& config, const std::filesystem::path& database,
                             const TuneOptions& options) {
  const impl::Operations operations = impl::all_operations();
  return impl::tuning::tune_shapes(impl::read_config(config, operations), database, options, operations);
}

std::vector<TuneResult> refresh(const std::filesystem::path& database, const TuneOptions& options,
                                const std::filesystem::path& config) {
  const impl::Operations operations = impl::all_operations();
  return impl::tuning::refresh_entries(
      database, options, operations,
      config.empty() ? std::vector<impl::Shape>() : impl::read_config(config, operations));
}

}  // namespace shapetune
