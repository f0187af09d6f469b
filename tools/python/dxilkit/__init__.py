"""Load, inspect, edit, patch, validate, run and save DXIL shaders."""
from __future__ import annotations

import logging
import os
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from . import _native, _running
from ._native import (AtomicOp, BarrierMode, BranchHint, BufferField, Code, ControlFlow, Editor, ElementDescription,
                      EntryDescription, Finding, HandleTarget, Handles, Input, Interpolation, Local, Output, RangeType,
                      ReflectedBinding, ReflectedEntryPoint, ReflectedField, Reflection, ResourceDescription,
                      RootParameterType, Scalar, SourceLocation, StageDescription, StageProperties, Type, TypeKind,
                      Uses, Validation, Value, ValueKind, list_operations)
from ._running import Buffer, Memory, Numbers, Outputs, Texture

__all__ = [
    "AtomicOp", "BarrierMode", "BranchHint", "Buffer", "BufferField", "Code", "ControlFlow", "Editor",
    "ElementDescription", "EntryDescription", "Error", "Finding", "HandleTarget", "Handles", "Input", "Interpolation",
    "LimitError", "Local", "NotPresentError", "Output", "Outputs", "RangeType", "ReflectedBinding",
    "ReflectedEntryPoint", "ReflectedField", "Reflection", "ResourceDescription", "RootParameterType", "Scalar",
    "Shader", "ShaderWarning", "SourceLocation", "StageDescription", "StageProperties", "Texture", "Type", "TypeKind",
    "Uses", "Validation", "Value", "ValueKind", "list_operations",
]
__version__ = _native.version()


class Error(Exception):
    """Bad input, a failed edit or run, or an invalid shader at saving."""


class LimitError(Error):
    """The input is past a limit."""


class NotPresentError(Error):
    """What a patch or a run names is not in the shader."""


class ShaderWarning(UserWarning):
    """The result may well not be what was meant."""


def _on_note(name: str, is_warning: bool, text: str) -> None:
    line = f"{name}: {text}" if name else text
    if is_warning:
        warnings.warn(line, ShaderWarning, stacklevel=3)
    else:
        logging.getLogger(__name__).info("%s", line)


def _joined(constants: Mapping[str, Numbers]) -> dict[str, str]:
    return {member: ",".join(_running.flatten(values)) for member, values in constants.items()}


class Shader:
    """A shader or a library. A change that fails raises Error, and leaves it as it was."""

    def __init__(self, source: str | os.PathLike[str] | bytes | bytearray | memoryview, *, name: str = "",
                 allow: Sequence[str] = (), limits: Mapping[str, int] = {}, array: str = "") -> None:
        """Loads a file or its bytes: a container, bitcode, PDB, C header or listing.

        `name` is for messages, `allow` makes warnings of rules, and `array` chooses one of a C header.
        """
        if isinstance(source, (str, os.PathLike)):
            name, source = name or os.fspath(source), Path(source).read_bytes()
        self._shader = _native.Shader.load(memoryview(source).tobytes(), name, allow, limits, array)

    @classmethod
    def from_text(cls, listing: str, *, name: str = "", allow: Sequence[str] = (),
                  limits: Mapping[str, int] = {}) -> Shader:
        return cls(listing.encode(errors="surrogateescape"), name=name, allow=allow, limits=limits)

    @classmethod
    def build(cls, stage: StageDescription, emit: Callable[[Editor], object]) -> Shader:
        """Makes one from nothing. `emit` starts in the entry point's first block."""
        shader = cls.__new__(cls)
        shader._shader = _native.build(stage, emit)
        return shader

    def reflect(self) -> Reflection:
        return self._shader.reflect()

    def code(self) -> Code:
        """As it is now: later changes do not show in it."""
        return self._shader.code()

    def listing(self, form: Literal["lossless", "annotated", "plain", "module"] = "lossless") -> str:
        return self._shader.print(_native.TextForm[form.upper()])

    def validate(self, *, strict: bool = False) -> Validation:
        return self._shader.validate(strict)

    def diff(self, other: Shader) -> str:
        """By structure; empty for the same shader."""
        return self._shader.diff(other._shader)

    def edit(self, edit: Callable[[Editor], object]) -> None:
        """Calls `edit`, and verifies the result. The editor works only during that call."""
        self._shader = self._shader.edited(edit)

    def run_passes(self, *passes: str) -> None:
        self._shader = self._shader.after_passes(",".join(passes))

    def remove_unused_resources(self) -> None:
        self._shader = self._shader.without_unused_resources()

    def patch(self, *, add_resources: Sequence[str] = (), link: Sequence[Shader] = (),
              wrap_outputs: Mapping[str, str] = {}, specialize: Mapping[str, Numbers] = {},
              rebind: Mapping[str, str] = {}, root_signature: str | None = None,
              root_signature_append: str = "") -> None:
        """As the options of dxil-opt. Raises NotPresentError if the patch does not fit this shader."""
        self._shader = self._shader.patched(add_resources, [library._shader for library in link], wrap_outputs,
                                            _joined(specialize), list(rebind.items()), root_signature,
                                            root_signature_append)

    def run(self, *, buffers: Mapping[str, Memory] = {}, textures: Mapping[str, Memory] = {},
            samplers: Mapping[str, str] = {}, constants: Mapping[str, Numbers] = {},
            inputs: Mapping[str, Numbers] = {}, groups: int | Sequence[int] | None = None,
            size: tuple[int, int] | None = None, entry: str = "", seed: int | None = None, wave_size: int = 0,
            max_steps: int | None = None, undefined_is_zero: bool = False) -> Outputs:
        """Runs a pixel, vertex or compute shader. What it writes to buffers and textures changes them in place.

        Resources go by name or register. `size` is a width and a height, and an input may be "uv". With a seed, what
        is not given is made up.
        """
        job = _native.Job(self._shader)
        bindings = _running.Bindings(job, buffers, textures)
        for name, words in samplers.items():
            job.set_sampler(name, words)
        for member, joined in _joined(constants).items():
            job.set_constant(member, joined)
        for semantic, values in inputs.items():
            numbers = _running.flatten(values)
            job.set_input(semantic, [] if numbers == ["uv"] else list(map(float, numbers)), numbers == ["uv"])
        counts = None if groups is None else [int(count) for count in _running.flatten(groups)]
        outputs = job.run(entry, counts and counts + [1] * (3 - len(counts)), size, seed, wave_size, max_steps,
                          undefined_is_zero)
        bindings.copy_back()
        return _running.outputs_of(outputs, *(size or (1, 1)))

    def to_bytes(self, format: Literal["container", "bitcode", "header"] = "container", *, verbatim: bool = False,
                 variable: str = "g_main") -> bytes:
        """An unchanged shader is given as it came. A changed one is repaired, validated and signed."""
        return self._shader.save(_native.SaveFormat[format.upper()], verbatim, variable)

    def save(self, path: str | os.PathLike[str], format: Literal["container", "bitcode", "header"] = "container", *,
             verbatim: bool = False, variable: str = "g_main") -> None:
        """A failure leaves the file as it was."""
        data = self.to_bytes(format, verbatim=verbatim, variable=variable)
        target = Path(path).resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            Path(folder, "new").write_bytes(data)
            os.replace(Path(folder, "new"), target)
