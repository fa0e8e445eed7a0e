// A dispatcher with an empty cache whose log can be read, and a product whose bits tell how it was summed.
#pragma once

#include <gmock/gmock.h>

#include <mutex>
#include <random>

#include "shapetune/dispatcher.h"
#include "support/device_array.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {

using Floats = std::vector<float>;

inline Floats rough_values(std::int64_t count) {
  std::mt19937 random(static_cast<unsigned>(count));
  Floats values(count);
  for (float& value : values) value = std::normal_distribution<float>()(random);
  return values;
}

class RoughProduct {
 public:
  RoughProduct(std::int64_t batch, std::int64_t m, std::int64_t n, std::int64_t k)
      : a_(rough_values(batch * m * k)),
        b_(rough_values(batch * k * n)),
        out_(Floats(batch * m * n)),
        views_{{out_.data(), {batch, m, n}}, {a_.data(), {batch, m, k}}, {b_.data(), {batch, k, n}}} {}

  void enqueue(const Dispatcher& gpu, Stream stream = {}) const {
    gpu.matmul(views_[0], views_[1], views_[2], stream);
  }
  Floats result() const { return out_.read(); }
  Floats run(const Dispatcher& gpu) const { return enqueue(gpu), result(); }
  MatmulPlan plan(const Dispatcher& gpu) const { return gpu.plan_matmul(views_[0], views_[1], views_[2]); }

 private:
  DeviceArray<float> a_, b_, out_;
  TensorView views_[3];
};

template <class Base>
class TierSceneOn : public Base {
 protected:
  Dispatcher dispatcher(OnMiss on_miss = OnMiss::adaptive) {
    options.on_miss = on_miss;
    return Dispatcher(options);
  }

  std::string last_line() {
    const std::lock_guard lock(mutex_);
    return last_line_;
  }

  std::ptrdiff_t cached_kernels() const {
    return std::ranges::count_if(names_in(options.cache),
                                 [](const std::string& name) { return name.ends_with(".cubin"); });
  }

  const TemporaryFolder cache;
  DispatcherOptions options{.cache = cache.path(),
                            .log =
                                [this](const std::string& line) {
                                  const std::lock_guard lock(mutex_);
                                  last_line_ = line;
                                },
                            .isolated = true};

 private:
  std::mutex mutex_;
  std::string last_line_;
};

}  // namespace shapetune::impl
