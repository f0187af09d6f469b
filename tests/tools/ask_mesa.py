"""Compares dxil-run's sampling with that of Mesa's llvmpipe, through OpenGL. Needs Debian's libosmesa6.

usage: ask_mesa.py [--save]     with --save, the first answers become tests/data/run/mesa.json
"""
import ctypes
import json
import os
import sys
import tempfile
from pathlib import Path

from pictures import floats
from sampling_cases import (ADDRESSES, ANISOTROPIC, CHOICES, COMPARE, COMPARISONS, GATHER, GATHER_COMPARE, GRADIENT,
                            KINDS, LEVEL, POINTS, Case)
from support import DATA

CASES, SAVED = 20 * len(CHOICES), 2 * len(CHOICES)
TARGETS = dict(zip(KINDS, [0x0DE0, 0x8C18, 0x0DE1, 0x8C1A, 0x806F, 0x8513, 0x9009]))
WRAPS = dict(zip(ADDRESSES, [0x2901, 0x8370, 0x812F, 0x812D, 0x8743]))
COORDINATES = dict(zip(KINDS, ["x", "xw", "xy", "xyw", "xyz", "xyz", "xyzw"]))
RGBA, RGBA32F, DEPTH, DEPTH32F, FLOAT = 0x1908, 0x8814, 0x1902, 0x8CAC, 0x1406


class Gl:

    def __init__(self):
        # By default it trades exactness for speed.
        os.environ.update(GALLIUM_DRIVER="llvmpipe", GALLIVM_PERF="no_rho_approx,no_quad_lod,no_aos_sampling,nopt")
        self.library = ctypes.CDLL("libOSMesa.so.8")
        self.library.OSMesaCreateContextAttribs.restype = self.library.OSMesaGetProcAddress.restype = ctypes.c_void_p
        core_4_5 = (ctypes.c_int * 7)(0x33, 0x34, 0x36, 4, 0x37, 5, 0)
        context = ctypes.c_void_p(self.library.OSMesaCreateContextAttribs(core_4_5, None))
        self.screen = ctypes.create_string_buffer(4)
        assert self.library.OSMesaMakeCurrent(context, self.screen, 0x1401, 1, 1)

    def __getattr__(self, name):
        function = ctypes.CFUNCTYPE(ctypes.c_uint)(self.library.OSMesaGetProcAddress(b"gl" + name.encode()))
        return lambda *arguments: function(*(ctypes.c_float(one) if isinstance(one, float) else one
                                             for one in arguments))

    def make(self, what):
        name = ctypes.c_uint()
        getattr(self, "Gen" + what)(1, ctypes.byref(name))
        return name.value


def expression(case):
    at = "at." + COORDINATES[case.kind]
    axes = "xyz"[:3 if case.is_cube else case.axes]
    suffix, offset = ("", "") if case.is_cube else ("Offset", f", ivec3({str(case.offset)[1:-1]}).{axes}")
    if case.operation == LEVEL:
        return f"textureLod{suffix}(image, {at}, ddx.w{offset})"
    if case.operation in (GRADIENT, ANISOTROPIC):
        return f"textureGrad{suffix}(image, {at}, ddx.{axes}, ddy.{axes}{offset})"
    if case.operation == GATHER:
        return f"textureGather{suffix}(image, {at}{offset}, 1)"
    if case.operation == GATHER_COMPARE:
        return f"textureGather{suffix}(image, {at}, ddy.w{offset})"
    # Few shadow samplers take a level, so the sampler's clamps choose it.
    both = {"1D": "vec3(at.x, 0, ddy.w)", "CubeArray": "at, ddy.w"}.get(case.kind, f"vec{len(at) - 2}({at}, ddy.w)")
    return f"vec4(texture{suffix}(image, {both}{offset}))"


