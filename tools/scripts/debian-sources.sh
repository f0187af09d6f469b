#!/usr/bin/env bash
# Unpacks Debian's sources of abseil, fmt, CLI11 and GoogleTest into build-sources/, for a build that cannot use the
# installed libraries, and prints the CMake options that name them. Elsewhere it prints nothing, and CMake fetches them.
set -euo pipefail
cd "$(dirname "$0")/../.."
command -v dpkg-query >/dev/null || exit 0

# Through lists of our own, so that the system's stay as they are.
sources=$PWD/build-sources
if [[ ! -e $sources/complete ]]; then
  tools/scripts/install-packages.sh dpkg-dev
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
fi >&2

for pair in ABSL:abseil FMT:fmtlib CLI11:cli11 GTEST:googletest; do
  echo "-DFETCHCONTENT_SOURCE_DIR_${pair%:*}=$(echo "$sources/${pair#*:}"-*/)"
done
