#!/usr/bin/env bash
# On Debian, installs what is missing and cross-builds build-windows/dxilkit-VERSION-windows-x64.zip.
# With --tests it builds the tests too.
set -euo pipefail
cd "$(dirname "$0")/../.."
tests=OFF
case ${1:-} in
  "") ;;
  --tests) tests=ON ;;
  *) echo "usage: $0 [--tests]" >&2; exit 2 ;;
esac

tools/scripts/install-packages.sh cmake ninja-build python3 g++-mingw-w64-x86-64-posix lld-14 libstb-dev

sources=$(tools/scripts/debian-sources.sh)
readarray -t sources <<<"$sources"

cmake -S . -B build-windows -G Ninja --log-level=WARNING -Wno-dev -Wno-deprecated --toolchain "$PWD/tools/cmake/mingw.cmake" \
  -DDXILKIT_STB_FOLDER=/usr/include/stb -DDXILKIT_BUILD_TESTS=$tests -DDXILKIT_BUILD_BENCH=OFF ${CI:+-DDXILKIT_WERROR=ON} \
  "${sources[@]}"
cmake --build build-windows --parallel "$(getconf _NPROCESSORS_ONLN)"
cpack --config build-windows/CPackConfig.cmake -B build-windows | tail -n 1
