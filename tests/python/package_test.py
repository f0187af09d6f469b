"""Tests the installed Python package. tests/python/run builds and installs it."""
import gc
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

import dxilkit
import numpy
from dxilkit import ElementDescription, ResourceDescription, Scalar, Shader, StageDescription, Type

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
GRADE = DATA / "edits" / "grade-3.dxil"


def emit_doubling(b):
    b.add_resource(ResourceDescription("numbers", "RWStructuredBuffer", element=Scalar.UINT, components=1))
    handle, thread, unused = b.handle("numbers"), b.op("ThreadId", [b.int32(0)]), b.undef(Type.i32())
    number = b.add_local(Type.i32())
    b.assign(number, b.extract(b.op("BufferLoad", [handle, thread, b.int32(0)], Type.i32()), 0))
    b.barrier(dxilkit.BarrierMode.UAV_DEVICE | dxilkit.BarrierMode.SYNC_GROUP)
    doubled = b.binary("add", b.read(number), b.read(number))
    b.op("BufferStore", [handle, thread, b.int32(0), doubled, unused, unused, unused, b.int8(1)])
    b.ret()


def emit_tinted_texture(b):
    b.add_resource(ResourceDescription("picture", "Texture2D"))
    b.add_resource(ResourceDescription("smooth", "SamplerState"))
    b.add_resource(ResourceDescription("Look", "ConstantBuffer", fields=[dxilkit.BufferField("tint", columns=4)]))
    uv, target = b.add_input(ElementDescription("UV", columns=2)), b.add_output(ElementDescription("SV_Target"))
    none, zero = b.undef(Type.f32()), b.int32(0)
    texel = b.op("Sample", [b.handle("picture"), b.handle("smooth"), b.load_input(uv, 0), b.load_input(uv, 1), none,
                            none, zero, zero, b.undef(Type.i32()), none], Type.f32())
    tint = b.op("CBufferLoadLegacy", [b.handle("Look"), zero], Type.f32())
    for channel in range(4):
        b.store_output(target, channel, b.binary("fmul", b.extract(texel, channel), b.extract(tint, channel)))
    b.ret()


