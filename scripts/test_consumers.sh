#!/usr/bin/env bash
# Builds and runs a program against shapetune in each way that docs/install.md offers, outside the checkout.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"

install_packages git pkgconf dpkg-dev file
find_toolkit
"$root/scripts/build.sh" >/dev/null

work=$(mktemp -d)
clone=$(mktemp -d)
trap 'rm -rf "$work" "$clone"' EXIT
cd "$work"
mkdir tests
cp -r "$root/examples" .
cp -r "$root/tests/consumers" tests
shapes=$work/examples/find_package/shapes.yaml
export XDG_DATA_HOME=$work/data SHAPETUNE_CACHE=$work/cache
unset SHAPETUNE_DB SHAPETUNE_WORKER

step() { printf '%3ds  %s\n' "$SECONDS" "$*"; }
setting() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }

quietly() {
  "$@" >"$work/log" 2>&1 && return
  cat "$work/log" >&2
  fail "$*"
}

configure() { quietly cmake -G Ninja -DCUDAToolkit_ROOT="$toolkit" "$@"; }

# Each program must succeed where there is a GPU, and get as far as shapetune's saying so where there is none.
runs() {
  local status=0
  "$@" >"$work/log" 2>&1 || status=$?
  ((status == expected_status)) || fail "$* gave $status: $(cat "$work/log")"
}

step "cmake --install, then moved"
quietly cmake --install "$build" --prefix "$work/elsewhere"
prefix=$work/prefix
mv elsewhere "$prefix"
quietly "$prefix/bin/autotune" show --config "$shapes"
[[ ! -e $SHAPETUNE_CACHE ]] || fail "the installed tool parsed the shipped databases, so it did not find its pack"
expected_status=0
"$prefix/bin/autotune" --config "$shapes" --db db >/dev/null 2>&1 || expected_status=$?
((expected_status == 0 || expected_status == 3)) || fail "the installed tool cannot tune"
for file in "$prefix"/bin/* "$prefix"/lib/*.so; do
  [[ $(readelf -d "$file") != *"$root"* ]] || fail "$file looks for libraries in the checkout"
done
! grep -rF "$root" "$prefix"/lib/{cmake,pkgconfig} || fail "the package files name the checkout"
quietly "$prefix/bin/autotune" run -- grep -F "$prefix/lib/libshapetune_cublas.so" /proc/self/maps

step "the docs' configs and examples"
docs=$prefix/share/doc/shapetune
quietly "$prefix/bin/autotune" check --config "$docs/configs/shapes.yaml"
quietly diff -r "$root/examples" "$docs/examples"
! grep -F '](../' "$docs"/*.md || fail "a link leaves the installed docs"

step "another standard library"
for flag in -D_GLIBCXX_USE_CXX11_ABI=0 -D_GLIBCXX_DEBUG; do
  preprocess=(c++ -std=c++17 -E -o /dev/null -x c++ -I"$prefix/include" "$flag" -)
  for path in "$prefix"/include/shapetune/*; do
    header=shapetune/${path##*/}
    if [[ $header == */shapetune.h || $header == */export.h ]]; then
      quietly "${preprocess[@]}" <<<"#include <$header>"
    elif "${preprocess[@]}" <<<"#include <$header>" 2>log || ! grep -qF "use the C interface" log; then
      fail "$header does not refuse $flag"
    fi
  done
done

step "find_package from C++, with a pack"
configure -S examples/find_package -B found -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build found
runs found/packed_app

step "find_package from C, and the tuner"
configure -S tests/consumers -B more -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build more
more/print_pack | cmp - more/print_pack.packs/kernels.pack
configure -S tests/consumers -B more -DWITH_TUNER=ON
quietly cmake --build more
runs more/tune_at_install "$shapes" db

step "pkg-config"
read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs shapetune)
cudart=$(setting CUDA_cudart_static_LIBRARY)
quietly cc -std=c99 examples/c_interface.c "${flags[@]}" -Wl,-rpath,"$prefix/lib" \
  -isystem "$(dirname "$cudart")/../include" "$cudart" -lstdc++ -ldl -lpthread -lrt -o with_pkg_config
runs ./with_pkg_config

if command -v dpkg-deb >/dev/null; then
  step "the Debian package"
  quietly cpack --config "$build/CPackConfig.cmake" -B deb
  [[ $(dpkg-deb --field deb/*.deb Depends) == *libyaml-cpp* ]] || fail "the package does not name its dependencies"
  dpkg-deb --extract deb/*.deb unpacked
  diff <(cd "$prefix" && find . | sort) <(cd unpacked/usr && find . | sort)
  for notice in copyright licenses/cuda-runtime.txt; do
    [[ -s unpacked/usr/share/doc/shapetune/$notice ]] || fail "the package lacks $notice"
  done
  quietly unpacked/usr/bin/autotune show --config "$shapes"
fi

step "FetchContent"
mkdir origin
(cd "$root" && git ls-files -z --cached --others --exclude-standard | tar -c --null -T - --ignore-failed-read) | tar -x -C origin
git -C origin init --quiet --initial-branch main
git -C origin add --all
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m test
fetching=(-S examples/fetch_content -DSHAPETUNE_URL="file://$work/origin" -DSHAPETUNE_TAG=main)
configure "${fetching[@]}" -B fetched
# The clone is built from a folder inside it, as the checkout was: ccache, if it was used then, has every object.
mv -T fetched/_deps/shapetune-src "$clone"
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$clone}
[[ $CCACHE_BASEDIR != "$root" ]] || CCACHE_BASEDIR=$clone
configure "${fetching[@]}" -B "$clone/build" -DFETCHCONTENT_SOURCE_DIR_SHAPETUNE="$clone" -DSHAPETUNE_ARCHS=90 \
  -DCMAKE_BUILD_TYPE=Release -DSHAPETUNE_WERROR="$(setting SHAPETUNE_WERROR)" \
  -DCMAKE_CXX_COMPILER_LAUNCHER="$(setting CMAKE_CXX_COMPILER_LAUNCHER)"
quietly cmake --build "$clone/build" --parallel "$(nproc)" --target fetching_app
runs "$clone/build/fetching_app"

step "all passed"
