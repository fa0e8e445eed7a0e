// Trusts no field of a C struct: any int may come where a constant belongs.
#include "api/c_arguments.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>

#include "api/kernel_call.h"

namespace shapetune::impl {
namespace {

[[noreturn]] void refuse(const std::string& message) { throw Error(ErrorCode::invalid_argument, message); }

/// A program built with a later header may pass a longer struct, as long as it leaves the new fields alone.
template <class Struct>
void check_size(const Struct& given, const char* name) {
  static_assert(std::has_unique_object_representations_v<Struct>, "padding could hide a field added later");
  constexpr std::size_t longest_credible = 1024;
  if (given.size < sizeof given || given.size > longest_credible) {
    refuse(fmt::format("{}.size is {}; set it to the sizeof the struct", name, given.size));
  }
  const auto* bytes = reinterpret_cast<const char*>(&given);
  if (std::any_of(bytes + sizeof given, bytes + given.size, [](char byte) { return byte != 0; })) {
    throw Error(ErrorCode::unsupported, fmt::format("{} sets a field that this version lacks", name));
  }
}

/// `values` are those of the constants `first`, `first + 1` and so on.
template <class T, std::size_t count>
T pick(const std::array<T, count>& values, int first, std::int64_t given, const char* name,
       const char* field = "") {
  if (given < first || given >= first + std::int64_t{count}) {
    refuse(fmt::format("{}{} is {}, which is none of its constants in shapetune.h", name, field, given));
  }
  return values[given - first];
}

TensorView writable_view_from(const shapetune_view* given, const char* name) {
  const ConstTensorView view = view_from(given, name);
  return TensorView(given->data, view.dtype(), view.extents(), view.strides()).in(view.memory());
}

KernelArgument scalar_from(const ConstTensorView& view, const char* name) {
  if (view.rank() > 0) return view;  // which the call refuses
  const void* value = not_null(view.data(), name);
  if (view.dtype() == i32) return *static_cast<const std::int32_t*>(value);
  if (view.dtype() == i64) return *static_cast<const std::int64_t*>(value);
  if (view.dtype() == f32) return *static_cast<const float*>(value);
  if (view.dtype() == f64) return *static_cast<const double*>(value);
  if (view.dtype().bytes > custom::max_block_bytes) refuse(fmt::format("{} is larger than any scalar", name));
  return KernelArgument::bytes(value, view.dtype());
}

}  // namespace

void refuse_null(const char* name) { refuse(fmt::format("{} is a null pointer", name)); }

ConstTensorView view_from(const shapetune_view* view, const char* name) {
  check_size(*not_null(view, name), name);
  const int rank = view->rank;
  if (rank < 0 || rank > max_rank) {
    refuse(fmt::format("{}.rank is {}, but a view has 0 to {} dimensions", name, rank, max_rank));
  }
  if (rank > 0 && view->extents == nullptr) refuse(fmt::format("{}.extents is a null pointer", name));
  const DType dtype = view->dtype < 0 ? opaque(-static_cast<std::uint32_t>(view->dtype))
                                      : pick(std::array{f16, bf16, f32, f64, i32, i64, c64, c128},
                                             SHAPETUNE_F16, view->dtype, name, ".dtype");
  const Memory memory =
      pick(std::array{Memory::unknown, Memory::device, Memory::pinned, Memory::pageable, Memory::managed},
           SHAPETUNE_MEMORY_UNKNOWN, view->memory, name, ".memory");
  try {
    const Dims strides = view->strides == nullptr ? Dims{} : Dims(view->strides, view->strides + rank);
    return ConstTensorView(view->data, dtype, Dims(view->extents, view->extents + rank), strides).in(memory);
  } catch (const Error& error) {
    refuse(fmt::format("{}: {}", name, error.what()));
  }
}

OptionalView optional_view_from(const shapetune_view* view, const char* name) {
  return view == nullptr ? OptionalView() : view_from(view, name);
}

Gradients gradients_from(const shapetune_gradients* given) {
  check_size(*not_null(given, "gradients"), "gradients");
  const auto output = [](const shapetune_view* view, const char* name) {
    return view == nullptr ? std::optional<TensorView>() : writable_view_from(view, name);
  };
  return {output(given->a, "gradients.a"), output(given->b, "gradients.b"),
          output(given->weights, "gradients.weights"), output(given->scale, "gradients.scale")};
}

NearestOptions nearest_options_from(const shapetune_nearest_options* given) {
  if (given == nullptr) return {};
  check_size(*given, "options");
  return {.largest = given->largest != 0};
}

Scale scale_from(double number, const shapetune_view* array) {
  return array == nullptr ? Scale(number) : Scale(view_from(array, "scale_array"));
}

std::vector<KernelArgument> arguments_from(const shapetune::Kernel& kernel, const shapetune_view* views,
                                           std::size_t count) {
  const custom::KernelFile& file = custom::KernelCall::operation_of(kernel).file;
  custom::KernelCall::check_count(file, count);
  std::vector<KernelArgument> arguments;
  arguments.reserve(count);
  // Each view says how long it is, since a later header may have a longer one.
  const auto* next = reinterpret_cast<const char*>(not_null(views, "arguments"));
  for (const custom::ArgumentSpec& spec : file.arguments) {
    const auto* given = reinterpret_cast<const shapetune_view*>(next);
    const TensorView view = writable_view_from(given, spec.name.c_str());
    next += given->size;
    if (spec.is_array()) {
      arguments.emplace_back(view);
    } else {
      arguments.push_back(scalar_from(view, spec.name.c_str()));
    }
  }
  return arguments;
}

DispatcherOptions options_from(const shapetune_options* given) {
  DispatcherOptions options;
  if (given == nullptr) return options;
  check_size(*given, "options");
  for (const char* const* path = given->databases; path != nullptr && *path != nullptr; ++path) {
    options.databases.emplace_back(*path);
  }
  if (given->pack != nullptr || given->pack_bytes > 0) {
    options.packs.emplace_back(static_cast<const char*>(not_null(given->pack, "options.pack")),
                               given->pack_bytes);
  }
  if (given->cache != nullptr) options.cache = given->cache;
  if (given->record != nullptr) options.record = given->record;
  if (given->log != nullptr) {
    options.log = [log = given->log, context = given->log_context](const std::string& line) {
      log(context, line.c_str());
    };
  }
  if (given->staging_bytes > 0) options.staging_bytes = given->staging_bytes;
  if (given->host_threads < 0 || given->host_threads > INT_MAX) {
    refuse(fmt::format("options.host_threads is {}, but it takes 0 or a count", given->host_threads));
  }
  options.host_threads = static_cast<int>(given->host_threads);
  if (given->on_miss != 0) {
    options.on_miss =
        pick(std::array{OnMiss::compile, OnMiss::background, OnMiss::never, OnMiss::error, OnMiss::adaptive},
             SHAPETUNE_ON_MISS_COMPILE, given->on_miss, "options.on_miss");
  }
  options.isolated = given->isolated != 0;
  return options;
}

ComplexMatmulOptions matmul_options_from(const shapetune_matmul_options* given) {
  ComplexMatmulOptions options;
  if (given == nullptr) return options;
  check_size(*given, "options");
  if (given->alpha != nullptr) options.alpha = {given->alpha[0], given->alpha[1]};
  if (given->beta != nullptr) options.beta = {given->beta[0], given->beta[1]};
  options.conj_a = given->conj_a != 0;
  options.conj_b = given->conj_b != 0;
  options.precision = precision_from(given->precision);
  return options;
}

Precision precision_from(std::int64_t precision) {
  return pick(std::array{Precision::full, Precision::tf32}, SHAPETUNE_PRECISION_FULL, precision, "precision");
}

Reduction reduction_from(int reduction) {
  return pick(std::array{Reduction::sum, Reduction::min, Reduction::max}, SHAPETUNE_REDUCE_SUM, reduction,
              "reduction");
}

}  // namespace shapetune::impl
