// Stops a build that lays out the standard types otherwise than the library does, and so would crash.
#pragma once

#include <cstddef>  // for libstdc++'s macros

#if !defined(__GLIBCXX__) || !_GLIBCXX_USE_CXX11_ABI || defined(_GLIBCXX_DEBUG)
#error \
    "shapetune's C++ interface needs libstdc++ with _GLIBCXX_USE_CXX11_ABI=1 and no _GLIBCXX_DEBUG. \
Otherwise use the C interface, shapetune/shapetune.h."
#endif
