// The public tuning calls: hands the tuner its shapes and the list of Operations.
#include "shapetune/tuner.h"

#include "ops/registry.h"
#include "store/config.h"
#include "tune/run.h"

namespace shapetune {

std::vector<TuneResult> tune(const std::filesystem::path& config, const std::filesystem::path& database,
                             const TuneOptions& options) {
  return impl::tuning::tune_shapes(impl::read_config(config, impl::registry()), database, options,
                                   impl::registry());
}

std::vector<TuneResult> tune(const Shapes& shapes, const std::filesystem::path& database,
                             const TuneOptions& options) {
  return impl::tuning::tune_shapes(impl::parse_config(shapes.config(), "shapes", impl::registry()), database,
                                   options, impl::registry());
}

std::vector<TuneResult> refresh(const std::filesystem::path& database, const TuneOptions& options,
                                const std::filesystem::path& config) {
  return impl::tuning::refresh_entries(
      database, options, impl::registry(),
      config.empty() ? std::vector<impl::Shape>() : impl::read_config(config, impl::registry()));
}

}  // namespace shapetune
