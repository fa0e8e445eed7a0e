// A Problem's shared state.
#include "core/problem.h"

#include "core/operation.h"

namespace shapetune::impl {

Problem::Problem(const Operation& operation, const Fields& fields, const Fields& unstored,
                 std::shared_ptr<const void> detail) {
  Fields stored{{"op", std::string(operation.name())}};
  for (const Field& field : fields) stored.set(field.key, field.value);
  std::string key = to_text(stored);
  state_ = std::make_shared<const State>(
      State{&operation, std::move(stored), unstored, std::move(key), std::move(detail)});
}

Fields Problem::config_fields() const {
  Fields all = state_->fields;
  for (const Field& field : state_->unstored) all.set(field.key, field.value);
  return all;
}

}  // namespace shapetune::impl
