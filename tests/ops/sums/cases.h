// What the public sums and gradients must give. The runner's tier and the GPU's both go through these.
#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "core/files.h"
#include "ops/sums/rows.h"
#include "shapetune/dispatcher.h"
#include "support/device_array.h"

namespace shapetune::impl::sums {

using testing::Each, testing::ElementsAre;

template <class T>
struct Tensor {
  Tensor(const Dims& sizes, const std::vector<T>& values)
      : extents(sizes), array(values.empty() ? std::vector<T>(1) : values) {}
  explicit Tensor(const Dims& sizes, T value = 77)
      : Tensor(sizes, std::vector<T>(element_count(sizes), value)) {}

  TensorView operator*() const { return {array.data(), extents}; }
  std::vector<T> read() const { return array.read(); }

  Dims extents;
  DeviceArray<T> array;
};

template <class T>
std::vector<T> drawn(std::size_t count, std::mt19937& random, double low = 0.2, double high = 1) {
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(std::uniform_real_distribution(low, high)(random));
  return values;
}

inline Metric metric_of(const std::string& keys) {
  return summation_of(row("pairwise_backward, m: 1, n: 1, k: 1, " + keys)).metric.metric();
}

/// Along a random direction, each gradient must match a central difference of the forward call.
inline void expect_true_gradients(const Dispatcher& gpu, Form form, const Metric& metric,
                                  std::string_view f = "exp(-x)") {
  SCOPED_TRACE(std::string(operation(form).name()) + " of " +
               std::string(pairwise::Definition::of(metric).name()));
  constexpr std::int64_t m = 3, n = 4, k = 3, channels = 2;
  const bool is_sum = form == Form::sum_backward;
  const Dims result = has_bias(form) ? Dims{m} : Dims{m, form == Form::pairwise_backward ? n : channels};
  const std::array extents{Dims{m, k}, Dims{n, k}, is_sum ? Dims{n, channels} : Dims{n}, Dims{}};
  std::mt19937 random(5);
  std::array<std::vector<double>, 4> inputs;
  for (int i = 0; i < 4; ++i) inputs.at(i) = drawn<double>(element_count(extents.at(i)), random);
  const Tensor<double> upstream(result, drawn<double>(element_count(result), random, -1)), out(result);
  const Tensor<int> indices(result);

  const auto loss = [&](const std::array<std::vector<double>, 4>& at, const Gradients* gradients) {
    const Tensor<double> a(extents[0], at[0]), b(extents[1], at[1]), weights(extents[2], at[2]),
        scale(extents[3], at[3]);
    if (form == Form::pairwise_backward) {
      gpu.pairwise(*out, *a, *b, metric);
      if (gradients != nullptr) gpu.pairwise_backward(*gradients, *upstream, *out, *a, *b, metric);
    } else if (form == Form::nearest_backward) {
      gpu.nearest(*out, *indices, *a, *b, metric);
      if (gradients != nullptr) gpu.nearest_backward(*gradients, *upstream, *indices, *a, *b, metric);
    } else if (is_sum) {
      gpu.pairwise_sum(*out, *a, *b, *weights, metric, f, *scale);
      if (gradients != nullptr)
        gpu.pairwise_sum_backward(*gradients, *upstream, *a, *b, *weights, metric, f, *scale);
    } else {
      gpu.pairwise_logsumexp(*out, *a, *b, *weights, metric, *scale);
      if (gradients != nullptr)
        gpu.pairwise_logsumexp_backward(*gradients, *upstream, *out, *a, *b, *weights, metric, *scale);
    }
    const std::vector<double> values = out.read();
    return std::inner_product(values.begin(), values.end(), upstream.read().begin(), 0.0);
  };
  const std::array found{Tensor<double>(extents[0]), Tensor<double>(extents[1]), Tensor<double>(extents[2]),
                         Tensor<double>(extents[3])};
  Gradients gradients{*found[0], *found[1]};
  if (is_fused(form)) gradients.weights = *found[2], gradients.scale = *found[3];
  loss(inputs, &gradients);

  constexpr double step = 1e-6;
  for (int i = 0; i < (is_fused(form) ? 4 : 2); ++i) {
    const std::vector<double> direction = drawn<double>(inputs.at(i).size(), random, -1);
    const auto moved = [&](double by) {
      auto at = inputs;
      for (std::size_t e = 0; e < direction.size(); ++e) at.at(i)[e] += by * direction[e];
      return loss(at, nullptr);
    };
    const double difference = (moved(step) - moved(-step)) / (2 * step);
    EXPECT_NEAR(std::inner_product(direction.begin(), direction.end(), found.at(i).read().begin(), 0.0),
                difference, 1e-7 * (1 + std::abs(difference)))
        << "input " << i;
  }
}

inline void expect_true_gradients_of_builtin_metrics(const Dispatcher& gpu) {
  for (const std::string& keys : metrics_with_gradients()) {
    const Metric metric = metric_of(keys);
    for (const Form form : forms) {
      if (is_backward(form) && !pairwise::Definition::of(metric).is_custom())
        expect_true_gradients(gpu, form, metric);
    }
  }
}

inline void expect_true_gradients_of_expressions(const Dispatcher& gpu) {
  const Metric every_function = Metric::custom(
      "abs(a - b) + fabs(b - 2 * a) + min(a, b) + 2 * max(a, 0.5) + fmin(a, b * b) + fmax(b, a * a) + fma(a, "
      "b, a) + "
      "a * (floorf(9 * b) + ceil(a) + trunc(b) + round(a) + rint(b) + int(3 * a)) + copysign(a, -b) + fmod(7 "
      "* a, b) + "
      "sqrt(a * b) + rsqrt(a) + cbrt(b) + hypot(a, b) + pow(a, b) + pow(b, 3) + pow(2, a) * pow(2, -3) + "
      "exp(a) + exp2(b) "
      "+ "
      "expm1(a) + log(b) + log2(a) + log10(b) + log1p(a) + sin(a) + cos(b) + tan(a) + asin(a / 2) + acos(b / "
      "2) + "
      "atan(a) + atan2(a, b) + sinh(a) + cosh(b) + tanh(a) + erf(a) + erfc(2 * b) + a / b + (double)a * "
      "double(b) + "
      "(a > b && !isnan(a) || isinf(b) ? a : 0) + (a != b) - -a",
      Reduction::sum, "log(x * x + 1) / k");
  expect_true_gradients(gpu, Form::pairwise_backward, every_function);
  expect_true_gradients(gpu, Form::nearest_backward, Metric::custom("a * a - b", Reduction::min, "x * x"));
  expect_true_gradients(gpu, Form::sum_backward, Metric::custom("a / b", Reduction::max),
                        "(1 + sqrt(x)) * exp(-sqrt(x))");
}

/// The compiler may fuse such a term in one place and not in another, and no coordinate would then match it.
inline void expect_each_extreme_found(const Dispatcher& gpu) {
  constexpr std::int64_t m = 100, k = 8;
  std::mt19937 random(2);
  const Tensor<float> a({m, k}, drawn<float>(m * k, random)), b({1, k}, drawn<float>(k, random)),
      ones({m, 1}, 1), of_b({1, k});
  const Metric metric = Metric::custom("a * a + b", Reduction::max);
  const auto total = [&] {
    const std::vector<float> counts = of_b.read();
    return std::accumulate(counts.begin(), counts.end(), 0.0);
  };
  gpu.nearest_backward({.b = *of_b}, *ones, *Tensor<int>({m, 1}, 0), *a, *b, metric);
  EXPECT_EQ(total(), m);
  gpu.pairwise_backward({.b = *of_b}, *ones, {}, *a, *b, metric);
  EXPECT_EQ(total(), m);
}

inline void expect_kinks_and_far_points(const Dispatcher& gpu) {
  const Tensor<float> x({2, 2}, {500000, 1, 500003, 5}), out({2, 2}), of_a({2, 2}), of_b({2, 2}), one({1}, 1);
  const ConstTensorView ones(one.array.data(), {2, 2}, {0, 0});
  gpu.pairwise(*out, *x, *x, Metric::l2());
  for (const OptionalView& saved : {OptionalView(*out), OptionalView()}) {
    gpu.pairwise_backward({*of_a, *of_b}, ones, saved, *x, *x, Metric::l2());
    EXPECT_THAT(of_a.read(), testing::Pointwise(testing::FloatEq(), {-0.6F, -0.8F, 0.6F, 0.8F}));
    EXPECT_EQ(of_b.read(), of_a.read());
  }
  gpu.pairwise_backward({*of_a}, ones, {}, *x, *x, Metric::l1());
  EXPECT_THAT(of_a.read(), ElementsAre(-1, -1, 1, 1));

  const Tensor<float> tied({1, 3}, {2, 2, 1}), zeros({1, 3}, 0), of_tied({1, 3}), upstream({1, 1}, 1);
  gpu.pairwise_backward({*of_tied}, *upstream, {}, *tied, *zeros, Metric::linf());
  EXPECT_THAT(of_tied.read(), ElementsAre(1, 1, 0));
  gpu.pairwise_backward({*of_tied}, *upstream, {}, *tied, *zeros, Metric::max_plus());
  EXPECT_THAT(of_tied.read(), ElementsAre(0.5, 0.5, 0));
  for (const Metric& metric :
       {Metric::minkowski(0.5), Metric::minkowski(3), Metric::hellinger(), Metric::jensen_shannon()}) {
    gpu.pairwise_backward({*of_tied}, *upstream, {}, *tied, *tied, metric);
    EXPECT_THAT(of_tied.read(), Each(0));
  }
}

/// The second row of `b` is padding, which neither metric can normalise.
inline void expect_no_gradient_for_padding(const Dispatcher& gpu) {
  const Tensor<float> a({1, 3}, {1, 2, 4}), b({2, 3}, {3, 1, 2, 0, 0, 0}), upstream({1, 1}, 1), of_b({2, 3});
  for (const Metric& metric : {Metric::cosine(), Metric::correlation()}) {
    gpu.nearest_backward({.b = *of_b}, *upstream, *Tensor<int>({1, 1}, 0), *a, *b, metric);
    EXPECT_THAT(of_b.read(), ElementsAre(testing::Gt(0), testing::_, testing::Lt(0), 0, 0, 0));
  }
}

inline void expect_extreme_exponents(const Dispatcher& gpu, std::int64_t k) {
  constexpr float infinity = INFINITY;
  std::vector<float> points(3 * k);
  points[0] = 1, points[k] = 2, points[2 * k] = 3;
  const Tensor<float> a({1, k}, 0), b({3, k}, points), out({1}), one({1}, 1), of_a({1, k}), of_bias({3});
  const auto with = [&](const std::vector<float>& values, double scale) {
    const Tensor<float> bias({3}, values);
    gpu.pairwise_logsumexp(*out, *a, *b, *bias, Metric::sq_l2(), scale);
    gpu.pairwise_logsumexp_backward({.a = *of_a, .weights = *of_bias}, *one, *out, *a, *b, *bias,
                                    Metric::sq_l2(), scale);
    return out.read()[0];
  };
  EXPECT_EQ(with({0, 0, 0}, 1e6), -1e6F);
  EXPECT_THAT(of_bias.read(), ElementsAre(1, 0, 0));
  EXPECT_EQ(of_a.read()[0], 2e6F);
  EXPECT_EQ(with({-infinity, 5, -infinity}, 1), 1);
  EXPECT_THAT(of_bias.read(), ElementsAre(0, 1, 0));
  EXPECT_EQ(with({-infinity, -infinity, -infinity}, 1), -infinity);
  EXPECT_THAT(of_a.read(), Each(0));
  EXPECT_EQ(with({0, infinity, 0}, 1), infinity);
  EXPECT_TRUE(std::isnan(with({0, 0, NAN}, 1)));
}

inline void expect_empty_sums(const Dispatcher& gpu) {
  const Tensor<float> a({2, 3}, 1), none({0, 3}), out({2}), of_a({2, 3}), of_scale(Dims{}), no_rows({0});
  gpu.pairwise_sum(*out, *a, *none, {}, Metric::cosine(), "exp(-x)", 1);
  EXPECT_THAT(out.read(), Each(0));
  gpu.pairwise_logsumexp(*out, *a, *none, {}, Metric::sq_l2(), 1);
  EXPECT_THAT(out.read(), Each(-INFINITY));
  gpu.pairwise_sum_backward({.b = *of_a, .scale = *of_scale}, *no_rows, *none, *a, {}, Metric::l2(),
                            "exp(-x)", 1);
  EXPECT_THAT(of_a.read(), Each(0));
  EXPECT_THAT(of_scale.read(), Each(0));
  gpu.pairwise_sum(*out, (*a).slice(1, 0, 0), (*a).slice(1, 0, 0), {}, Metric::sq_l2(), "exp(-x)", 1);
  EXPECT_THAT(out.read(), Each(2));
}

/// A plain f32 loop over 10 million such terms is 9% off.
inline void expect_long_sum(const Dispatcher& gpu, std::int64_t n) {
  const Tensor<float> a({3, 1}, 0), weight({1}, 0.1F), out({3, 1});
  gpu.pairwise_sum(*out, *a, ConstTensorView(a.array.data(), {n, 1}, {0, 0}),
                   ConstTensorView(weight.array.data(), {n, 1}, {0, 0}), Metric::sq_l2(), "exp(-x)", 1);
  const float sum = 0.1F * static_cast<float>(n);
  EXPECT_THAT(out.read(), Each(testing::FloatNear(sum, 2e-6F * sum)));
}

template <class T>
void expect_one_popular_point(const Dispatcher& gpu, std::int64_t m) {
  std::mt19937 random(3);
  std::vector<T> queries = drawn<T>(m, random);
  std::vector<int> chosen(m, 1);
  chosen[0] = 2, queries[0] = static_cast<T>(1e-30), chosen[1] = -1, chosen[2] = 3;
  const Tensor<T> b({3, 1}, 0), upstream({m, 1}, 1), of_b({3, 1});
  const Tensor<int> indices({m, 1}, chosen);
  const auto gradient = [&] {
    gpu.nearest_backward({.b = *of_b}, *upstream, *indices, *Tensor<T>({m, 1}, queries), *b, Metric::dot());
    return of_b.read();
  };
  // The sum is exact before its one rounding, so the order of the queries cannot show.
  const std::vector<T> first = gradient();
  const auto sum = static_cast<T>(std::accumulate(queries.begin() + 3, queries.end(), 0.0L));
  EXPECT_NEAR(first[1], sum, sum * std::numeric_limits<T>::epsilon());
  EXPECT_THAT(first, ElementsAre(0, testing::_, queries[0]));
  std::shuffle(queries.begin() + 3, queries.end(), random);
  EXPECT_EQ(gradient(), first);
  queries[5] = -INFINITY;
  EXPECT_EQ(gradient()[1], -INFINITY);
  queries[6] = INFINITY;
  EXPECT_TRUE(std::isnan(gradient()[1]));
}

/// One dispatcher may compile, and the other may not.
inline void expect_same_bits(const Dispatcher& prebuilt, const Dispatcher& compiling, const Metric& metric,
                             std::int64_t k) {
  constexpr std::int64_t m = 130, n = 520;
  std::mt19937 random(9);
  const Tensor<float> a({m, k}, drawn<float>(m * k, random)), b({n, k}, drawn<float>(n * k, random)),
      weights({n, 1}, drawn<float>(n, random)), out({m, 1}), logs({m}), of_a({m, k}), of_b({n, k}),
      of_weights({n, 1}), of_scale(Dims{});
  const auto results = [&](const Dispatcher& gpu) {
    gpu.pairwise_sum(*out, *a, *b, *weights, metric, "exp(-x)", 0.7);
    gpu.pairwise_logsumexp(*logs, *a, *b, {}, metric, 0.7);
    gpu.pairwise_sum_backward({*of_a, *of_b, *of_weights, *of_scale}, *out, *a, *b, *weights, metric,
                              "exp(-x)", 0.7);
    return std::pair(
        gpu.plan_pairwise_sum(*out, *a, *b, *weights, metric, "exp(-x)", 0.7).kernel(),
        std::vector{out.read(), logs.read(), of_a.read(), of_b.read(), of_weights.read(), of_scale.read()});
  };
  const auto before = results(prebuilt), after = results(compiling);
  EXPECT_NE(before.first, after.first);
  EXPECT_EQ(before.second, after.second);
}

/// The same for the gradients of a matrix and of a search, some of which have no kernel to be promoted to.
inline void expect_same_gradient_bits(const Dispatcher& prebuilt, const Dispatcher& compiling,
                                      const Metric& metric, std::int64_t k) {
  constexpr std::int64_t m = 130, n = 520, count = 3;
  std::mt19937 random(9);
  const Tensor<float> a({m, k}, drawn<float>(m * k, random)), b({n, k}, drawn<float>(n * k, random)),
      upstream({m, n}, drawn<float>(m * n, random, -1)), matrix({m, n}), nearest({m, count});
  const Tensor<int> indices({m, count});
  prebuilt.pairwise(*matrix, *a, *b, metric);
  prebuilt.nearest(*nearest, *indices, *a, *b, metric);
  const auto results = [&](const Dispatcher& gpu) {
    const Tensor<float> of_a({m, k}), of_b({n, k});
    std::vector<std::vector<float>> found;
    const auto keep = [&] { found.push_back(of_a.read()), found.push_back(of_b.read()); };
    gpu.pairwise_backward({*of_a, *of_b}, *upstream, *matrix, *a, *b, metric);
    keep();
    gpu.pairwise_backward({*of_a}, *upstream, {}, *a, *b, metric);
    keep();
    gpu.nearest_backward({*of_a, *of_b}, *nearest, *indices, *a, *b, metric);
    keep();
    return found;
  };
  EXPECT_EQ(results(prebuilt), results(compiling));
}

inline void expect_plans_take_new_pointers(const Dispatcher& gpu) {
  const Tensor<float> a({1, 1}, 0), b({2, 1}, {0, 1}), bias({2}, {-INFINITY, 3}), out({1}), two(Dims{}, 2),
      five(Dims{}, 5);
  const SumPlan plan = gpu.plan_pairwise_logsumexp(*out, *a, *b, *bias, Metric::l1(), *two);
  plan.run(out.array.data(), a.array.data(), b.array.data(), bias.array.data(), five.array.data());
  EXPECT_THAT(out.read(), ElementsAre(-2));
  const SumPlan plain = gpu.plan_pairwise_sum(*out, *a, *b, {}, Metric::l1(), "exp(-x)", 0);
  plain.run(out.array.data(), a.array.data(), b.array.data());
  EXPECT_THAT(out.read(), ElementsAre(2));
  EXPECT_THAT([&] { plain.run(out.array.data(), a.array.data(), b.array.data(), bias.array.data()); },
              testing::ThrowsMessage<Error>("weights is given, but the plan was made without that array"));
}

}  // namespace shapetune::impl::sums
