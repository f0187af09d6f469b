"""Indexes a folder of shaders: prints a line of JSON for each, with its stage, bindings and the operations it uses.

usage: index_shaders.py FOLDER
"""
import collections
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dxilkit


def describe(path: Path) -> dict[str, object]:
    try:
        shader = dxilkit.Shader(path)
        reflection = shader.reflect()
        is_valid = shader.validate().is_valid
    except (dxilkit.Error, OSError) as error:
        return {"file": str(path), "error": str(error)}
    code = shader.code()
    operations = collections.Counter(map(code.operation_of, code.instructions()))
    del operations[""]
    return {
        "file": str(path),
        "model": reflection.shader_model,
        "code_hash": reflection.code_hash,
        "is_valid": is_valid,
        "entry_points": [entry.name for entry in reflection.entry_points],
        "bindings": [f"{binding.type} {binding.name} : {binding.binding}" for binding in reflection.bindings],
        "constants_read": [field.name for binding in reflection.bindings if binding.kind == "CBuffer"
                           for field in binding.fields if field.is_used],
        "requires": reflection.features,
        "operations": dict(operations.most_common()),
    }


def main(folder: Path) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".dxil", ".cso"))
    # The library does its work without Python's lock.
    with ThreadPoolExecutor() as pool:
        for entry in pool.map(describe, paths):
            print(json.dumps(entry))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
