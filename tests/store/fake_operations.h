// Two small Operations that have keys and nothing else, since that is all that the store knows of one.
#pragma once

#include <array>

#include "core/operation.h"

namespace shapetune::impl {

/// Needs its first key, a size. A Problem's fields are the keys that were given, and `formula` is unstored.
class KeysOnlyOperation : public Operation {
 public:
  KeysOnlyOperation(std::string_view name, std::vector<KeySpec> keys) : name_(name), keys_(std::move(keys)) {}

  std::string_view name() const override { return name_; }
  std::span<const KeySpec> keys() const override { return keys_; }

  Problem parse(const Fields& given) const override {
    if (given.size(keys_.front().name) == 13) throw Error(ErrorCode::unsupported, "13 is unlucky");
    Fields fields;
    Fields unstored;
    for (const KeySpec& key : keys_) {
      if (const Value* value = given.find(key.name))
        (key.name == "formula" ? unstored : fields).set(key.name, *value);
    }
    return {*this, 0, fields, unstored};
  }

  std::vector<Operand> operands(const Problem&) const override { return {}; }
  Work work(const Problem&) const override { return {}; }
  Reference reference(const Problem&, Pattern) const override { return {}; }
  std::span<const Family* const> families() const override { return {}; }
  Choice general_choice(const Problem&) const override { return {}; }
  double distance(const Problem&, const Problem&) const override { return 0; }

 private:
  std::string_view name_;
  std::vector<KeySpec> keys_;
};

inline Operations keys_only_operations() {
  using Kind = KeySpec::Kind;
  static const KeysOnlyOperation grid("grid", {{"m", Kind::integer},
                                               {"n", Kind::integer},
                                               {"batch", Kind::integer},
                                               {"dtype", Kind::word},
                                               {"flip", Kind::flag},
                                               {"beta", Kind::real},
                                               {"strides", Kind::integers},
                                               {"formula", Kind::text}});
  static const KeysOnlyOperation line("line", {{"width", Kind::integer}});
  static const std::array<const Operation*, 2> operations{&grid, &line};
  return operations;
}

}  // namespace shapetune::impl
