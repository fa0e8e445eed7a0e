// A setting's translation unit is a few definitions and one include. What it includes is the same for every
// setting: the user's source, then a static_assert for each argument, placed at its line in the kernel file.
#include "ops/custom/program.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/fields.h"
#include "core/hash.h"

namespace shapetune::impl::custom {
namespace {

constexpr std::string_view main_header = "shapetune/main";

/// See custom/arguments.cuh.
std::string argument_checks(const KernelFile& file) {
  const auto assertion = [&](int line, const std::string& condition, const std::string& message) {
    return fmt::format("#line {} {}\nstatic_assert({}, \"{}\");\n", line, to_text(Value(file.path.string())),
                       condition, message);
  };
  const auto count = std::ranges::count(file.arguments, false, &ArgumentSpec::is_constant);
  std::string checks = "#include <custom/arguments.cuh>\n";
  checks +=
      fmt::format("#line {} {}\nusing ShapetuneEntry = decltype(shapetune::entry_of(SHAPETUNE_ENTRY));\n",
                  file.kernel.line, to_text(Value(file.path.string())));
  checks += assertion(file.arguments.front().line, fmt::format("ShapetuneEntry::count == {}", count),
                      fmt::format("the file lists {} arguments, but the kernel takes another number", count));
  int place = 0;
  for (const ArgumentSpec& argument : file.arguments) {
    const std::string type =
        fmt::format("'{}', {}", static_cast<char>(argument.type.kind), argument.type.bytes);
    const std::string name = argument.name,
                      type_name = fmt::format("{}{}", argument.type.name,
                                              argument.type.kind == ValueType::Kind::bytes
                                                  ? fmt::format(" of size {}", argument.type.bytes)
                                                  : "");
    if (argument.is_constant) {
      checks += assertion(argument.line, fmt::format("shapetune::holds<decltype({})>({})", name, type),
                          fmt::format("the __constant__ {} does not hold {}", name, type_name));
    } else if (argument.is_array()) {
      const bool is_written = argument.role != Role::input;
      checks += assertion(
          argument.line, fmt::format("ShapetuneEntry::takes_array({}, {}, {})", place++, type, is_written),
          fmt::format("{} is {} array of {}, but the kernel takes something else in its place", name,
                      is_written ? "a written" : "an", type_name));
    } else {
      checks += assertion(argument.line, fmt::format("ShapetuneEntry::takes_scalar({}, {})", place++, type),
                          fmt::format("{} is a scalar {}, but the kernel takes something else in its place",
                                      name, type_name));
    }
  }
  return checks;
}

/// Stops the compiler if the source has replaced a parameter's macro with its own, whatever its value.
std::string macro_check(const KernelFile& file, const std::string& name) {
  return fmt::format(R"(#undef SHAPETUNE_VALUE_{0}
#define SHAPETUNE_VALUE_{0} 0x5EA1ED
#line {1} {2}
#if defined({0}) && {0} != SHAPETUNE_VALUE_{0}
#error the source defines {0} itself, so it cannot be tuned; put that line inside "#ifndef {0}"
#endif
)",
                     name, std::max(file.source_line - 1, 1), to_text(Value(file.path.string())));
}

std::string with_values(const std::string& entry, const KernelFile& file, const Variables& variables) {
  std::string result = entry;
  const std::vector<std::string_view> words = identifiers_in(entry);
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    const auto name = std::ranges::find(file.names, *word);
    if (name == file.names.end()) continue;
    const std::int64_t value = variables[name - file.names.begin()];
    result.replace(word->data() - entry.data(), word->size(),
                   value < 0 ? fmt::format("({})", value) : fmt::to_string(value));
  }
  return result;
}

}  // namespace

std::string missing_source_message(const KernelFile& file) {
  return fmt::format("{}: the source {} does not exist", file.origin(file.source_line), file.source.string());
}

Program::Program(const KernelFile& file, const SourceFiles& sources) : file_(file) {
  const std::vector<std::string_view> in_entry = identifiers_in(file.kernel.entry);
  UserCode code{sources.headers, file.options};
  std::string& define = code.headers[std::string(define_header)];
  std::string& undefine = code.headers[std::string(undefine_header)];
  std::string macro_checks;
  for (int index = 0; index < std::ssize(file.names); ++index) {
    const std::string& name = file.names[index];
    const bool is_compiled_in = index >= file.size_count || (file.constant_sizes >> index & 1) != 0;
    if (!is_compiled_in || std::ranges::count(in_entry, name) > 0) continue;
    macros_.push_back(index);
    define += fmt::format("#define {0} SHAPETUNE_VALUE_{0}\n", name);
    undefine += fmt::format("#undef {}\n", name);
    macro_checks += macro_check(file, name);
  }
  if (sources.paths.empty()) {
    code.why_missing = missing_source_message(file) + ", and no pack has this setting for this GPU";
  } else {
    code.headers[std::string(main_header)] =
        fmt::format("#include <{}>\n#include \"{}\"\n{}#include <{}>\n{}", define_header,
                    sources.paths.front().string(), macro_checks, undefine_header, argument_checks(file));
  }
  code_ = std::make_shared<const UserCode>(std::move(code));

  std::string all = fmt::format("{} {} {}", sources.hash, file.any_size, fmt::join(file.options, "\n"));
  for (const ArgumentSpec& argument : file.arguments) {
    all += fmt::format("\n{} {} {} {} {}", argument.is_constant ? argument.name : "", argument.type.name,
                       argument.type.bytes, argument.is_array(), argument.role == Role::input);
  }
  hash_ = hash_text(all);
}

KernelSource Program::kernel(const EntrySpec& entry, const Variables& variables, int arch) const {
  KernelSource kernel{.name = file_.name,
                      .arch_specific = arch >= 90,
                      .user_code = code_,
                      .symbols = {with_values(entry.entry, file_, variables)}};
  for (const ArgumentSpec& argument : file_.arguments) {
    if (argument.is_constant) kernel.symbols.push_back('&' + argument.name);
  }
  // This text decides whether an entry is stale, so a change to it costs every user their tuning.
  kernel.text = fmt::format("#define SHAPETUNE_HASH \"{}\"\n#define SHAPETUNE_ENTRY {}\n", hash_,
                            kernel.symbols.front());
  for (const int index : macros_)
    kernel.text += fmt::format("#define SHAPETUNE_VALUE_{} {}\n", file_.names[index], variables[index]);
  kernel.text += fmt::format("#include <{}>\n", main_header);
  return kernel;
}

}  // namespace shapetune::impl::custom