def upload(gl, case, is_depth):
    target = TARGETS[case.kind]
    texture = gl.make("Textures")
    gl.BindTexture(target, texture)
    stored, given, step = (DEPTH32F, DEPTH, 4) if is_depth else (RGBA32F, RGBA, 1)
    count = 1 if case.kind == "1D" else 2 if case.kind in ("1DArray", "2D") else 3

    def extent(mip):
        size = case.size_at(mip)
        size[count - 1] *= case.layers
        return size[:count]

    stored_count = 2 if case.kind == "Cube" else count
    getattr(gl, f"TexStorage{stored_count}D")(target, case.mips, stored, *extent(0)[:stored_count])
    for mip in range(case.mips):
        texels = b"".join(floats(layer[mip][::step]) for layer in case.images)
        getattr(gl, f"TextureSubImage{count}D")(texture, mip, *[0] * count, *extent(mip), given, FLOAT, texels)
    minify, magnify, mip = (int(word == "linear") for word in case.filters)
    whole = {
        0x2801: 0x2700 + minify + 2 * mip,
        0x2800: 0x2600 + magnify,
        0x884C: 0x884E if is_depth else 0,
        0x884D: 0x200 + COMPARISONS.index(case.comparison),
        0x84FE: 16 if case.operation == ANISOTROPIC else 1
    }
    for name, value in [*whole.items(), *zip((0x2802, 0x2803, 0x8072), (WRAPS[word] for word in case.addresses))]:
        gl.TexParameteri(target, name, value)
    for name, value in {0x8501: case.bias, 0x813A: case.min_lod, 0x813B: case.max_lod}.items():
        gl.TexParameterf(target, name, float(value))
    gl.TexParameterfv(target, 0x1004, floats(case.border))


def ask(gl, case):
    is_depth = case.operation in (COMPARE, GATHER_COMPARE)
    program = gl.CreateProgram()
    sampler = f"sampler{case.kind}{'Shadow' * is_depth}"
    for stage, code in ((0x8B31, "void main() { gl_Position = vec4(0, 0, 0, 1); }"), (
            0x8B30,
            f"uniform {sampler} image; layout(location = 1) uniform vec4 request[3]; out vec4 color; void main() "
            f"{{ vec4 at = request[0], ddx = request[1], ddy = request[2]; color = {expression(case)}; }}")):
        shader = gl.CreateShader(stage)
        gl.ShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(f"#version 450\n{code}".encode())), None)
        gl.CompileShader(shader)
        gl.AttachShader(program, shader)
    gl.LinkProgram(program)
    gl.UseProgram(program)
    upload(gl, case, is_depth)
    answers = []
    for point in case.points:
        if case.operation == COMPARE:
            for name in (0x813A, 0x813B):
                gl.TexParameterf(TARGETS[case.kind], name,
                                 float(max(case.min_lod, min(case.max_lod, point[7] + case.bias))))
        gl.Uniform4fv(1, 3, floats(point))
        gl.DrawArrays(0, 0, 1)
        color = (ctypes.c_float * 4)()
        gl.ReadPixels(0, 0, 1, 1, RGBA, FLOAT, color)
        answers.append([round(value, 4) for value in color])
    assert gl.GetError() == 0, expression(case)
    return answers


def main():
    gl = Gl()
    gl.BindVertexArray(gl.make("VertexArrays"))
    gl.BindFramebuffer(0x8D40, gl.make("Framebuffers"))
    pixel = gl.make("Renderbuffers")
    gl.BindRenderbuffer(0x8D41, pixel)
    gl.RenderbufferStorage(0x8D41, RGBA32F, 1, 1)
    gl.FramebufferRenderbuffer(0x8D40, 0x8CE0, 0x8D41, pixel)
    gl.Enable(0x884F)  # Seamless cubes.
    saved, faults = [], []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(CASES):
            case = Case(seed)
            saved.append(ask(gl, case))
            faults += [f"{seed}: {fault}" for fault in case.disagreements(saved[-1], Path(folder))]
    if "--save" in sys.argv:
        (DATA / "run" / "mesa.json").write_text("[\n" + ",\n".join(map(json.dumps, saved[:SAVED])) + "\n]\n")
    print(*faults, f"{CASES * POINTS - len(faults)} of {CASES * POINTS} samples agree", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
