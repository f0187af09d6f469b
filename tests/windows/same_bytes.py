"""Runs the Linux and the Windows tools over the same folders. Files, messages and statuses must be the same.

usage: same_bytes.py LINUX_BIN WINDOWS_BIN FOLDER...
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SHADERS = (".dxil", ".dxbc", ".cso", ".pdb", ".bc", ".part")
# The name of each job is its output folder, which later ones may read.
JOBS = {
    "listings": "dxil-dis shaders",
    "assembled": "dxil-as listings",
    "plain": "dxil-dis --plain shaders",
    "rebuilt": "dxil-as plain",
    "rewritten": "dxil-opt shaders",
    "optimized": "dxil-opt --passes=optimize shaders",
    "rebound": "dxil-opt --rebind t0=t77,space9 --header g_shader shaders",
    "annotated": "dxil-dis --annotate shaders",
    "baked": "dxil-opt --specialize b0+0=1.5 --if-present shaders",
    "verdicts": "dxil-val --json shaders",
    "described": "dxil-container info --json shaders",
    "stripped": "dxil-container strip --debug --reflection shaders",
    "legalized": "dxil-opt --passes=legalize -S programs",
    "lowered": "dxil-opt --passes=lower programs",
    "computed": "dxil-run lowered --zero u0=4096 --zero t0=4096 --zero b0=256 --print u0=hex:64",
}


def gather(folders, place):
    for name in ("shaders", "programs"):
        (place / name).mkdir()
    for number, path in enumerate(sorted(path for folder in folders for path in Path(folder).rglob("*"))):
        is_program = path.suffix == ".ll" and path.parent.name in ("legalize", "clang", "hlsl")
        if is_program or path.suffix in SHADERS:
            shutil.copyfile(path, place / ("programs" if is_program else "shaders") / f"{number}-{path.name}")


def with_slashes(text):
    """Paths in messages and in JSON are the one thing that may differ."""
    for folder in (*JOBS, "shaders", "programs"):
        for separator in (b"\\\\", b"\\"):
            text = text.replace(folder.encode() + separator, folder.encode() + b"/")
    return text


def outcome(command_of, place, name):
    tool, *arguments = JOBS[name].split()
    done = subprocess.run([*command_of(tool), *arguments, "-o", name], cwd=place, capture_output=True)
    files = {path.name: path.read_bytes() for path in (place / name).iterdir()}
    files = {name: with_slashes(data) if name.endswith((".json", ".txt")) else data for name, data in files.items()}
    messages = {f"message {number}": line for number, line in enumerate(with_slashes(done.stderr).splitlines())}
    return len(files), {**files, **messages, "status": done.returncode}


def main(linux, windows, *folders):
    systems = [lambda tool: [Path(linux) / tool], lambda tool: ["wine", Path(windows) / f"{tool}.exe"]]
    has_failed = False
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        places = [Path(first), Path(second)]
        for place in places:
            gather(folders, place)
        for name in JOBS:
            (count, ours), (_, theirs) = (outcome(system, place, name) for system, place in zip(systems, places))
            different = sorted(key for key in ours.keys() | theirs.keys() if ours.get(key) != theirs.get(key))
            print(f"{JOBS[name]}: {count} files, {len(different)} differences", flush=True)
            for key in different[:5]:
                print(f"  {key}: {str(ours.get(key))[:200]}\n  {key}: {str(theirs.get(key))[:200]}")
            has_failed = has_failed or bool(different) or count == 0
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
