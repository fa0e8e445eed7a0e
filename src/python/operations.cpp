// Hands the Operands of each built-in operation to the dispatcher.
#include "python/operations.h"

#include <nanobind/stl/complex.h>
#include <nanobind/stl/string_view.h>

#include "python/site.h"

namespace shapetune::python {
namespace {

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
  Product(const Operand& out, const Operand& a, const Operand& b, bool conj_a, bool conj_b)
      : site_{&a, &b, &out},
        out_(on_gpu(out)),
        a_(on_gpu(a)),
        b_(on_gpu(b)),
        conj_a_(conj_a),
        conj_b_(conj_b) {
    if (b_.rank() == 1) b_ = unsqueezed(b_, 0), out_ = unsqueezed(out_, 0);
    if (a_.rank() == 1) a_ = unsqueezed(a_, 1), out_ = unsqueezed(out_, 1);
  }

  void run(std::uintptr_t out, std::uintptr_t a, std::uintptr_t b, std::complex<double> alpha,
           std::complex<double> beta, bool tf32, std::uintptr_t address) const {
    site_.run(address, [&](Stream stream) {
      dispatcher().matmul(
          moved_to(out_, out), moved_to(a_, a), moved_to(b_, b), stream,
          ComplexMatmulOptions{alpha, beta, conj_a_, conj_b_, tf32 ? Precision::tf32 : Precision::full});
    });
  }

 private:
  Site site_;
  TensorView out_, a_, b_;
  bool conj_a_, conj_b_;
};

void pairwise(const Operand& out, const Operand& a, const Operand& b, const Metric& metric,
              std::uintptr_t address) {
  Site{&a, &b, &out}.run(address, [&](Stream stream) {
    dispatcher().pairwise(on_gpu(out), on_gpu(a), on_gpu(b), metric, stream);
  });
}

void nearest(const Operand& values, const Operand& indices, const Operand& a, const Operand& b,
             const Metric& metric, bool largest, std::uintptr_t address) {
  Site{&a, &b, &values, &indices}.run(address, [&](Stream stream) {
    dispatcher().nearest(on_gpu(values), on_gpu(indices), on_gpu(a), on_gpu(b), metric, stream,
                         {.largest = largest});
  });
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
      .def_static("minkowski", &Metric::minkowski)
      .def_static("custom", [](std::string_view map, int reduction, std::string_view finish) {
        return Metric::custom(map, static_cast<Reduction>(reduction), finish);
      });
  nb::class_<Product>(module, "Product")
      .def(nb::init<const Operand&, const Operand&, const Operand&, bool, bool>())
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
