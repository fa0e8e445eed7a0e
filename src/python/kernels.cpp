// A user's kernel: tells Python what each argument is, and launches with what Python made of them.
#include <nanobind/stl/string.h>

#include "api/kernel_call.h"
#include "python/operations.h"
#include "python/site.h"

namespace shapetune::python {
namespace {

using impl::custom::ArgumentSpec;

const impl::custom::KernelFile& file_of(const Kernel& kernel) {
  return impl::custom::KernelCall::operation_of(kernel).file;
}

/// The name, the type as NumPy spells it, and `scalar`, `read` or `written`.
nb::list arguments_of(const Kernel& kernel) {
  nb::list all;
  for (const ArgumentSpec& spec : file_of(kernel).arguments) {
    const char* use = !spec.is_array() ? "scalar" : spec.role == impl::Role::input ? "read" : "written";
    all.append(nb::make_tuple(spec.name, std::string(spec.type.long_name), use));
  }
  return all;
}

/// Python has made it an int, a float or bytes.
KernelArgument scalar_from(nb::handle value, const ArgumentSpec& spec, const Kernel& kernel) {
  if (nb::isinstance<nb::float_>(value)) return nb::cast<double>(value);
  if (nb::isinstance<nb::bytes>(value)) {
    const auto bytes = nb::borrow<nb::bytes>(value);
    if (bytes.size() == spec.type.bytes) return KernelArgument::bytes(bytes.data(), spec.type.dtype());
    refuse_argument(
        file_of(kernel), spec,
        "has " + std::to_string(bytes.size()) + " bytes, but must have " + std::to_string(spec.type.bytes));
  }
  if (std::int64_t whole = 0; nb::try_cast(value, whole)) return whole;
  if (std::uint64_t large = 0; nb::try_cast(value, large)) return large;
  refuse_argument(file_of(kernel), spec, "overflows 64 bits");
}

void launch(const Kernel& kernel, const nb::list& values, std::uintptr_t address) {
  const std::vector<ArgumentSpec>& specs = file_of(kernel).arguments;
  std::vector<KernelArgument> arguments;
  std::vector<const Operand*> on_device, on_host;
  arguments.reserve(specs.size());
  for (std::size_t i = 0; i < specs.size(); ++i) {
    if (!specs[i].is_array()) {
      arguments.push_back(scalar_from(values[i], specs[i], kernel));
      continue;
    }
    const auto& operand = nb::cast<const Operand&>(values[i]);
    const bool is_uploaded = specs[i].is_constant && operand.device == host;
    (is_uploaded ? on_host : on_device).push_back(&operand);
    arguments.emplace_back(is_uploaded ? operand.view : on_gpu(operand));
  }
  const Site site(on_device);
  site.run(address, [&](Stream stream) { dispatcher().launch(kernel, arguments, stream); });
  for (const Operand* operand : on_host) {
    const impl::DeviceScope scope(site.device());
    if (may_be_in_use(*operand)) hold(*operand, stream_at(address).handle());
  }
}

}  // namespace

void bind_kernels(nb::module_& module) {
  nb::class_<Kernel>(module, "Kernel")
      .def("__init__",
           [](Kernel* kernel, const nb::bytes& path) {
             new (kernel) Kernel({path.c_str(), path.size()});
           })
      .def_prop_ro("name", [](const Kernel& kernel) { return file_of(kernel).name; })
      .def_prop_ro("arguments", &arguments_of)
      .def("launch", &launch);
}

}  // namespace shapetune::python
