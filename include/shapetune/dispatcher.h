// Runs each operation with the fastest kernel known for its shape and GPU.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shapetune/kernel.h"
#include "shapetune/metric.h"
#include "shapetune/mixed_batch.h"
#include "shapetune/options.h"
#include "shapetune/plan.h"
#include "shapetune/shapes.h"
#include "shapetune/sums.h"
#include "shapetune/tensor_view.h"

namespace shapetune {

namespace impl {
class Engine;
}

/// What a call does when its kernel is in no pack and not in the cache.
enum class OnMiss {
  compile,     ///< Compile it now, and keep it on disk.
  background,  ///< Run a prebuilt kernel or cuBLAS until it is compiled. The last bits may then change.
  never,       ///< Run the best kernel that needs no compiler.
  error,       ///< As `compile` for a tuned shape, but throw for a shape that no database has for this GPU.
  adaptive,    ///< Run a prebuilt kernel, and compile for shapes that keep coming. The bits never change.
};

/// What is left empty is taken from the environment variable named beside it.
struct DispatcherOptions {
  /// Database files, folders of them, or packs; earlier ones win (SHAPETUNE_DB, colon-separated). By default
  /// the user's own folder. The shipped databases always lie beneath.
  std::vector<std::string> databases;
  /// Packs in memory, which go before `databases` and must outlive the Dispatcher and its plans.
  std::vector<std::string_view> packs;
  /// The folder for compiled kernels (SHAPETUNE_CACHE).
  std::string cache;
  /// A config to which each distinct shape and its call count are added at the end (SHAPETUNE_RECORD).
  std::string record;
  /// SHAPETUNE_ON_MISS; by default `adaptive`.
  std::optional<OnMiss> on_miss;
  /// Gets a line for each choice of kernel and each warning, one call at a time. It must not call the
  /// Dispatcher. SHAPETUNE_LOG=1 prints them to stderr.
  std::function<void(const std::string& line)> log;
  /// Ignore the environment and the home folder, and write no file that is not named above.
  bool isolated = false;
  /// The most threads that copy pageable memory, the caller's among them; 0 for one on each usable core.
  int host_threads = 0;
  /// The cap on pinned staging buffers, and on a copy's device scratch.
  std::size_t staging_bytes = std::size_t{64} << 20;
};

/// Make one and keep it. Any number of threads may share it, and copies share their state.
///
/// A call runs on the current device, in the order of `stream`, and returns without waiting, except that a
/// copy to or from pageable memory returns once that memory is free to use. The first call of a shape picks
/// and loads its kernel; later ones only launch. All but pageable copies can be captured in a CUDA graph.
///
/// Dimensions before the last two are batch dimensions, and those of inputs broadcast. An output must not
/// share an element with another operand. A wrong argument throws Error, which names it.
class SHAPETUNE_API Dispatcher {
 public:
  /// Touches neither the GPU nor any file.
  explicit Dispatcher(const DispatcherOptions& options = {});

