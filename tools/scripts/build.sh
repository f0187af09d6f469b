#!/usr/bin/env bash
# Installs what is missing and builds the named targets, or all, into build/.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools/scripts/install-packages.sh g++ cmake ninja-build pkg-config python3 \
  libabsl-dev libfmt-dev libcli11-dev libstb-dev libgtest-dev libgmock-dev libbenchmark-dev
[[ -f build/CMakeCache.txt ]] || generator=(-G Ninja)
cmake -S . -B build ${generator[@]+"${generator[@]}"} ${CI:+-DDXILKIT_WERROR=ON} --log-level=WARNING
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"}
