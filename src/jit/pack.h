// A pack: cubins and database indexes in one file, for running with no compiler.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shapetune::impl {

/// Named parts, each with its own hash, so that opening a pack reads only its table.
class Pack {
 public:
  static std::string build(const std::map<std::string, std::string>& parts);

  /// The part that holds a cubin, compressed: its name and its bytes.
  static std::pair<std::string, std::string> cubin_part(const std::string& key, std::string_view cubin);

  /// These throw Error (file) if it is no pack, is damaged, or was made by another version. The bytes of the
  /// first form must outlive it.
  Pack(std::string_view bytes, std::string name);
  static Pack open(const std::filesystem::path& path);

  /// Whether a file is meant as a pack, sound or not: its name ends in `.pack`, or it starts as a pack of any
  /// version does.
  static bool is_pack(const std::filesystem::path& path);

  const std::string& name() const { return name_; }
  std::vector<std::string> names_starting(std::string_view prefix) const;
  /// Throws Error (file) if the part is there but damaged.
  std::optional<std::string_view> find(std::string_view part) const;
  /// By CubinCache::key. Throws as `find` does.
  std::optional<std::string> find_cubin(const std::string& key) const;

 private:
  struct Part {
    std::string_view bytes;
    std::string_view hash;
  };

  std::string name_;
  std::shared_ptr<const void> mapping_;
  std::map<std::string_view, Part> parts_;
};

}  // namespace shapetune::impl
