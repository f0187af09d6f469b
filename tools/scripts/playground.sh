#!/usr/bin/env bash
# Builds the playground into build-playground/site/index.html and serves it. With --build it only builds.
# Needs Node.js 20.11 with npm, and Emscripten 4 or else micromamba, which installs conda-forge's.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ ${1:---build} == --build ]] || { echo "usage: $0 [--build]" >&2; exit 2; }
build=$PWD/build-playground

tools/scripts/install-packages.sh cmake ninja-build python3
if command -v emcmake >/dev/null; then
  with=()
elif command -v micromamba >/dev/null; then
  [[ -d $build/emscripten ]] || micromamba create --quiet --yes --prefix "$build/emscripten" --channel conda-forge 'emscripten>=4'
  with=(micromamba run --prefix "$build/emscripten")
else
  echo "$0: there is neither Emscripten's emcmake nor micromamba on the PATH" >&2
  exit 1
fi

sources=$(tools/scripts/debian-sources.sh)
IFS=$'\n' read -r -d '' -a sources <<<"$sources" || true
${with[@]+"${with[@]}"} emcmake cmake -S . -B "$build" -G Ninja --log-level=ERROR -Wno-dev -Wno-deprecated --no-warn-unused-cli \
  -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_FLAGS=-fwasm-exceptions -DDXILKIT_BUILD_{TOOLS,TESTS,BENCH}=OFF \
  -DDXILKIT_INSTALL=OFF ${sources[@]+"${sources[@]}"}
${with[@]+"${with[@]}"} cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target dxilkit_wasm

(cd tools/playground && ${with[@]+"${with[@]}"} npm ci --no-audit --no-fund --loglevel=error)
mkdir -p "$build/site"
${with[@]+"${with[@]}"} node tools/playground/build.mjs "$build/bin/dxilkit_wasm.js" "$build/site/index.html"
(($# == 1)) || exec python3 -m http.server --bind 127.0.0.1 --directory "$build/site" "${PORT:-8000}"
