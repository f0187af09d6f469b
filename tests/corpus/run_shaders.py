"""Runs each pixel, vertex and compute shader of a corpus on random inputs, before and after passes.

usage: run_shaders.py BIN CORPUS
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tally import tally

BIN, CORPUS = map(Path, sys.argv[1:])
STAGES = ("pixel", "vertex", "compute")
# Only `optimize` takes the liberties that `fast` gives.
PIPELINES = {"optimize": "1e-4", "legalize": "0", "eliminate-bitcasts": "0"}
NOT_COVERED = r"the operation (\w*RayQuery|LinAlg|MatVec|OuterProduct|VectorAccumulate)\w* is not supported"
OWN_FAULTS = r"undefined|out of bounds|reach this barrier|exceeds the step limit|has no body"


def tool(name, *arguments):
    done = subprocess.run([BIN / name, *arguments], capture_output=True, encoding="utf-8", errors="replace")
    return done.returncode, done.stdout + done.stderr


def check_entry(shader, options, folder):
    status, said = tool("dxil-run", shader, "--compare", shader, *options)
    if status != 0 and re.search(NOT_COVERED, said):
        yield "uses ray tracing or a preview operation", ""
        return
    if status != 0:
        yield ("stops at a fault of its own", said) if re.search(OWN_FAULTS, said) else ("FAILED", said)
        return
    yield "runs", ""
    for pipeline, tolerance in PIPELINES.items():
        changed = folder / f"{pipeline}.dxil"
        status, said = tool("dxil-opt", shader, f"--passes={pipeline}", "--verbatim", "-o", changed)
        if status == 0:
            status, said = tool("dxil-run", shader, "--compare", changed, "--tolerance", tolerance, *options)
        yield (f"is the same after {pipeline}", "") if status == 0 else ("FAILED", f"{pipeline}: {said}")


def check(shader):
    done = subprocess.run([BIN / "dxil-container", "info", "--json", shader], capture_output=True)
    entries = json.loads(done.stdout)["entry_points"] if done.returncode == 0 else []
    with tempfile.TemporaryDirectory() as folder:
        return [
            outcome for entry in entries if entry["stage"] in STAGES for outcome in check_entry(
                shader, ["--entry", entry["name"], "--rounds", "8", "--max-steps", "50000000", "-j1"], Path(folder))
        ]


def main():
    counts = tally(CORPUS, check)
    # Few shaders have faults, so many would be the interpreter's.
    sys.exit(counts["FAILED"] != 0 or counts["runs"] <= 20 * counts["stops at a fault of its own"])


if __name__ == "__main__":
    main()
