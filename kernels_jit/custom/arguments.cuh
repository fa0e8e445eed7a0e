// Compares the parameters of a user's kernel with the types in its kernel file, at compile time. A type is a
// letter of ValueType::Kind and a size. It includes nothing, since it follows the user's source.
#pragma once

struct __half;
struct __nv_bfloat16;

namespace shapetune {

struct TypeFacts {
  char kind;  // 'i' for any integer, and 'V' for a type that may be made of anything
  unsigned long long bytes;
  bool is_const = false;
};

template <class T>
inline constexpr TypeFacts facts_of{__is_class(T) || __is_union(T) ? 'V' : 'i', sizeof(T)};
template <class T>
inline constexpr TypeFacts facts_of<const T>{facts_of<T>.kind, facts_of<T>.bytes, true};
template <class T>
inline constexpr TypeFacts facts_of<volatile T> = facts_of<T>;
template <class T>
inline constexpr TypeFacts facts_of<const volatile T> = facts_of<const T>;
template <>
inline constexpr TypeFacts facts_of<void>{'V', 0};
template <>
inline constexpr TypeFacts facts_of<float>{'f', 4};
template <>
inline constexpr TypeFacts facts_of<double>{'f', 8};
template <>
inline constexpr TypeFacts facts_of<__half>{'f', 2};
template <>
inline constexpr TypeFacts facts_of<__nv_bfloat16>{'h', 2};

template <class T>
struct ElementOf {
  using Type = T;
};
template <class T, decltype(sizeof 0) count>
struct ElementOf<T[count]> : ElementOf<T> {};

template <class T>
inline constexpr TypeFacts element_facts_of = facts_of<typename ElementOf<T>::Type>;

/// An array may be read through vectors or structs, and a complex one as its parts. Signs do not count.
constexpr bool is_array_of(TypeFacts element, char kind, unsigned bytes) {
  if (element.kind == 'V' || kind == 'V') return true;
  if (kind == 'c') return element.kind == 'f' && 2 * element.bytes == bytes;
  return element.kind == (kind == 'u' || kind == 'b' ? 'i' : kind) && element.bytes == bytes;
}

template <class Variable>
constexpr bool holds(char kind, unsigned bytes) {
  return is_array_of(element_facts_of<Variable>, kind, bytes);
}

struct ParameterFacts {
  bool is_pointer;
  TypeFacts type;  // for a pointer, of its elements
};

template <class T>
inline constexpr ParameterFacts parameter_facts_of{false, facts_of<T>};
template <class T>
inline constexpr ParameterFacts parameter_facts_of<T*>{true, element_facts_of<T>};

/// A place past the last parameter passes, since `count` reports that.
template <class... Parameters>
struct EntryFacts {
  static constexpr int count = sizeof...(Parameters);

  static constexpr bool takes_array(int place, char kind, unsigned bytes, bool is_written) {
    if (place >= count) return true;
    const ParameterFacts parameter = at(place);
    return parameter.is_pointer && is_array_of(parameter.type, kind, bytes) &&
           !(is_written && parameter.type.is_const);
  }

  static constexpr bool takes_scalar(int place, char kind, unsigned bytes) {
    if (place >= count) return true;
    const ParameterFacts parameter = at(place);
    const bool is_compound = kind == 'V' || kind == 'c';
    return !parameter.is_pointer && parameter.type.bytes == bytes &&
           (is_compound || (parameter.type.kind != 'V' && is_array_of(parameter.type, kind, bytes)));
  }

  static constexpr ParameterFacts at(int place) {
    const ParameterFacts all[] = {parameter_facts_of<Parameters>..., {}};
    return all[place];
  }
};

template <class... Parameters>
EntryFacts<Parameters...> entry_of(void (*)(Parameters...));

}  // namespace shapetune
