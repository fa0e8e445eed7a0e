// Runs an operation without the GIL, and sees that no operand is used or freed before its work is done.
#include "python/operations.h"

#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <vector>

#include "cuda/device.h"
#include "cuda/handles.h"
#include "python/operand.h"
#include "shapetune/dispatcher.h"

namespace shapetune::python {
namespace {

const Dispatcher& dispatcher() {
  static const Dispatcher shared;
  return shared;
}

void wait_for(cudaStream_t stream) {
  if (impl::capture_id(stream)) {
    throw Error(ErrorCode::unsupported,
                "a call that is being captured takes only the arrays of one framework, PyTorch or CuPy");
  }
  impl::check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

/// DLPack passes on any address that its producer has, even the bare offset of a tensor with no memory. A
/// kernel that read it would end the CUDA context, and only a later call would say so.
void check_address(const Operand& operand) {
  if (operand.follows_stream || operand.device == host) return;
  if (std::ranges::count(operand.view.extents(), 0) > 0) return;
  const impl::DeviceScope scope(operand.device);
  if (operand.view.data() == nullptr || impl::locate(operand.view).memory == Memory::pageable) {
    throw Error(ErrorCode::invalid_argument,
                std::string(operand.name.c_str()) + " is said to be on a GPU, but its address is not");
  }
}

/// Where a call on GPU operands runs, and whether it must wait because some operand's framework would not.
class Site {
 public:
  Site(std::initializer_list<const Operand*> operands) {
    for (const Operand* operand : operands) {
      device_ = shared_gpu(**operands.begin(), *operand);
      waits_ |= !operand->follows_stream;
    }
    for (const Operand* operand : operands) check_address(*operand);
  }

  template <class Work>
  void run(std::uintptr_t address, const Work& work) const {
    const Stream stream = stream_at(address);
    const nb::gil_scoped_release unlocked;
    const impl::DeviceScope scope(device_);
    work(stream);
    if (waits_) wait_for(stream.handle());
  }

 private:
  int device_ = 0;
  bool waits_ = false;
};

TensorView on_gpu(const Operand& operand) { return operand.view.in(Memory::device); }

/// The same elements with an extent of 1 inserted, so that `after` dimensions follow it.
TensorView unsqueezed(const TensorView& view, int after) {
  Dims extents, strides;
  for (int dim = 0; dim <= view.rank(); ++dim) {
    if (dim == view.rank() - after) extents.push_back(1), strides.push_back(1);
    if (dim < view.rank()) extents.push_back(view.extent(dim)), strides.push_back(view.stride(dim));
  }
  return TensorView(view.data(), view.dtype(), extents, strides).in(view.memory());
}

TensorView moved_to(const TensorView& view, std::uintptr_t address) {
  return TensorView(reinterpret_cast<void*>(address), view.dtype(), view.extents(), view.strides())
      .in(view.memory());
}

/// A matmul's layouts without its arrays, so that Python can keep it for later calls.
class Product {
 public:
  Product(const Operand& out, const Operand& a, const Operand& b)
      : site_{&a, &b, &out}, out_(on_gpu(out)), a_(on_gpu(a)), b_(on_gpu(b)) {
    if (b_.rank() == 1) b_ = unsqueezed(b_, 0), out_ = unsqueezed(out_, 0);
    if (a_.rank() == 1) a_ = unsqueezed(a_, 1), out_ = unsqueezed(out_, 1);
  }

  void run(std::uintptr_t out, std::uintptr_t a, std::uintptr_t b, double alpha, double beta,
           std::uintptr_t address) const {
    site_.run(address, [&](Stream stream) {
      dispatcher().matmul(moved_to(out_, out), moved_to(a_, a), moved_to(b_, b), stream,
                          {.alpha = alpha, .beta = beta});
    });
  }

 private:
  Site site_;
  TensorView out_, a_, b_;
};

void pairwise(const Operand& out, const Operand& a, const Operand& b, const Metric& metric,
              std::uintptr_t address) {
  Site{&a, &b, &out}.run(address, [&](Stream stream) {
    dispatcher().pairwise(on_gpu(out), on_gpu(a), on_gpu(b), metric, stream);
  });
}

void nearest(const Operand& values, const Operand& indices, const Operand& a, const Operand& b,
             const Metric& metric, std::uintptr_t address) {
  Site{&a, &b, &values, &indices}.run(address, [&](Stream stream) {
    dispatcher().nearest(on_gpu(values), on_gpu(indices), on_gpu(a), on_gpu(b), metric, stream);
  });
}

/// Keeps an operand until the stream has passed this point, and lets go of earlier ones whose streams have.
/// PyTorch's allocator of pinned memory would otherwise hand it out again at once.
void hold(const Operand& operand, cudaStream_t stream) {
  struct Held {
    impl::OwnedEvent done;
    nb::object owner;
  };
  // The GIL guards it. It is never destroyed, since that would be after the interpreter.
  static auto& held = *new std::vector<Held>;

  if (impl::capture_id(stream)) return;  // whoever replays a graph keeps its operands
  const impl::RelaxedCapture relaxed;
  const auto finished = std::partition(held.begin(), held.end(), [](const Held& x) {
    return impl::is_alive(x.done) && cudaEventQuery(x.done.get()) == cudaErrorNotReady;
  });
  // Freeing an owner can run any Python code, so that comes last.
  const std::vector<Held> released(std::make_move_iterator(finished), std::make_move_iterator(held.end()));
  held.erase(finished, held.end());
  held.push_back({impl::make_event(cudaEventDisableTiming), operand.owner});
  impl::check(cudaEventRecord(held.back().done.get(), stream), "cudaEventRecord");
}

/// The dispatcher is done with pageable memory when it returns.
bool may_be_in_use(const Operand& operand) {
  return operand.device != host ||
         (operand.view.data() != nullptr && impl::locate(operand.view).memory != Memory::pageable);
}

void copy(const Operand& dst, const Operand& src, int device, std::uintptr_t address) {
  check_address(dst);
  check_address(src);
  const Stream stream = stream_at(address);
  const impl::DeviceScope scope(device);
  {
    const nb::gil_scoped_release unlocked;
    dispatcher().copy(dst.view, src.view, stream);
    const auto needs_wait = [](const Operand& x) { return !x.follows_stream && may_be_in_use(x); };
    if (needs_wait(dst) || needs_wait(src)) return wait_for(stream.handle());
  }
  for (const Operand* operand : {&dst, &src}) {
    if (operand->device == host && may_be_in_use(*operand)) hold(*operand, stream.handle());
  }
}

}  // namespace

void bind_operations(nb::module_& module) {
  nb::class_<Metric>(module, "Metric")
      .def_static("named", &Metric::named)
      .def_static("minkowski", &Metric::minkowski);
  nb::class_<Product>(module, "Product")
      .def(nb::init<const Operand&, const Operand&, const Operand&>())
      .def("run", &Product::run);
  module.def("pairwise", &pairwise);
  module.def("nearest", &nearest);
  module.def("copy", &copy);
  module.def(
      "wait",
      [](int device, std::uintptr_t stream) {
        const impl::DeviceScope scope(device);
        wait_for(stream_at(stream).handle());
      },
      nb::call_guard<nb::gil_scoped_release>());
}

}  // namespace shapetune::python