class Package(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_it_is_installed_with_its_stubs(self):
        package = Path(dxilkit.__file__).parent
        self.assertNotIn(ROOT, package.parents)
        self.assertIn("def add_local(self, type: Type) -> Local", (package / "_native.pyi").read_text())
        self.assertIn(f'version = "{dxilkit.__version__}"', (ROOT / "pyproject.toml").read_text())

    def test_every_form_gives_the_same_bytes(self):
        data = GRADE.read_bytes()
        listing = Shader(GRADE).listing("annotated")
        for shader in (Shader(str(GRADE)), Shader(bytearray(data)), Shader(numpy.frombuffer(data, numpy.uint8)),
                       Shader.from_text("\ufeff" + listing.replace("\n", "\r\n")),
                       Shader(Shader(data).to_bytes("header"))):
            shader.save(self.folder / "saved.dxil")
            self.assertEqual((self.folder / "saved.dxil").read_bytes(), data)

    def test_errors_are_exceptions(self):
        with self.assertRaisesRegex(dxilkit.Error, "cut.dxil: error"):
            Shader(GRADE.read_bytes()[:99], name="cut.dxil")
        with self.assertRaisesRegex(dxilkit.LimitError, "max_input_bytes"):
            Shader(GRADE, limits={"max_input_bytes": 9})
        self.assertRaises(ValueError, Shader, GRADE, limits={"max_patience": 9})
        self.assertRaises(dxilkit.NotPresentError, Shader(GRADE).patch, rebind={"absent": "t9"})

    def test_an_invalid_shader_has_findings_and_is_not_saved(self):
        shader = Shader.from_text(Shader(GRADE).listing().replace("i32 0, i32 0, i8 3, f", "i32 0, i32 0, i8 7, f"))
        validation = shader.validate()
        self.assertFalse(validation)
        self.assertTrue(all(finding.line > 0 for finding in validation.findings))
        (self.folder / "old").write_text("kept")
        self.assertRaisesRegex(dxilkit.Error, validation.findings[0].rule, shader.save, self.folder / "old")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["kept"])

    def test_warnings_and_notes(self):
        data = bytearray(GRADE.read_bytes())
        data[4] ^= 1
        with self.assertWarnsRegex(dxilkit.ShaderWarning, "digest"):
            Shader(data)
        with warnings.catch_warnings(action="error"):
            self.assertRaises(dxilkit.ShaderWarning, Shader, data)
        with self.assertLogs("dxilkit") as logs:
            Shader(GRADE).patch(add_resources=["Texture2D lut"])
        self.assertIn("added lut", logs.output[0])

    def test_reflection_has_what_its_json_has(self):
        def compare(record, described):
            if isinstance(described, list):
                for pair in zip(record, described, strict=True):
                    compare(*pair)
            elif isinstance(described, dict):
                for key in described.keys() - {"file", "input"}:
                    compare(getattr(record, "resource_class" if key == "class" else key), described[key])
            elif isinstance(record, (int, str)) and described is not None:
                self.assertEqual(record, described)

        for name in ("layouts-1.dxil", "exports-1.dxil"):
            reflection = Shader(DATA / "reflect" / name).reflect()
            compare(reflection, json.loads(reflection.to_json()))
        self.assertEqual(reflection.functions[0].name, "Tone::Map")

    def test_code_outlives_its_shader_and_its_changes(self):
        shader = Shader(GRADE)
        code = shader.code()
        handles, uses = dxilkit.Handles(code), dxilkit.Uses(code)
        samples = {value for value in code.instructions() if code.operation_of(value) == "Sample"}
        shader.patch(rebind={"bloom": "t7"})
        self.assertIn("+t7", Shader(GRADE).diff(shader))
        del shader
        gc.collect()
        bindings = {handles.target_of(code.operands(sample)[1]).resource.binding for sample in samples}
        self.assertEqual(bindings, {"t0", "t1"})
        self.assertEqual({code.opcode_of(use.user) for sample in samples for use in uses.of(sample)}, {"extractvalue"})
        self.assertRaisesRegex(dxilkit.Error, "another shader", dxilkit.Uses(Shader(GRADE).code()).of, samples.pop())

    def test_names_need_not_be_utf8(self):
        code = Shader(b'define void @"caf\\E9"() {\n ret void\n}').code()
        function, = code.functions()
        self.assertEqual(code.find_global(code.name_of(function)), function)

    def test_a_failed_edit_changes_nothing(self):
        shader, kept = Shader(GRADE), []

        def add_then(fail):
            return lambda editor: (kept.append(editor), editor.add_resource(ResourceDescription("x", "Buffer")),
                                   fail(editor))

        self.assertRaises(ZeroDivisionError, shader.edit, add_then(lambda editor: 1 / 0))
        self.assertRaisesRegex(dxilkit.Error, "no DXIL operation", shader.edit, add_then(lambda e: e.op("Nope", [])))
        self.assertEqual(shader.to_bytes(), GRADE.read_bytes())
        shader.edit(add_then(lambda editor: None))
        self.assertIn("x", [binding.name for binding in shader.reflect().bindings])
        self.assertRaisesRegex(dxilkit.Error, "has ended", kept[-1].add_block)

    def test_arrays_change_in_place(self):
        shader = Shader.build(StageDescription("cs_6_0", thread_counts=[4, 1, 1]), emit_doubling)
        numbers = numpy.arange(8, dtype=numpy.uint32).reshape(2, 4)
        shader.run(buffers={"numbers": numbers}, groups=2)
        self.assertEqual(numbers.tolist(), [[0, 2, 4, 6], [8, 10, 12, 14]])
        self.assertRaisesRegex(ValueError, "writable", shader.run, buffers={"u0": numbers.tobytes()})
        self.assertRaisesRegex(dxilkit.Error, "u0 is given twice", shader.run,
                               buffers={"numbers": numbers, "u0": numbers})

    def test_pictures_are_arrays(self):
        shader = Shader.build(StageDescription("ps_6_0"), emit_tinted_texture)
        picture = numpy.random.default_rng(1).integers(0, 256, (2, 3, 4), numpy.uint8)
        tint = numpy.array([1, 0.5, 2, 1])
        given = {"samplers": {"smooth": "point"}, "inputs": {"UV": "uv"}, "size": (3, 2)}
        outputs = shader.run(textures={"picture": picture}, constants={"tint": tint}, **given)
        numpy.testing.assert_allclose(numpy.asarray(outputs["sv_target"]), picture / 255 * tint, rtol=1e-6)
        self.assertFalse(numpy.asarray(outputs.is_discarded).any())
        shader.patch(specialize={"Look.tint": [0, 0, 1, 1]})
        outputs = shader.run(textures={"picture": picture[::-1].astype(numpy.float32)}, **given)
        numpy.testing.assert_array_equal(outputs["SV_Target0"], picture[::-1] * [0, 0, 1, 1])
        self.assertRaisesRegex(ValueError, "a texture is", shader.run, textures={"picture": picture / 255})

    def test_the_index_example(self):
        shutil.copy(GRADE, self.folder / "a.DXIL")
        (self.folder / "b.cso").write_bytes(b"DXBC")
        printed = subprocess.check_output([sys.executable, ROOT / "tools/examples/index_shaders.py", self.folder])
        good, bad = map(json.loads, printed.splitlines())
        self.assertEqual((good["is_valid"], good["operations"]["Sample"]), (True, 2))
        self.assertIn("Texture2D bloom : t1", good["bindings"])
        self.assertIn("b.cso: error", bad["error"])

    def test_the_manual(self):
        shutil.copy(GRADE, self.folder / "grade.dxil")
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
        subprocess.run([sys.executable, "-W", "error", "-c", "\n".join(blocks)], cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL)
        self.assertTrue(Shader(self.folder / "patched.dxil").diff(Shader(GRADE)))


if __name__ == "__main__":
    unittest.main()
