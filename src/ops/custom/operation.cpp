// Loads kernel files, and makes their Problems from calls and from configs.
#include "ops/custom/operation.h"

#include <fmt/core.h>

#include "core/arithmetic.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/take_until.h"
#include "ops/custom/call.h"
#include "ops/custom/space.h"
#include "store/scalar_text.h"

namespace shapetune::impl::custom {
namespace {

constexpr std::size_t max_kernel_file_bytes = std::size_t{1} << 20;

std::vector<const Family*> borrowed(const std::vector<std::unique_ptr<const Family>>& families) {
  std::vector<const Family*> pointers(families.size());
  std::ranges::transform(families, pointers.begin(), [](const auto& family) { return family.get(); });
  return pointers;
}

}  // namespace

KernelParts::KernelParts(KernelFile described, SourceFiles read)
    : file(std::move(described)),
      sources(std::move(read)),
      program(file, sources),
      owned_families(make_families(file, program)),
      key_specs{kernel_key, inputs_key, align_key} {
  for (int size = 0; size < file.size_count; ++size) size_keys.push_back(lower_case(file.names[size]));
  for (const std::string& key : size_keys) key_specs.push_back({key, KeySpec::Kind::integer});
  for (const ArgumentSpec& argument : file.arguments) {
    if (argument.is_array()) arrays.push_back({argument.name, argument.role});
  }
}

KernelOperation::KernelOperation(KernelFile described, SourceFiles read)
    : KernelParts(std::move(described), std::move(read)),
      UserKernel(std::string(op_name), key_specs, borrowed(owned_families)) {}

// Problems and plans point at their Operation, so none is ever destroyed.
const KernelOperation& KernelOperation::interned(KernelFile described, SourceFiles read) {
  static std::mutex mutex;
  static auto& all = *new std::map<std::string, const KernelOperation*>;
  const std::string identity = fmt::format("{} {} {} {}", hash_text(described.text), read.hash,
                                           read.paths.size(), described.path.string());
  const std::lock_guard lock(mutex);
  const KernelOperation*& known = all[identity];
  if (known == nullptr) known = new KernelOperation(std::move(described), std::move(read));
  return *known;
}

const KernelOperation& KernelOperation::from_file(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path whole = canonical(path, error);  // the working folder may change
  if (error || !is_regular_file(whole, error))
    throw Error(ErrorCode::invalid_argument, fmt::format("{}: there is no such kernel file", path.string()));
  KernelFile described = parse_kernel_file(read_file(whole, max_kernel_file_bytes).value_or(""), whole);
  SourceFiles read = read_source_files(described).value_or(SourceFiles{});
  return interned(std::move(described), std::move(read));
}

std::string KernelOperation::packed() const {
  return fmt::format("{}\n{}/{}", sources.hash, file.path.filename().string(), file.text);
}

const KernelOperation& KernelOperation::from_pack(std::string_view packed) {
  const std::string hash(take_until(packed, '\n')), name(take_until(packed, '/'));
  return interned(parse_kernel_file(std::string(packed), name), {.hash = hash});
}

const KernelOperation& KernelOperation::with_source_of(std::string_view packed) const {
  if (!sources.hash.empty()) return *this;
  return interned(file, {.hash = std::string(take_until(packed, '\n'))});
}

std::vector<std::filesystem::path> KernelOperation::files() const {
  std::vector<std::filesystem::path> all = sources.paths;
  all.insert(all.begin(), file.path);
  return all;
}

Problem KernelOperation::problem_for(Sizes sizes) const {
  // By name, as the loader orders the keys of a stored Problem.
  std::map<std::string_view, std::int64_t> numbers;
  for (int size = 0; size < file.size_count; ++size) numbers[size_keys[size]] = sizes.variables[size];
  if (sizes.alignment < max_alignment) numbers[align_key.name] = sizes.alignment;
  Fields fields{{std::string(kernel_key.name), file.name}}, unstored;
  for (const auto& [key, value] : numbers) fields.set(key, value);
  unstored.set(kernel_key.name, file.path.string());
  if (!sizes.inputs.empty()) unstored.set(inputs_key.name, sizes.inputs.string());
  return {*this, std::move(sizes), fields, unstored};
}

Call KernelOperation::canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const {
  KnownSizes found{};
  for (int size = 0; size < file.size_count; ++size) {
    if (attributes.has(size_keys[size])) found.set(size, attributes.size(size_keys[size]));
  }
  find_sizes(file, views, found);
  const int alignment = check_arrays(file, views, found.variables);
  bool writes_nothing = true;
  for (std::size_t slot = 0; slot < views.size(); ++slot)
    writes_nothing &= arrays[slot].role == Role::input || element_count(views[slot].extents()) == 0;
  if (writes_nothing) return {};
  const Variables usual = with_default(file, found.variables);
  if (broken_condition(file, usual) == nullptr) {
    const Dim3 grid = extents_of(file.kernel.grid, usual);
    if (std::min({grid.x, grid.y, grid.z}) == 0) return {};
  }
  return {problem_for({found.variables, alignment})};
}

Problem KernelOperation::parse(const Fields& fields) const {
  Sizes sizes{.inputs = fields.string(inputs_key.name, "")};
  for (int size = 0; size < file.size_count; ++size) sizes.variables[size] = fields.size(size_keys[size]);
  const std::int64_t alignment = fields.size(align_key.name, max_alignment);
  if (!std::has_single_bit(static_cast<std::uint64_t>(alignment)))
    throw FieldError(align_key.name, "\"align\" must be a power of two");
  // A call's arrays are aligned to their elements at least.
  sizes.alignment = max_alignment;
  for (const ArgumentSpec& array : file.arguments) {
    if (!array.is_array() || array.is_constant) continue;
    sizes.alignment =
        std::min(sizes.alignment, std::max(alignment_of(alignment), alignment_of(array.type.part().bytes)));
  }
  if (std::error_code absent; !sizes.inputs.empty() && !is_directory(sizes.inputs, absent))
    throw FieldError(inputs_key.name, fmt::format("there is no folder {}", sizes.inputs.string()));

  // Whatever is wrong with the file at these sizes shows now, and not in the middle of a run.
  operands_of(file, sizes);
  sizes.scalars = tuning_scalars(file, sizes);
  if (file.flops) (*file.flops)(sizes.variables);
  if (const Variables usual = with_default(file, sizes.variables); broken_condition(file, usual) == nullptr) {
    for (const EntrySpec& entry : {file.kernel, file.reference.value_or(file.kernel)}) {
      extents_of(entry.block, usual), extents_of(entry.grid, usual);
      if (entry.shared_bytes) (*entry.shared_bytes)(usual);
    }
  }
  return problem_for(std::move(sizes));
}

std::vector<Operand> KernelOperation::operands(const Problem& problem) const {
  return operands_of(file, sizes_of(problem));
}

Work KernelOperation::work(const Problem& problem) const {
  const Variables& sizes = sizes_of(problem).variables;
  Work work{.flops = file.flops ? static_cast<double>((*file.flops)(sizes)) : 0};
  for (const ArgumentSpec& array : file.arguments) {
    if (!array.is_array()) continue;
    work.device_bytes += static_cast<double>(element_count(extents_of(array, sizes))) * array.type.bytes *
                         (array.role == Role::inout ? 2 : 1);
    if (array.type.part() == f64) work.unit = Work::Unit::tensor_f64;
    // The kernel may use tensor cores, and the floor must hold if it does.
    if (array.type.is_real() && array.type.bytes == 2) work.unit = Work::Unit::tensor_f16;
  }
  return work;
}

Reference KernelOperation::reference(const Problem& problem, Pattern) const {
  return {.kind = Reference::Kind::baseline,
          .baseline = {std::string(file.reference ? reference_family : default_family)},
          .scalars = scalars_for_timing(problem)};
}

Scalars KernelOperation::scalars_for_timing(const Problem& problem) const {
  return scalars_at(sizes_of(problem).scalars.data());
}

/// `y` may be a stored Problem, which has only its fields.
double KernelOperation::distance(const Problem& x, const Problem& y) const {
  const Fields &ours = x.fields(), &theirs = y.fields();
  if (!std::ranges::equal(ours, theirs, {}, &Field::key, &Field::key) ||
      theirs.string(kernel_key.name) != file.name ||
      theirs.integer(align_key.name, 0) != ours.integer(align_key.name, 0)) {
    return HUGE_VAL;
  }
  double sum = 0;
  for (const std::string& key : size_keys) sum += doublings(ours.integer(key), theirs.integer(key));
  return sum;
}

}  // namespace shapetune::impl::custom
