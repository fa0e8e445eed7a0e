// `autotune pack`: compiles the choices for some shapes and GPU models into one file.
#include <algorithm>
#include <charconv>
#include <set>

#include "cli/command_line.h"
#include "cli/database_set.h"
#include "cli/output.h"
#include "core/files.h"
#include "core/take_until.h"
#include "core/user_kernel.h"
#include "dispatch/catalog.h"
#include "dispatch/staleness.h"
#include "jit/cubin_cache.h"
#include "ops/registry.h"

namespace shapetune::impl::cli {
namespace {

std::vector<GpuLimits> typical_gpus(std::string_view list) {
  std::vector<GpuLimits> gpus;
  while (!list.empty()) {
    const std::string_view word = take_until(list, ',');
    int arch = 0;
    const char* last = word.data() + word.size();
    if (std::from_chars(word.data() + (word.starts_with("sm_") ? 3 : 0), last, arch).ptr != last) {
      throw Error(ErrorCode::invalid_argument,
                  fmt::format("--arch takes a list such as sm_80,sm_89, not \"{}\"", word));
    }
    gpus.push_back(typical_gpu(arch));
  }
  return gpus;
}

std::string make_word(const std::string& path) {
  std::string word;
  for (const char character : path) {
    if (character == ' ' || character == '#') word += '\\';
    if (character == '$') word += '$';
    word += character;
  }
  return word;
}

/// What was chosen for one GPU model, by whether it was measured there.
struct Chosen {
  Database tuned, predicted;
};

class Packer {
 public:
  Packer(const Advisor& advisor, bool no_vendor) : advisor_(advisor), no_vendor_(no_vendor) {}

  /// Compiles the shapes' kernels.
  Chosen add(const GpuLimits& gpu, const std::vector<Shape>& shapes) {
    Chosen chosen{{gpu}, {gpu}};
    std::set<std::string> seen;
    std::vector<KernelSource> kernels;
    for (const Shape& shape : shapes) {
      if (!seen.insert(shape.problem.key()).second) continue;
      try {
        shape.problem.operation().prelude(shape.problem);  // throws if it needs something that is not stored
        for (const Advice& advice : choose(shape.problem, gpu)) {
          add_kernels(kernels, recipe_of(shape.problem, advice.choice, gpu));
          Database& database = advice.basis == Advice::Basis::tuned ? chosen.tuned : chosen.predicted;
          Entry& entry = database.entries[shape.problem.key()];
          entry.leaders.push_back({advice.choice});
          if (const UserKernel* kernel = as_user_kernel(shape.problem.operation())) {
            entry.problem = shape.problem.fields();
            entry.provenance.kernels = recipe_hashes(shape.problem, entry.leaders, gpu);
            add_user_kernel(*kernel, shape.problem, gpu, kernels);
            // An entry for the default would keep nearby sizes from borrowing a tuned setting.
            if (advice.basis == Advice::Basis::fallback) database.entries.erase(shape.problem.key());
          }
        }
      } catch (const Error& error) {
        complain(fmt::format("{}: {}: {}", shape.origin, shape.name, error.what()));
      }
    }
    const std::size_t count = add_compiled(kernels, gpu.arch);
    print_out("{}: {}, {} compiled for sm_{}\n", gpu.name, count_text(seen.size(), "shape", "shapes"),
              count_text(count, "kernel", "kernels"), gpu.arch);
    return chosen;
  }

  void add_prebuilt(int arch) {
    std::vector<KernelSource> kernels;
    std::set<const Family*> seen;  // operations may share one
    for (const Operation* operation : registry().all()) {
      for (const Family* family : operation->families()) {
        if (seen.insert(family).second)
          std::ranges::move(family->prebuilt_kernels(arch), std::back_inserter(kernels));
      }
    }
    print_out("sm_{}: {} prebuilt kernels\n", arch, add_compiled(kernels, arch));
  }

  void add_index(const std::string& label, const Database& database, bool is_predicted = false) {
    parts_[packed_index_name(label)] = Index::text_of(database, is_predicted);
  }

  ExitStatus write(const std::string& path) const {
    if (failed_) {
      print_err("autotune: {} was not written\n", path);
      return exit_failed;
    }
    const std::string bytes = Pack::build(parts_);
    replace_file(path, bytes);
    print_out("{}: {} kB\n", path, (bytes.size() + 999) / 1000);
    return exit_done;
  }

  /// In Make's syntax: the pack depends on each kernel file and on all that it includes.
  void write_depfile(const std::string& path, const std::string& pack) const {
    std::string rule = make_word(pack) + ':';
    for (const std::filesystem::path& file : user_files_) rule += " \\\n  " + make_word(file);
    replace_file(path, rule + '\n');
  }

 private:
  /// Its file stands in for the source, and its default serves the sizes that are not listed.
  void add_user_kernel(const UserKernel& kernel, const Problem& problem, const GpuLimits& gpu,
                       std::vector<KernelSource>& kernels) {
    parts_[packed_kernel_name(kernel.kernel_name())] = kernel.packed();
    for (const std::filesystem::path& file : kernel.files()) user_files_.insert(file);
    const Choice usual = kernel.general_choice(problem);
    if (!why_invalid(problem, usual, gpu)) add_kernels(kernels, recipe_of(problem, usual, gpu));
  }

