// The fused sums and the gradients as Operations, one for each Form, and the families that they share.
#pragma once

#include "ops/sums/problem.h"

namespace shapetune::impl::sums {

inline constexpr std::array forms{Form::sum,
                                  Form::logsumexp,
                                  Form::sum_backward,
                                  Form::logsumexp_backward,
                                  Form::pairwise_backward,
                                  Form::nearest_backward};

const Operation& operation(Form form);

const Family& general_family();
const Family& prebuilt_family();
const Family& tiled_family();
const Family& points_family();
const Family& one_pass_family();
const Family& neighbours_family();
const Family& prebuilt_neighbours_family();

/// See Operation::quick_choices.
std::vector<Choice> quick_choices_for(const Summation& sum);
/// The same for a user's expression. Its kernels do not depend on the batch, m or n, so new sizes compile
/// nothing.
Choice custom_choice_for(const Summation& sum);

}  // namespace shapetune::impl::sums
