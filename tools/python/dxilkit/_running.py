"""Running a shader on anything that has the buffer protocol, such as NumPy's arrays."""
from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from . import _native

# bytes, bytearray, memoryview, array.array, numpy.ndarray... Before Python 3.12, no type stands for all of them.
Memory: TypeAlias = Any
Numbers: TypeAlias = "float | str | Iterable[Numbers]"

# By the struct module's code. Bytes are colours, as in a picture.
_COMPONENTS = {"f": (32, "FLOAT"), "e": (16, "FLOAT"), "I": (32, "UINT"), "i": (32, "SINT"), "H": (16, "UINT"),
               "h": (16, "SINT"), "B": (8, "UNORM"), "b": (8, "SINT"), "L": (32, "UINT"), "l": (32, "SINT")}
_CODES: dict[str, Literal["f", "I", "i"]] = {"FLOAT": "f", "UINT": "I", "SINT": "i"}


@dataclasses.dataclass
class Buffer:
    """For what a bare array cannot say. A run updates `counter`."""

    data: Memory
    format: str = ""  # Of a typed buffer, such as "R8G8B8A8_UNORM".
    counter: int = 0


@dataclasses.dataclass
class Texture:
    """For what a bare array cannot say. `data` is ordered by layer, mip, z, y, x and sample."""

    data: Memory
    format: str
    width: int
    height: int = 1
    depth: int = 1
    layers: int = 1
    mips: int = 1
    samples: int = 1


@dataclasses.dataclass
class Outputs:
    """Each has the shape (height, width, components); numpy.asarray takes it without a copy."""

    by_semantic: dict[str, memoryview[Any]]
    is_discarded: memoryview[bool] | None  # (height, width)

    def __getitem__(self, semantic: str) -> memoryview[Any]:
        """In either letter case; an index of 0 may be left out."""
        for name, values in self.by_semantic.items():
            if name.lower() in (semantic.lower(), semantic.lower() + "0"):
                return values
        raise KeyError(semantic)


def flatten(values: Numbers) -> list[str]:
    """Matrices go row by row."""
    values = getattr(values, "tolist", lambda: values)()
    if isinstance(values, Iterable) and not isinstance(values, str):
        return [word for value in values for word in flatten(value)]
    return [str(int(values) if isinstance(values, bool) else values)]


def _texture_of(name: str, array: Memory) -> Texture:
    view = memoryview(array)
    shape = list(view.shape or ())
    bits, kind = _COMPONENTS.get(view.format.lstrip("<=@"), (0, ""))
    if len(shape) not in (2, 3, 4) or bits != 8 * view.itemsize or (len(shape) > 2 and not 1 <= shape[-1] <= 4):
        raise ValueError(f"{name}: a texture is an array of ([layers,] height, width[, 1 to 4 components]) of floats "
                         f"or integers of up to 32 bits, not {tuple(shape)} of '{view.format}'")
    components = shape.pop() if len(shape) > 2 else 1
    channels = "".join(f"{letter}{bits}" for letter in "RGBA"[:components])
    return Texture(array, f"{channels}_{kind}", shape[-1], shape[-2], layers=shape[0] if len(shape) == 3 else 1)


class Bindings:
    """The caller's memory, copied into a job and back."""

    def __init__(self, job: _native.Job, buffers: Mapping[str, Memory], textures: Mapping[str, Memory]) -> None:
        self._job = job
        self._buffers = {name: given if isinstance(given, Buffer) else Buffer(given) for name, given in buffers.items()}
        self._textures = {name: given if isinstance(given, Texture) else _texture_of(name, given)
                          for name, given in textures.items()}
        for name, buffer in self._buffers.items():
            job.set_buffer(name, memoryview(buffer.data).tobytes(), buffer.format, buffer.counter)
        for name, texture in self._textures.items():
            sizes = [texture.width, texture.height, texture.depth, texture.layers, texture.mips, texture.samples]
            job.set_texture(name, memoryview(texture.data).tobytes(), texture.format, sizes)

    def copy_back(self) -> None:
        """All or nothing."""
        results = [(name, memoryview(given.data), self._job.buffer(name)) for name, given in self._buffers.items()]
        results += [(name, memoryview(given.data), self._job.texture(name)) for name, given in self._textures.items()]
        written = [(name, view, data) for name, view, data in results if view.tobytes() != data]
        for name, view, _ in written:
            if view.readonly or not view.c_contiguous:
                raise ValueError(f"the shader writes to {name}, so its memory must be writable and contiguous")
        for _, view, data in written:
            view.cast("B")[:] = data
        for name, buffer in self._buffers.items():
            buffer.counter = self._job.counter(name)


def outputs_of(given: _native.StageOutputs, width: int, height: int) -> Outputs:
    by_semantic: dict[str, memoryview[Any]] = {}
    for output in given.outputs:
        data = bytearray(output.data)
        shape = (height, width, len(data) // (4 * width * height))
        by_semantic[output.semantic] = memoryview(data).cast(_CODES[output.format.rpartition("_")[2]], shape)
    discarded = given.is_discarded
    return Outputs(by_semantic, memoryview(discarded).cast("?", (height, width)) if discarded else None)
