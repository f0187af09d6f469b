"""Runs the example check_bounds on each valid shader of a corpus. The result must be valid, with each access checked.

usage: check_bounds.py BIN CORPUS [FOLDER]    # FOLDER gets the results, for another validator to judge.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tally import tally

BIN, CORPUS, *KEPT = map(Path, sys.argv[1:])
ACCESS = r"(?m)^  .*call .*@dx\.op\.(rawBuffer\w+|bufferLoad|bufferStore)\."


def tool(name, *arguments):
    return subprocess.run([BIN / name, *arguments], capture_output=True, encoding="utf-8", errors="replace")


def check(shader):
    if tool("dxil-val", shader).returncode != 0:
        return [("is invalid as it is", "")]
    listing = tool("dxil-dis", "--plain", shader).stdout
    if "define " not in listing:
        return [("has no code", "")]
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "checked.dxil")
        done = tool("check_bounds", shader, result)
        if done.returncode != 0 or tool("dxil-val", result).returncode != 0:
            return [("FAILED", f"{shader}: {done.stderr or 'the result is invalid'}\n")]
        for kept in KEPT:
            shutil.copyfile(result, kept / f"{abs(hash(shader))}.cso")
    lines = done.stdout.splitlines()
    if len(lines) < len(re.findall(ACCESS, listing)):
        return [("FAILED", f"{shader}: an access was missed\n")]
    if all(line.startswith("unchecked") for line in lines):
        return [("has only buffers without a size" if lines else "accesses no buffer", "")]
    has_root_signature = "RTS0" in tool("dxil-container", "info", shader).stdout
    return [("is checked, with a root signature" if has_root_signature else "is checked", "")]


if __name__ == "__main__":
    counts = tally(CORPUS, check)
    sys.exit(counts["FAILED"] != 0 or counts["is checked, with a root signature"] == 0)
