// Makes Operands from Python's values, and reads and writes DLPack.
#include "python/operand.h"

#include <fmt/core.h>
#include <nanobind/ndarray.h>

#include <array>
#include <string_view>

namespace shapetune::python {
namespace {

[[noreturn]] void refuse(const std::string& why) { throw Error(ErrorCode::invalid_argument, why); }

DType dtype_named(std::string_view name, std::uint32_t bytes) {
  constexpr std::array<std::pair<std::string_view, DType>, 8> known{{{"float32", f32},
                                                                     {"float16", f16},
                                                                     {"bfloat16", bf16},
                                                                     {"float64", f64},
                                                                     {"int64", i64},
                                                                     {"int32", i32},
                                                                     {"complex64", c64},
                                                                     {"complex128", c128}}};
  for (const auto& [known_name, dtype] : known) {
    if (name == known_name) return dtype;
  }
  return opaque(bytes);
}

Dims dims_of(const nb::tuple& values, const nb::str& name) {
  if (values.size() > max_rank) {
    refuse(
        fmt::format("{} has {} dimensions, but may have at most {}", name.c_str(), values.size(), max_rank));
  }
  Dims dims;
  for (const nb::handle value : values) dims.push_back(nb::cast<std::int64_t>(value));
  return dims;
}

nb::tuple tuple_of(const std::int64_t* values, std::size_t count) {
  nb::list list;
  for (std::size_t i = 0; values != nullptr && i < count; ++i) list.append(values[i]);
  return nb::tuple(list);
}

/// What a DLPack capsule describes. It holds the producer's memory for as long as it lives.
struct Borrowed {
  nb::ndarray<nb::ro> array;
};

Borrowed borrow(nb::handle capsule, bool writable) {
  if (nb::ndarray<> array; writable && nb::try_cast(capsule, array, false))
    return {nb::ndarray<nb::ro>(array)};
  if (nb::ndarray<nb::ro> array; !writable && nb::try_cast(capsule, array, false)) return {array};
  throw nb::buffer_error(writable ? "it is read-only, or no DLPack tensor" : "it is no DLPack tensor");
}

nb::ndarray<nb::array_api> lend(const Operand& operand, std::uint8_t type_code) {
  const TensorView& view = operand.view;
  std::array<std::size_t, max_rank> shape{};
  std::copy(view.extents().begin(), view.extents().end(), shape.begin());
  const nb::dlpack::dtype type{type_code, static_cast<std::uint8_t>(8 * view.dtype().bytes), 1};
  return {view.data(),
          static_cast<std::size_t>(view.rank()),
          shape.data(),
          operand.owner,
          view.strides().begin(),
          type,
          nb::device::cuda::value,
          operand.device};
}

}  // namespace

Operand::Operand(nb::str name, nb::object owner, std::uintptr_t address, nb::str type,
                 std::uint32_t element_bytes, nb::tuple shape, const nb::tuple& strides, int device)
    : name(std::move(name)),
      owner(std::move(owner)),
      type(std::move(type)),
      shape(std::move(shape)),
      view(reinterpret_cast<void*>(address), dtype_named(this->type.c_str(), element_bytes),
           dims_of(this->shape, this->name), dims_of(strides, this->name)),
      device(device) {}

int shared_gpu(const Operand& x, const Operand& y) {
  for (const Operand* operand : {&x, &y}) {
    if (operand->device == host) {
      refuse(fmt::format("{} is in host memory, but must be on a GPU; shapetune.to_device puts it there",
                         operand->name.c_str()));
    }
  }
  if (x.device != y.device) {
    refuse(fmt::format("{} is on GPU {} and {} is on GPU {}: they must be on one", x.name.c_str(), x.device,
                       y.name.c_str(), y.device));
  }
  return x.device;
}

void bind_operands(nb::module_& module) {
  module.attr("HOST") = host;
  nb::class_<Operand>(module, "Operand")
      .def(nb::init<nb::str, nb::object, std::uintptr_t, nb::str, std::uint32_t, nb::tuple, const nb::tuple&,
                    int>())
      .def_ro("name", &Operand::name)
      .def_ro("type", &Operand::type)
      .def_ro("shape", &Operand::shape)
      .def_ro("device", &Operand::device)
      .def_prop_ro("element_bytes", [](const Operand& x) { return x.view.dtype().bytes; })
      .def_prop_ro("address",
                   [](const Operand& x) { return reinterpret_cast<std::uintptr_t>(x.view.data()); })
      .def_prop_ro("strides",
                   [](const Operand& x) { return tuple_of(x.view.strides().begin(), x.view.rank()); })
      .def_rw("follows_stream", &Operand::follows_stream);
  module.def("shared_gpu", &shared_gpu);

  nb::class_<Borrowed>(module, "Borrowed")
      .def_prop_ro("address",
                   [](const Borrowed& x) { return reinterpret_cast<std::uintptr_t>(x.array.data()); })
      .def_prop_ro("shape", [](const Borrowed& x) { return tuple_of(x.array.shape_ptr(), x.array.ndim()); })
      .def_prop_ro("strides",
                   [](const Borrowed& x) { return tuple_of(x.array.stride_ptr(), x.array.ndim()); })
      .def_prop_ro("type", [](const Borrowed& x) {
        const nb::dlpack::dtype type = x.array.dtype();
        return nb::make_tuple(int{type.code}, int{type.bits}, int{type.lanes});
      });
  module.def("borrow", &borrow);
  module.def("lend", &lend);
}

}  // namespace shapetune::python
