// Opens a user's kernel, and sorts the arguments of a launch into views and a block of scalars.
#include "api/kernel_call.h"

#include <fmt/format.h>

#include "core/hash.h"
#include "core/names.h"
#include "jit/pack.h"

namespace shapetune {

Kernel::Kernel(const std::string& file) : Kernel(impl::custom::KernelOperation::from_file(file)) {}

Kernel Kernel::from_pack(std::string_view pack, std::string_view name) {
  const impl::Pack opened(pack, "in memory");
  if (const auto packed = opened.find(impl::packed_kernel_name(name)))
    return Kernel(impl::custom::KernelOperation::from_pack(*packed));
  const std::string prefix = impl::packed_kernel_name("");
  std::string known;
  for (const std::string& part : opened.names_starting(prefix))
    known += (known.empty() ? "" : ", ") + part.substr(prefix.size());
  throw Error(ErrorCode::invalid_argument, fmt::format("the pack has no kernel named {}; it has {}", name,
                                                       known.empty() ? "none" : known));
}

}  // namespace shapetune

namespace shapetune::impl::custom {
namespace {

template <class T>
T value_in(const std::string& bytes) {
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

std::string type_text(const ValueType& type) {
  return type.kind == ValueType::Kind::bytes ? fmt::format("{} bytes", type.bytes) : std::string(type.name);
}

}  // namespace

void KernelCall::check_count(const KernelFile& file, std::size_t count) {
  if (count == file.arguments.size()) return;
  std::vector<std::string_view> names(file.arguments.size());
  std::ranges::transform(file.arguments, names.begin(), &ArgumentSpec::name);
  throw Error(ErrorCode::invalid_argument, fmt::format("{} takes {} arguments ({}), but got {}", file.name,
                                                       names.size(), fmt::join(names, ", "), count));
}

KernelCall::KernelCall(const shapetune::Kernel& kernel, std::span<const KernelArgument> arguments)
    : operation_(operation_of(kernel)) {
  const KernelFile& file = operation_.file;
  check_count(file, arguments.size());
  views_.reserve(kernels::max_operands);
  bool has_pointers = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ArgumentSpec& spec = file.arguments[i];
    spec.is_array() ? take_array(spec, arguments[i]) : take_scalar(spec, arguments[i]);
    has_pointers |= arguments[i].form_ == KernelArgument::Form::pointer;
  }
  if (has_pointers) complete_pointers(arguments);
}

void KernelCall::take_array(const ArgumentSpec& array, const KernelArgument& given) {
  if (given.form_ != KernelArgument::Form::view && given.form_ != KernelArgument::Form::pointer)
    refuse_argument(operation_.file, array, "is an array, but got a scalar");
  if (array.role != Role::input && !given.is_writable_)
    refuse_argument(operation_.file, array, "is written, but got a const array");
  views_.push_back(given.view_);
}

void KernelCall::take_scalar(const ArgumentSpec& scalar, const KernelArgument& given) {
  using Form = KernelArgument::Form;
  const auto refuse = [&](const std::string& what) {
    refuse_argument(operation_.file, scalar,
                    fmt::format("is a scalar of {}, but got {}", type_text(scalar.type), what));
  };
  char* const place = scalars_.data() + scalar.offset;
  const auto convert = [&](auto number) {
    if (!scalar.type.encode(number, place)) refuse(fmt::format("the number {:#}", number));
  };
  switch (given.form_) {
    case Form::signed_integer: convert(value_in<std::int64_t>(given.value_)); break;
    case Form::unsigned_integer: convert(value_in<std::uint64_t>(given.value_)); break;
    case Form::real: convert(value_in<double>(given.value_)); break;
    case Form::bytes:
      if (!scalar.type.accepts(given.view_.dtype())) refuse("one of " + name_of(given.view_.dtype()));
      given.value_.copy(place, scalar.type.bytes);
      break;
    default: refuse("an array");
  }
  if (!scalar.size) return;
  std::int64_t size = 0;
  std::memcpy(&size, place, scalar.type.bytes);
  const bool has_sign = scalar.type.kind == ValueType::Kind::signed_integer || scalar.type.bytes == 8;
  if (has_sign && (size >> (8 * scalar.type.bytes - 1)) != 0)
    refuse_argument(operation_.file, scalar, "is a size, and cannot be negative");
  sizes_.set(*scalar.size, size);
}

void KernelCall::complete_pointers(std::span<const KernelArgument> arguments) {
  const KernelFile& file = operation_.file;
  find_sizes(file, views_, sizes_);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].form_ != KernelArgument::Form::pointer) continue;
    const ArgumentSpec& array = file.arguments[i];
    ConstTensorView& view = views_[*array.slot];
    // A pointer to void, to vectors or to structs says nothing of the elements.
    const bool is_typed =
        view.dtype().kind != DType::Kind::opaque && array.type.kind != ValueType::Kind::bytes;
    view = {view.data(), is_typed ? view.dtype() : array.type.dtype(), extents_of(array, sizes_.variables)};
  }
}

Request KernelCall::request() {
  const auto attributes = [this] {
    Fields fields;
    for (int size = 0; size < operation_.file.size_count; ++size) {
      if ((sizes_.known >> size & 1) != 0) fields.set(operation_.size_keys[size], sizes_.variables[size]);
    }
    return fields;
  };
  const std::string_view sizes(reinterpret_cast<const char*>(sizes_.variables.data()),
                               operation_.file.size_count * sizeof(std::int64_t));
  return {&operation_, views_, attributes, hash64(sizes), scalars_at(scalars_.data())};
}

}  // namespace shapetune::impl::custom
