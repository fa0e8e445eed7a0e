// The tuner's workers are other processes, so a call's arguments reach them as .npy files.
#include "api/shape_collector.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "core/files.h"
#include "cuda/handles.h"
#include "ops/custom/npy.h"
#include "ops/custom/operation.h"
#include "store/recorder.h"

namespace shapetune::impl {
namespace {

std::shared_ptr<const std::filesystem::path> make_temporary_folder() {
  std::string name = std::filesystem::absolute(environment("TMPDIR").value_or("/tmp")) / "shapetune-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw Error(ErrorCode::file, fmt::format("cannot make {} for a kernel's inputs: {}; set TMPDIR", name,
                                             std::generic_category().message(errno)));
  }
  return {new std::filesystem::path(name), [](const std::filesystem::path* folder) {
            std::error_code ignored;
            remove_all(*folder, ignored);
            delete folder;
          }};
}

}  // namespace

ShapeCollector::Collected ShapeCollector::collect(const std::function<void()>& work) {
  if (!work) throw Error(ErrorCode::invalid_argument, "shapes_of needs a function to call");
  if (is_on_.exchange(true))
    throw Error(ErrorCode::invalid_argument, "this dispatcher is collecting the shapes of another function");
  const auto finish = [this] {
    const std::lock_guard lock(mutex_);
    places_.clear();
    is_on_ = false;
    return Collected{config_text(std::exchange(shapes_, {})), std::move(inputs_)};
  };
  try {
    work();
  } catch (...) {
    finish();
    throw;
  }
  return finish();
}

void ShapeCollector::note(const Problem& problem, const Buffers& buffers, cudaStream_t stream) {
  const std::lock_guard lock(mutex_);
  if (!is_on_) return;
  if (const auto known = places_.find(problem.key()); known != places_.end()) {
    ++shapes_[known->second].calls;
    return;
  }
  shapes_.push_back({.name = default_name(problem), .problem = with_inputs(problem, buffers, stream)});
  places_.emplace(problem.key(), shapes_.size() - 1);
}

Problem ShapeCollector::with_inputs(const Problem& problem, const Buffers& buffers, cudaStream_t stream) {
  const auto* kernel = dynamic_cast<const custom::KernelOperation*>(&problem.operation());
  if (kernel == nullptr) return problem;
  if (!inputs_) inputs_ = make_temporary_folder();
  const std::filesystem::path folder = *inputs_ / std::to_string(shapes_.size());
  const bool is_captured = capture_id(stream).has_value();  // the arrays have no contents yet
  if (!is_captured) check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  Fields fields = problem.config_fields();
  for (const custom::ArgumentSpec& argument : kernel->file.arguments) {
    if (argument.size || argument.role == Role::output || (argument.is_array() && is_captured)) continue;
    const Dims extents = custom::extents_of(argument, custom::sizes_of(problem).variables);
    const std::size_t bytes = element_count(extents) * argument.type.bytes;
    std::string file = custom::npy_header(argument.type, extents);
    file.resize(file.size() + bytes);
    char* const elements = file.data() + file.size() - bytes;
    if (argument.is_array()) {
      const RelaxedCapture relaxed;
      check(cudaMemcpyAsync(elements, buffers[*argument.slot], bytes, cudaMemcpyDefault, stream),
            "cudaMemcpyAsync");
    } else {
      std::memcpy(elements, Argument::in_block(argument.offset).address(buffers), bytes);
    }
    replace_file(folder / (argument.name + ".npy"), file, Durability::process_crash);
    fields.set(inputs_key.name, folder.string());
  }
  return kernel->parse(fields);
}

}  // namespace shapetune::impl
