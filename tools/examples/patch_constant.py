"""The C API from Python: disassembles a shader, replaces some text and assembles it again.

usage: patch_constant.py LIBRARY IN OLD NEW OUT, such as: patch_constant.py libdxilkit.so in.dxil 2.500000e-01 0.5 out.dxil
"""
import ctypes
import sys
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path


class Dxilkit:
    def __init__(self, path):
        self.library = ctypes.CDLL(path)
        for name, result, *parameters in (
            ("disassemble", c_void_p, c_char_p, c_size_t, c_void_p),
            ("assemble", c_void_p, c_char_p, c_size_t, c_void_p),
            ("result_status", c_int, c_void_p),
            ("result_data", c_void_p, c_void_p),
            ("result_size", c_size_t, c_void_p),
            ("result_message", c_char_p, c_void_p),
            ("result_destroy", None, c_void_p),
        ):
            function = getattr(self.library, f"dxilkit_{name}")
            function.restype, function.argtypes = result, parameters

    def call(self, name, data):
        library = self.library
        result = getattr(library, f"dxilkit_{name}")(data, len(data), None)
        try:
            if library.dxilkit_result_status(result) != 0:
                raise ValueError(library.dxilkit_result_message(result).decode(errors="replace"))
            return ctypes.string_at(library.dxilkit_result_data(result), library.dxilkit_result_size(result))
        finally:
            library.dxilkit_result_destroy(result)


if __name__ == "__main__":
    library_path, source, old, new, output = sys.argv[1:]
    dxilkit = Dxilkit(library_path)
    text = dxilkit.call("disassemble", Path(source).read_bytes())
    Path(output).write_bytes(dxilkit.call("assemble", text.replace(old.encode(), new.encode())))