  /// out[..., m, n] = alpha * a[..., m, k] * b[..., k, n] + beta * out
  void matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b, Stream stream = {},
              const MatmulOptions& options = {}) const;
  /// A template only so that braces which suit both kinds of options mean the plain ones.
  template <class = void>
  void matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b, Stream stream,
              const ComplexMatmulOptions& options) const {
    matmul_complex(out, a, b, stream, options, sizeof options);
  }

  /// Each block of `out` that the batch names becomes alpha * (the sum of its products, in the table's order)
  /// + beta * itself. The three arrays are flat. The precision is always full.
  void matmul_mixed(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                    const MixedBatch& batch, Stream stream = {}, const MatmulOptions& options = {}) const;

  /// out[..., i, j] = metric(a[..., i, :], b[..., j, :])
  void pairwise(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                const Metric& metric, Stream stream = {}) const;

  /// The `count` smallest values of each row of `pairwise`, ascending, and which rows of `b` gave them.
  /// `distances` and `indices` (i32 or i64) are [..., m, count], with a count of 1 to 1,024.
  void nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
               const ConstTensorView& b, const Metric& metric, Stream stream = {}) const;
  void nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
               const ConstTensorView& b, const Metric& metric, Stream stream,
               const NearestOptions& options) const;

  /// out[..., i, c] = sum over j of f(scale * metric(a[..., i, :], b[..., j, :])) * weights[..., j, c]
  /// Without weights, `out` is [..., m]. `f` is an expression in `x`, as a custom metric's finish is.
  void pairwise_sum(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                    const OptionalView& weights, const Metric& metric, std::string_view f, const Scale& scale,
                    Stream stream = {}) const;

  /// out[..., i] = ln of the sum over j of exp(bias[..., j] - scale * metric(a[..., i, :], b[..., j, :]))
  void pairwise_logsumexp(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const OptionalView& bias, const Metric& metric, const Scale& scale,
                          Stream stream = {}) const;

  /// The gradients of those four calls' inputs, from `grad_out`, that of their values. The other arguments
  /// are the forward call's. `out` may be left out of `pairwise_backward`, and only makes l2 quicker.
  void pairwise_backward(const Gradients& gradients, const ConstTensorView& grad_out, const OptionalView& out,
                         const ConstTensorView& a, const ConstTensorView& b, const Metric& metric,
                         Stream stream = {}) const;
  /// An index that names no row of `b` adds nothing.
  void nearest_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                        const ConstTensorView& indices, const ConstTensorView& a, const ConstTensorView& b,
                        const Metric& metric, Stream stream = {}) const;
  void pairwise_sum_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                             const ConstTensorView& a, const ConstTensorView& b, const OptionalView& weights,
                             const Metric& metric, std::string_view f, const Scale& scale,
                             Stream stream = {}) const;
  void pairwise_logsumexp_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                                   const ConstTensorView& out, const ConstTensorView& a,
                                   const ConstTensorView& b, const OptionalView& bias, const Metric& metric,
                                   const Scale& scale, Stream stream = {}) const;

  /// Between any kinds of memory, or two GPUs. `src` broadcasts to the extents of `dst`.
  void copy(const TensorView& dst, const ConstTensorView& src, Stream stream = {}) const;

  /// Launches a kernel of your own, with its arguments in the order of its kernel file. The setting is the
  /// tuned one for these sizes; failing that the nearest entry's if the file says `any_size`, or the default.
  /// Each setting is compiled at its first use, unless a pack or the cache has it.
  void launch(const Kernel& kernel, std::initializer_list<KernelArgument> arguments,
              Stream stream = {}) const;
  void launch(const Kernel& kernel, const std::vector<KernelArgument>& arguments, Stream stream = {}) const;

  /// Calls `work` once, and gives the shapes that this dispatcher ran meanwhile on any thread, for `tune`.
  /// The first launch of each shape of a Kernel waits for its stream, and copies its inputs to temporary
  /// files that last as long as the result.
  Shapes shapes_of(const std::function<void()>& work) const;

  /// Reads the databases again, so that later calls run what was tuned since. A `database` goes ahead of the
  /// others from now on. Plans and captured graphs keep their kernels.
  void reload(const std::string& database = {}) const;

  /// These do all the work of a first call, but launch nothing.
  MatmulPlan plan_matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                         const MatmulOptions& options = {}) const;
  template <class = void>
  MatmulPlan plan_matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                         const ComplexMatmulOptions& options) const {
    return plan_matmul_complex(out, a, b, options, sizeof options);
  }
  MixedPlan plan_matmul_mixed(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                              const MixedBatch& batch, const MatmulOptions& options = {}) const;
  PairwisePlan plan_pairwise(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                             const Metric& metric) const;
  NearestPlan plan_nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                           const ConstTensorView& b, const Metric& metric) const;
  NearestPlan plan_nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                           const ConstTensorView& b, const Metric& metric,
                           const NearestOptions& options) const;
  SumPlan plan_pairwise_sum(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                            const OptionalView& weights, const Metric& metric, std::string_view f,
                            const Scale& scale) const;
  SumPlan plan_pairwise_logsumexp(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                  const OptionalView& bias, const Metric& metric, const Scale& scale) const;
  CopyPlan plan_copy(const TensorView& dst, const ConstTensorView& src) const;

 private:
  // They take the size of the caller's options, which may then grow at the end.
  void matmul_complex(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                      Stream stream, const ComplexMatmulOptions& options, std::size_t size) const;
  MatmulPlan plan_matmul_complex(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                 const ComplexMatmulOptions& options, std::size_t size) const;

  std::shared_ptr<impl::Engine> engine_;
};

}  // namespace shapetune
