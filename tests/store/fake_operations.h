// Two small Operations that have keys and nothing else, since that is all that the store knows of one.
#pragma once

#include "support/stub_operation.h"

namespace shapetune::impl {

/// Needs its first key, a size. A Problem's fields are the keys that were given, and `formula` is unstored.
class KeysOnlyOperation : public StubOperation {
 public:
  KeysOnlyOperation(std::string name, std::span<const KeySpec> keys) : StubOperation(std::move(name), keys) {}

  Problem parse(const Fields& given) const override {
    if (given.size(keys().front().name) == 13) throw Error(ErrorCode::unsupported, "13 is unlucky");
    Fields fields;
    Fields unstored;
    for (const KeySpec& key : keys()) {
      if (const Value* value = given.find(key.name))
        (key.name == "formula" ? unstored : fields).set(key.name, *value);
    }
    return {*this, 0, fields, unstored};
  }
};

inline const Registry& keys_only_operations() {
  using Kind = KeySpec::Kind;
  static constexpr KeySpec grid_keys[] = {
      {"m", Kind::integer}, {"n", Kind::integer}, {"batch", Kind::integer},    {"dtype", Kind::word},
      {"flip", Kind::flag}, {"beta", Kind::real}, {"strides", Kind::integers}, {"formula", Kind::text}};
  static constexpr KeySpec line_keys[] = {{"width", Kind::integer}};
  static const KeysOnlyOperation grid("grid", grid_keys), line("line", line_keys);
  static const Registry operations{&grid, &line};
  return operations;
}

}  // namespace shapetune::impl