  std::size_t add_compiled(const std::vector<KernelSource>& kernels, int arch) {
    const CompiledAhead compiled = compile_ahead(kernels, arch, cache_);
    for (const std::string& failure : compiled.failures) {
      print_compiler_message(failure);
      complain("a kernel does not compile");
    }
    for (const auto& [key, cubin] : compiled.cubins) parts_.insert(Pack::cubin_part(key, cubin));
    return compiled.cubins.size();
  }

  /// A library call is followed by our best kernel, for a machine that lacks the library.
  std::vector<Advice> choose(const Problem& problem, const GpuLimits& gpu) const {
    std::vector<Advice> leaders;
    std::vector<std::string> passed_over;
    const auto take = [&](const Advice& advice) {
      const bool is_library = family_of(problem, advice.choice).kind() == Family::Kind::library;
      if (!is_library || (leaders.empty() && !no_vendor_)) leaders.push_back(advice);
      return !is_library;
    };
    advisor_.advise(problem, gpu, take, passed_over);
    for (const std::string& line : passed_over) print_err("warning: passed over {}\n", line);
    return leaders;
  }

  void complain(const std::string& message) {
    print_err("autotune: {}\n", message);
    failed_ = true;
  }

  const Advisor& advisor_;
  bool no_vendor_;
  CubinCache cache_{user_cache_folder()};
  std::map<std::string, std::string> parts_;
  std::set<std::filesystem::path> user_files_;
  bool failed_ = false;
};

/// The pack that the build leaves beside the library: the prebuilt kernels and the shipped winners. Its
/// indexes hold every leader, so the library need not parse the shipped YAML.
ExitStatus pack_shipped(const std::string& out) {
  const std::vector<Database> databases = parse_shipped_databases();
  std::vector<Index> indexes;
  indexes.reserve(databases.size());
  for (std::size_t i = 0; i < databases.size(); ++i)
    indexes.emplace_back(Index::text_of(databases[i]), std::string(shipped_databases()[i].name));
  const Advisor advisor(indexes, registry());
  Packer packer(advisor, false);
  for (const int arch : {SHAPETUNE_ARCHS}) packer.add_prebuilt(arch);
  for (std::size_t i = 0; i < databases.size(); ++i) {
    std::vector<Shape> shapes;
    for (const auto& pair : databases[i].entries) {
      shapes.push_back({pair.second.name, indexes[i].file(), parse_problem(registry(), pair.second.problem)});
    }
    packer.add(databases[i].gpu, shapes);
    packer.add_index(shipped_label(shipped_databases()[i].content), databases[i]);
  }
  return packer.write(out);
}

}  // namespace

ExitStatus pack_command(const Arguments& arguments) {
  std::string out, config, database, gpu_name, archs, depfile;
  bool no_vendor = false, shipped = false;
  CommandLine line(
      "Usage: autotune pack --out FILE [--db PATH] [--config FILE] [--gpu NAME] [--arch LIST] [--no-vendor]\n"
      "Compiles the choice for each shape into one file, with which a program needs no compiler. Needs no "
      "GPU.");
  line.required("out", "FILE", out, "the pack to write")
      .database(database)
      .option("config", "FILE", config, "the shapes (default: all that are stored)")
      .option("gpu", "NAME", gpu_name, "only the models whose names contain this")
      .option("arch", "LIST", archs, "also pack predicted choices for cards that nobody tuned: sm_80,sm_89")
      .option("depfile", "FILE", depfile,
              "also write a Make rule that lists the kernel files and their sources")
      .flag("no-vendor", no_vendor, "pack our best kernel even where cuBLAS won");
  // The build's own `pack --shipped --out FILE`, which is no part of the tool's interface.
  if (arguments.size() == 3 && arguments[0] == "--shipped") line.flag("shipped", shipped, "");
  if (!line.parse(arguments)) return exit_done;
  std::error_code ignored;
  if (std::filesystem::is_regular_file(out, ignored) && std::filesystem::file_size(out, ignored) > 0 &&
      !Pack::is_pack(out)) {
    throw Error(ErrorCode::invalid_argument, out + " exists and is not a pack, so it is left alone");
  }
  if (shipped) return pack_shipped(out);

  const std::vector<Shape> listed = config.empty() ? std::vector<Shape>() : read_config(config, registry());
  const DatabaseSet databases(database);
  const std::vector<GpuLimits> tuned = databases.models(gpu_name), untuned = typical_gpus(archs);
  if (tuned.empty() && untuned.empty())
    throw Error(ErrorCode::invalid_argument, "there is no database to pack; give --db or --arch");
  Packer packer(databases.advisor(), no_vendor);
  const auto add = [&](const GpuLimits& gpu, const GpuLimits* stored_for) {
    const Chosen chosen = packer.add(gpu, config.empty() ? databases.shapes(stored_for) : listed);
    const std::string label = to_text(Value(gpu.name));
    if (!chosen.tuned.entries.empty()) packer.add_index(label, chosen.tuned);
    if (!chosen.predicted.entries.empty()) packer.add_index(label + " predicted", chosen.predicted, true);
  };
  for (const GpuLimits& gpu : tuned) add(gpu, &gpu);
  for (const GpuLimits& gpu : untuned) add(gpu, nullptr);
  if (!depfile.empty()) packer.write_depfile(depfile, out);
  return packer.write(out);
}

}  // namespace shapetune::impl::cli
