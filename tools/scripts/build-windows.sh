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

tools/scripts/install-packages.sh cmake ninja-build python3 g++-mingw-w64-x86-64-posix lld-14 dpkg-dev libstb-dev

# Debian's source packages, through lists of our own, so that the system's stay as they are.
sources=$PWD/build-windows/sources
if [[ ! -e $sources/complete ]]; then
  rm -rf "$sources"
  mkdir -p "$sources/lists/partial"
  list_archives() {
    apt-get indextargets 'Identifier: Packages' 'Origin: Debian' \
      --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) $(COMPONENT)'
  }
  [[ -n $(list_archives) ]] || $( ((EUID == 0)) || echo sudo) apt-get update -qq
  list_archives | sort -u >"$sources/sources.list"
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$sources/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o Acquire::Retries=3)
  (cd "$sources" && "${apt[@]}" update && "${apt[@]}" source abseil fmtlib cli11 googletest >/dev/null)
  touch "$sources/complete"
fi

cmake -S . -B build-windows -G Ninja --log-level=WARNING -Wno-dev -Wno-deprecated --toolchain "$PWD/tools/cmake/mingw.cmake" \
  -DDXILKIT_STB_FOLDER=/usr/include/stb -DDXILKIT_BUILD_TESTS=$tests -DDXILKIT_BUILD_BENCH=OFF ${CI:+-DDXILKIT_WERROR=ON} \
  -DFETCHCONTENT_SOURCE_DIR_ABSL="$(echo "$sources"/abseil-*/)" -DFETCHCONTENT_SOURCE_DIR_FMT="$(echo "$sources"/fmtlib-*/)" \
  -DFETCHCONTENT_SOURCE_DIR_CLI11="$(echo "$sources"/cli11-*/)" -DFETCHCONTENT_SOURCE_DIR_GTEST="$(echo "$sources"/googletest-*/)"
cmake --build build-windows --parallel "$(getconf _NPROCESSORS_ONLN)"
cpack --config build-windows/CPackConfig.cmake -B build-windows | tail -n 1
