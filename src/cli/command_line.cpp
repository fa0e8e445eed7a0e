// Parses with Boost.Program_options, and turns its exceptions into Errors.
#include "cli/command_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <iostream>

#include "core/names.h"

namespace shapetune::impl::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_columns = 110;

[[noreturn]] void refuse(const std::string& message) { throw Error(ErrorCode::invalid_argument, message); }

}  // namespace

CommandLine& CommandLine::option(const char* name, const char* value_name, std::string& target,
                                 const char* help) {
  flags_.push_back({name, value_name, &target, help});
  return *this;
}

CommandLine& CommandLine::required(const char* name, const char* value_name, std::string& target,
                                   const char* help) {
  option(name, value_name, target, help).flags_.back().is_required = true;
  return *this;
}

CommandLine& CommandLine::repeated(const char* name, const char* value_name, Arguments& target,
                                   const char* help) {
  flags_.push_back({name, value_name, &target, help});
  return *this;
}

CommandLine& CommandLine::flag(const char* name, bool& target, const char* help) {
  flags_.push_back({name, "", &target, help});
  return *this;
}

CommandLine& CommandLine::database(std::string& target) {
  return option("db", "PATH", target, "a database or a folder of them (default: what a dispatcher reads)");
}

CommandLine& CommandLine::operands(Arguments& target) {
  operands_ = &target;
  return *this;
}

bool CommandLine::parse(const Arguments& arguments) const {
  po::options_description described("Options", help_columns);
  std::vector<std::string_view> names;
  for (const Flag& flag : flags_) {
    names.emplace_back(flag.name);
    if (const auto* text = std::get_if<std::string*>(&flag.target)) {
      described.add_options()(flag.name, po::value(*text)->value_name(flag.value_name), flag.help);
    } else if (const auto* list = std::get_if<Arguments*>(&flag.target)) {
      described.add_options()(flag.name, po::value(*list)->value_name(flag.value_name), flag.help);
    } else {
      described.add_options()(flag.name, po::bool_switch(std::get<bool*>(flag.target)), flag.help);
    }
  }
  described.add_options()("help,h", "print this help");

  po::variables_map values;
  Arguments words;
  try {
    // An abbreviation that works today would break a script when a flag is added.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed =
        po::command_line_parser(arguments).options(described).style(style).run();
    words = po::collect_unrecognized(parsed.options, po::include_positional);
    po::store(parsed, values);
    po::notify(values);
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    const std::string name = typed.substr(0, typed.find('='));
    refuse(fmt::format("unknown option {}{}", name,
                       suggestion(name.substr(std::min(name.find_first_not_of('-'), name.size())), names)));
  } catch (const po::error& error) {
    refuse(error.what());
  }

  if (values.count("help") != 0) {
    std::cout << usage_ << "\n\n" << described;
    return false;
  }
  if (!operands_ && !words.empty()) {
    refuse(fmt::format("unexpected argument \"{}\". {}", words[0], usage_.substr(0, usage_.find('\n'))));
  }
  if (operands_) *operands_ = words;
  for (const Flag& flag : flags_) {
    const auto* text = std::get_if<std::string*>(&flag.target);
    const auto* list = std::get_if<Arguments*>(&flag.target);
    const bool is_given = values.count(flag.name) != 0;
    if (flag.is_required && !is_given) refuse(fmt::format("--{} {} is required", flag.name, flag.value_name));
    // An empty value usually comes from an unset shell variable, and must not mean the default.
    if (is_given && ((text && (*text)->empty()) || (list && std::ranges::count(**list, "") > 0)))
      refuse(fmt::format("--{} is empty", flag.name));
  }
  return true;
}

}  // namespace shapetune::impl::cli
