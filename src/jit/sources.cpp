// Writes a kernel's translation unit, and hashes what goes into it.
#include "jit/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/hash.h"

namespace shapetune::impl {
namespace {

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

/// Drops `//` comments and makes each run of white space one blank.
void append_code(std::string& code, std::string_view text) {
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"' && (i == 0 || text[i - 1] != '\\')) in_string = !in_string;
    if (!in_string && text[i] == '/' && text.substr(i, 2) == "//")
      i = std::min(text.find('\n', i), text.size() - 1);
    if (!is_space(text[i])) {
      code += text[i];
    } else if (!code.empty() && code.back() != ' ') {
      code += ' ';
    }
  }
}

/// Appends this code and that of all the files it includes, each once.
void append_closure(std::string& code, std::string_view text, std::span<const EmbeddedFile> files,
                    std::set<std::string_view>& seen) {
  append_code(code, text);
  constexpr std::string_view directive = "#include \"";
  for (std::size_t at = 0; (at = text.find(directive, at)) != std::string_view::npos;) {
    at += directive.size();
    const auto file = std::ranges::find(files, text.substr(at, text.find('"', at) - at), &EmbeddedFile::name);
    if (file != files.end() && seen.insert(file->name).second)
      append_closure(code, file->content, files, seen);
  }
}

}  // namespace

std::string translation_unit(const KernelSource& kernel) {
  if (!kernel.is_ours()) return kernel.text;
  if (kernel.builtin) return fmt::format("#include \"{}\"\n", kernel.file);
  return fmt::format(R"({prelude}
#include "{file}"
constexpr auto shapetune_config = __builtin_bit_cast(shapetune::kernels::{name}::Config,
                                                     (shapetune::kernels::Words<{count}>{{{{{words}U}}}}));
ST_KERNEL({entry}, {name}, shapetune_config, {threads}, {blocks})
)",
                     fmt::arg("prelude", kernel.prelude), fmt::arg("file", kernel.file),
                     fmt::arg("name", kernel.name), fmt::arg("count", kernel.config.size()),
                     fmt::arg("words", fmt::format("{}", fmt::join(kernel.config, "U, "))),
                     fmt::arg("entry", kernel.entry_point()), fmt::arg("threads", kernel.max_threads),
                     fmt::arg("blocks", kernel.min_blocks_per_sm));
}

std::string SourceHashes::of_kernel(const KernelSource& kernel) const {
  std::string code = kernel.entry_point() + (kernel.arch_specific ? " a " : " ");
  std::set<std::string_view> seen;
  append_closure(code, translation_unit(kernel), files_, seen);
  return hash_text(code);
}

std::string SourceHashes::of_recipe(const Recipe& recipe) const {
  std::string all = std::to_string(recipe.workspace_bytes);
  for (const auto& [kernel, grid, block, shared_bytes, arguments, uploads, is_cooperative] :
       recipe.launches) {
    all += fmt::format(" {} {} {} {} {} {} {} {}", of_kernel(kernel), grid.x, grid.y, grid.z, block.x,
                       block.y, block.z, shared_bytes);
    for (const auto& [offset, value] : arguments)
      all += fmt::format(" {} {} {}", offset, value.size(), value);
    for (const auto& [slot, bytes] : uploads) all += fmt::format(" upload {} {}", slot, bytes);
    if (is_cooperative) all += " cooperative";
  }
  return hash_text(all);
}

}  // namespace shapetune::impl
