// Strided views of memory that the caller owns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <type_traits>

#include "shapetune/dtype.h"
#include "shapetune/error.h"

namespace shapetune {

inline constexpr int max_rank = 8;

/// Where a view's elements live. `unknown` costs a pointer query at each one-shot call.
enum class Memory : std::uint32_t { unknown, device, pinned, pageable, managed };

/// Up to `max_rank` extents or strides.
class Dims {
 public:
  Dims() = default;
  Dims(std::initializer_list<std::int64_t> values) : Dims(values.begin(), values.end()) {}
  template <class Iterator, class = decltype(*std::declval<Iterator>())>
  Dims(Iterator first, Iterator last) {
    for (; first != last; ++first) push_back(static_cast<std::int64_t>(*first));
  }

  void push_back(std::int64_t value) {
    if (size_ == max_rank) throw Error(ErrorCode::invalid_argument, "a view has at most 8 dimensions");
    values_[size_++] = value;
  }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::int64_t operator[](int index) const { return values_[index]; }
  std::int64_t& operator[](int index) { return values_[index]; }
  const std::int64_t* begin() const { return values_; }
  const std::int64_t* end() const { return values_ + size_; }

  friend bool operator==(const Dims& x, const Dims& y) {
    if (x.size_ != y.size_) return false;
    for (int i = 0; i < x.size_; ++i) {
      if (x[i] != y[i]) return false;
    }
    return true;
  }
  friend bool operator!=(const Dims& x, const Dims& y) { return !(x == y); }

 private:
  std::int64_t values_[max_rank] = {};
  int size_ = 0;
};

/// A pointer with a type, extents and signed strides in elements. Strides default to packed row-major.
/// A negative `dim` counts from the end. Use it as `TensorView` or `ConstTensorView`.
template <class Void>
class BasicTensorView {
  template <class T>
  using IfElement = std::enable_if_t<!std::is_void_v<T> && std::is_convertible_v<T*, Void*>, int>;

 public:
  BasicTensorView(Void* data, DType dtype, const Dims& extents, const Dims& strides = {})
      : data_(data), dtype_(dtype), extents_(extents), strides_(strides.empty() ? extents : strides) {
    require(dtype.bytes > 0, "a view's element has at least one byte");
    require(strides_.size() == rank(), "a view needs one stride for each extent");
    std::int64_t packed = 1;
    for (int dim = rank() - 1; dim >= 0; --dim) {
      require(extents[dim] >= 0, "a view's extents cannot be negative");
      if (strides.empty()) strides_[dim] = packed;
      require(!__builtin_mul_overflow(packed, extents[dim] > 0 ? extents[dim] : 1, &packed),
              "a view has more than 2^63 elements");
    }
  }

  template <class T, IfElement<T> = 0>
  BasicTensorView(T* data, const Dims& extents, const Dims& strides = {})
      : BasicTensorView(data, dtype_of<T>(), extents, strides) {}

  /// A mutable view serves as a const one.
  template <class Other, std::enable_if_t<std::is_same_v<Other, void> && std::is_const_v<Void>, int> = 0>
  BasicTensorView(const BasicTensorView<Other>& other)
      : data_(other.data_),
        dtype_(other.dtype_),
        memory_(other.memory_),
        pointer_batch_(other.pointer_batch_),
        extents_(other.extents_),
        strides_(other.strides_) {}

  /// A [batch, rows, columns] operand of `matmul` whose matrices are reached through an array of pointers
  /// that the GPU can read, as `cublasDgemmBatched` takes them. `matrix_strides` holds two values.
  static BasicTensorView pointer_batch(Void* const* pointers, DType dtype, const Dims& extents,
                                       const Dims& matrix_strides = {}) {
    require(extents.size() == 3, "a pointer batch has the extents {batch, rows, columns}");
    require(matrix_strides.empty() || matrix_strides.size() == 2, "a pointer batch takes two strides");
    const Dims within = matrix_strides.empty() ? Dims{extents[2], 1} : matrix_strides;
    BasicTensorView view(const_cast<Void**>(pointers), dtype, extents, {1, within[0], within[1]});
    view.pointer_batch_ = true;
    return view;
  }

  template <class T, IfElement<T> = 0>
  static BasicTensorView pointer_batch(T* const* pointers, DType dtype, const Dims& extents,
                                       const Dims& matrix_strides = {}) {
    return pointer_batch(reinterpret_cast<Void* const*>(pointers), dtype, extents, matrix_strides);
  }

  template <class T, IfElement<T> = 0>
  static BasicTensorView pointer_batch(T* const* pointers, const Dims& extents,
                                       const Dims& matrix_strides = {}) {
    return pointer_batch(pointers, dtype_of<T>(), extents, matrix_strides);
  }

  Void* data() const { return data_; }
  DType dtype() const { return dtype_; }
  Memory memory() const { return memory_; }
  bool is_pointer_batch() const { return pointer_batch_; }
  int rank() const { return extents_.size(); }
  const Dims& extents() const { return extents_; }
  const Dims& strides() const { return strides_; }
  std::int64_t extent(int dim) const { return extents_[resolve(dim)]; }
  std::int64_t stride(int dim) const { return strides_[resolve(dim)]; }

  /// The same view with its memory kind stated.
  BasicTensorView in(Memory memory) const {
    BasicTensorView view = *this;
    view.memory_ = memory;
    return view;
  }

  /// The same elements with two dimensions exchanged; by default the last two.
  BasicTensorView transposed(int first = -2, int second = -1) const {
    const int x = resolve(first), y = resolve(second);
    require(!pointer_batch_ || (x > 0 && y > 0), "a pointer batch's first dimension cannot move");
    BasicTensorView view = *this;
    view.extents_[x] = extents_[y], view.extents_[y] = extents_[x];
    view.strides_[x] = strides_[y], view.strides_[y] = strides_[x];
    return view;
  }

  /// Elements `begin`, `begin + step`, ... before `end` along one dimension.
  BasicTensorView slice(int dim, std::int64_t begin, std::int64_t end, std::int64_t step = 1) const {
    dim = resolve(dim);
    require(!pointer_batch_, "a pointer batch cannot be sliced; offset its pointers instead");
    require(0 <= begin && begin <= end && end <= extents_[dim], "a slice must lie within its dimension");
    require(step > 0, "a slice's step must be positive");
    using Byte = std::conditional_t<std::is_const_v<Void>, const char, char>;
    BasicTensorView view = *this;
    view.data_ = static_cast<Byte*>(data_) + begin * strides_[dim] * std::int64_t{dtype_.bytes};
    view.extents_[dim] = begin == end ? 0 : (end - begin - 1) / step + 1;
    if (view.extents_[dim] > 1) view.strides_[dim] *= step;
    return view;
  }

 private:
  template <class>
  friend class BasicTensorView;

  static void require(bool condition, const char* message) {
    if (!condition) throw Error(ErrorCode::invalid_argument, message);
  }
  int resolve(int dim) const {
    require(-rank() <= dim && dim < rank(), "the view has no such dimension");
    return dim < 0 ? dim + rank() : dim;
  }

  Void* data_;
  DType dtype_;
  Memory memory_ = Memory::unknown;
  bool pointer_batch_ = false;
  Dims extents_;
  Dims strides_;
};

using TensorView = BasicTensorView<void>;
using ConstTensorView = BasicTensorView<const void>;

}  // namespace shapetune
