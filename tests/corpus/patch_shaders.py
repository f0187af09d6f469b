"""Patches each pixel and vertex shader of a corpus, and holds what it then computes to what it computed before.

usage: patch_shaders.py BIN CORPUS [FOLDER]    # FOLDER gets the results, for another validator to judge.
"""
import json
import math
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tally import tally

BIN, CORPUS, *KEPT = map(Path, sys.argv[1:])
MODS = Path(__file__).resolve().parents[1] / "data" / "patch"
RUN = ["--max-steps", "50000000", "--undefined-is-zero", "-j1"]
SEEDS = ("1", "2")
PEAK = 2
# Reads that baking each word of 32 bits leaves.
UNBAKED = r"cbufferLoad\w*\.\w+\(i32 59, [^,]*, i32 %|; [^b].*\[|CBufRet\.[fi](16|64)|FromHeap"


class Failure(Exception):
    pass


def tool(name, *arguments, must=True):
    done = subprocess.run([BIN / name, *arguments], capture_output=True, encoding="utf-8", errors="replace")
    if must and done.returncode != 0:
        raise Failure(done.stdout + done.stderr)
    return done.stdout if done.returncode == 0 else None


def patch(shader, result, *options):
    tool("dxil-opt", shader, *options, "-o", result)
    tool("dxil-val", result)
    for folder in KEPT:
        shutil.copyfile(result, folder / f"{abs(hash((shader, options)))}.cso")


def check_wrap(shader, entry, folder):
    """Shift is `value * peak + (1, 2, 3, 4)`, and for integers `value ^ (1, 2, 3, 4)`."""
    may_discard = "@dx.op.discard" in tool("dxil-dis", "--plain", shader)
    for number, output in enumerate(entry["outputs"]):
        semantic = f"{output['semantic']}{output['semantic_indices'][-1]}"
        is_float = "float" in output["type"] or output["type"] == "half"
        patch(shader, folder / "wrapped.dxil", "--link", MODS / f"mod-{1 + number % 2}.dxil", "--wrap-output",
              f"{semantic}=Shift",
              "--root-signature-append", "CBV(b13, space=50)")
        for seed in SEEDS:
            run = [*RUN, "--seed", seed, "--print", f"{semantic}={'float' if is_float else 'uint'}"]
            before = tool("dxil-run", shader, *run, must=False)
            if before is None:
                yield "is wrapped, but gives nothing to compare"
                continue
            after = tool("dxil-run", folder / "wrapped.dxil", *run,
                         *(["--set", f"b13,space50+0={PEAK}.0"] if is_float else []))
            if may_discard and before == after and not any(map(float, before.split()[1:])):
                yield "is discarded, and gives nothing to compare"
                continue
            for step, (old, new) in enumerate(zip(before.split()[1:], after.split()[1:], strict=True), 1):
                wanted = float(old) * PEAK + step if is_float else int(old) ^ step
                slack = 1e-6 if output["type"] == "float" else 1e-3 if is_float else 0
                if not math.isclose(float(new), wanted, rel_tol=slack, abs_tol=slack) and not math.isnan(wanted):
                    raise Failure(f"{semantic} was {before}and is {after}")
            yield "gives the function of its output"


def check_specialize(shader, folder):
    """Bakes each word that the annotated listing shows being read, alone for the first few and then all at once."""
    tool("dxil-container", "strip", "--debug", "--reflection", shader, "-o", folder / "bare.dxil")
    reads = re.findall(r"extractvalue %dx.types.CBufRet.([fi])32 .*; (b[\w,]+\+\d+)",
                       tool("dxil-dis", "--annotate", folder / "bare.dxil"))
    settings = [f"{place}={['0.5', '1.0', '2.0'][index % 3] if kind == 'f' else index % 3}"
                for index, (place, kind) in enumerate({place: kind for kind, place in reads}.items())]
    for chosen in [[setting] for setting in settings[:3]] + [settings] * (len(settings) > 1):
        patch(shader, folder / "baked.dxil", *(f"--specialize={setting}" for setting in chosen))
        given = [*RUN, "--rounds", "4", *(f"--set={setting}" for setting in chosen)]
        if tool("dxil-run", shader, "--compare", shader, *given, must=False) is None:
            yield "is specialized, but gives nothing to compare"
            continue
        tool("dxil-run", shader, "--compare", folder / "baked.dxil", "--tolerance", "1e-4", *given)
        left = tool("dxil-dis", "--annotate", folder / "baked.dxil")
        if len(chosen) > 1 and "cbufferLoadLegacy.f32(" in left and not re.search(UNBAKED, left):
            raise Failure("it still reads a constant buffer\n")
        yield "gives what setting the constants gives"


def check(shader):
    info = json.loads(tool("dxil-container", "info", "--json", shader, must=False) or "{}")
    if info.get("stage") not in ("pixel", "vertex"):
        return []
    if tool("dxil-val", shader, must=False) is None:
        return [("is invalid as it is", "")]
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        for checks in (check_wrap(shader, info["entry_points"][0], Path(folder)),
                       check_specialize(shader, Path(folder))):
            try:
                outcomes += [(outcome, "") for outcome in checks]
            except Failure as failure:
                outcomes.append(("FAILED", f"{shader}: {failure}"))
    return outcomes


def main():
    counts = tally(CORPUS, check)
    unjudged = sum(count for outcome, count in counts.items() if "nothing" in outcome)
    sys.exit(counts["FAILED"] != 0 or 5 * unjudged >= counts.total())


if __name__ == "__main__":
    main()
