#!/usr/bin/env bash
# Builds the tools, then disassembles a shader (by default a sample) and assembles it again.
set -euo pipefail
root=$(dirname "$0")/../..
shader=${1:-$root/tests/data/edits/grade-1.dxil}

"$root/tools/scripts/build.sh" dxil-dis dxil-as dxil-opt dxil-container dxil-run dxil-val dxil-diff
"$root/build/bin/dxil-dis" "$shader" -o "$root/build/demo.ll"
"$root/build/bin/dxil-as" "$root/build/demo.ll" -o "$root/build/demo.dxil"
sed -n '/^define/,/^}/p' "$root/build/demo.ll" | cut -c -120 | sed -n 1,40p
cmp "$shader" "$root/build/demo.dxil"
echo "The listing is build/demo.ll, and assembling it gave the same bytes back. The tools are in build/bin."
