// Each sum and gradient of the C interface, on one pair of points at distance 2.
#pragma once

#include "ops/sums/cases.h"
#include "shapetune/shapetune.h"

namespace shapetune::impl::sums {

inline void expect_c_calls() {
  shapetune_options options{.size = sizeof options, .on_miss = SHAPETUNE_ON_MISS_NEVER, .isolated = 1};
  shapetune_dispatcher* gpu = nullptr;
  shapetune_metric* l1 = nullptr;
  ASSERT_EQ(shapetune_create(&gpu, &options), SHAPETUNE_SUCCESS);
  ASSERT_EQ(shapetune_metric_named(&l1, "l1"), SHAPETUNE_SUCCESS);
  const DeviceArray inputs(std::vector<float>{1, 3, 5, 7, 0}), outputs(std::vector<float>(5));
  const auto view = [](float* data, int rank, int dtype = SHAPETUNE_F32) {
    static constexpr std::int64_t extents[] = {1, 1};
    return shapetune_view{sizeof(shapetune_view), data, dtype, rank, extents};
  };
  float *const in = inputs.data(), *const to = outputs.data();
  const shapetune_view a = view(in, 2), b = view(in + 1, 2), zero = view(in + 4, 0), of_a = view(to + 1, 2),
                       of_b = view(to + 2, 2), of_scale = view(to + 4, 0),
                       indices = view(in + 4, 2, SHAPETUNE_I32);
  const auto after = [&](shapetune_status status) {
    EXPECT_EQ(status, SHAPETUNE_SUCCESS) << shapetune_last_error();
    return outputs.read();
  };

  shapetune_view weights = view(in + 2, 2), upstream = view(in + 3, 2), out = view(to, 2),
                 of_weights = view(to + 3, 2);
  const shapetune_gradients all{sizeof all, &of_a, &of_b, &of_weights, &of_scale}, first{sizeof first, &of_a},
      second{sizeof second, nullptr, &of_b};
  EXPECT_THAT(after(shapetune_pairwise_backward(gpu, &first, &upstream, nullptr, &a, &b, l1, nullptr)),
              ElementsAre(0, -7, 0, 0, 0));
  EXPECT_THAT(after(shapetune_nearest_backward(gpu, &second, &upstream, &indices, &a, &b, l1, nullptr)),
              ElementsAre(0, -7, 7, 0, 0));
  const std::int64_t two_rows[] = {2, 1};
  const shapetune_view points{sizeof points, in + 1, SHAPETUNE_F32, 2, two_rows},
      index = view(to + 1, 2, SHAPETUNE_I32);
  const shapetune_nearest_options largest{sizeof largest, 1};
  EXPECT_EQ(after(shapetune_nearest_ex(gpu, &out, &index, &a, &points, l1, nullptr, &largest))[0], 4);
  EXPECT_EQ(after(shapetune_nearest_ex(gpu, &out, &index, &a, &points, l1, nullptr, nullptr))[0], 2);
  EXPECT_EQ(after(shapetune_pairwise_sum(gpu, &out, &a, &b, &weights, l1, nullptr, 9, &zero, nullptr))[0], 5);
  EXPECT_THAT(after(shapetune_pairwise_sum_backward(gpu, &all, &upstream, &a, &b, &weights, l1, nullptr, 0,
                                                    nullptr, nullptr)),
              ElementsAre(5, 0, 0, 7, -70));
  EXPECT_EQ(shapetune_pairwise_backward(gpu, &all, &upstream, nullptr, &a, &b, l1, nullptr),
            SHAPETUNE_INVALID_ARGUMENT);
  EXPECT_STREQ(shapetune_last_error(), "grad_weights is wanted, but only the fused sums have one");

  weights.rank = upstream.rank = out.rank = of_weights.rank = 1;
  EXPECT_EQ(after(shapetune_pairwise_logsumexp(gpu, &out, &a, &b, &weights, l1, 3, nullptr, nullptr))[0], -1);
  EXPECT_THAT(after(shapetune_pairwise_logsumexp_backward(gpu, &all, &upstream, &out, &a, &b, &weights, l1, 3,
                                                          nullptr, nullptr)),
              ElementsAre(-1, 21, -21, 7, -14));
  shapetune_metric_destroy(l1);
  shapetune_destroy(gpu);
}

}  // namespace shapetune::impl::sums
