import json
import os
import struct
import subprocess
import sys
import unittest

from support import CAN_LOAD_LIBRARY, DATA, FREE, ROOT, SIGNED, ToolTest


class Examples(ToolTest):
    def listing(self, name):
        self.validate(name)
        return self.run_tool("dxil-dis", "--plain", name).text

    def test_build_pixel_shader(self):
        for profile, handle in (("ps_6_0", "CreateHandle("), ("ps_6_6", "CreateHandleFromBinding(")):
            self.run_tool("build_pixel_shader", profile, "built.dxil")
            listing = self.listing("built.dxil")
            for expected in (handle, "float4 tint;", "output 3 depends on inputs: { 4, 5 }"):
                self.assertIn(expected, listing)
            self.assertRegex(listing, r"; albedo +texture +f32 +2d +T0 +t0 ")

    def test_count_invocations(self):
        for source in (FREE, DATA / "edits" / "grade-4.dxil"):
            self.run_tool("count_invocations", source, "counted.dxil")
            self.assertRegex(self.listing("counted.dxil"), r"(?s); bloom +texture.*; invocations +UAV .* u0,space99 ")
        self.assertIn("root signature", self.run_tool("count_invocations", SIGNED, "refused.dxil", status=1).errors)

    def test_the_counter_counts(self):
        self.run_tool("dxil-opt", "--passes=lower", DATA / "hlsl" / "squares.O2.ll", "-o", "squares.dxil")
        self.run_tool("count_invocations", "squares.dxil", "counted.dxil")
        self.validate("counted.dxil")
        threads = json.loads(self.run_tool("dxil-container", "info", "--json", "counted.dxil").text)["entry_points"][0]["thread_counts"][0]
        self.run_tool("dxil-run", "counted.dxil", "--dispatch", "3", "--zero", "u0=4096", "--zero", "u0,space99=4", "--out", "u0,space99=count")
        self.assertEqual(self.read("count"), struct.pack("<I", 3 * threads))

    def test_custom_pass(self):
        self.run_tool("custom_pass", SIGNED, "clamped.dxil")
        self.assertEqual(self.listing("clamped.dxil").count("; Saturate("), 4)

    def test_build_mesh_shader(self):
        self.run_tool("build_mesh_shader", "mesh.dxil")
        self.validate("mesh.dxil")
        entry = json.loads(self.run_tool("dxil-container", "info", "--json", "mesh.dxil").text)["entry_points"][0]
        self.assertEqual((entry["stage"], entry["properties"]["payload_size"]), ("mesh", 8))
        self.assertEqual([element["semantic"] for element in entry["patch_constants_or_primitives"]], ["COLOR"])

    def compile_toy(self):
        self.write("sum.toy", b"while id > 0\r\n  if id % 2\r\n\tout = out + id\r\n  end\r\n  id = id - 1\r\nend")
        self.run_tool("toy_compiler", "sum.toy", "sum.dxil")

    def test_toy_compiler(self):
        self.compile_toy()
        self.assertRegex(self.listing("sum.dxil"), r"= urem i32 .* ; line:2 col:3")
        self.assertEqual(self.run_tool("dxil-run", "sum.dxil", "--zero", "u0=32", "--print", "u0=uint").text.split()[1:], "0 1 1 4 4 9 9 16".split())
        self.write("bad.toy", b"out = 1\nout = 1 ^ 2\n")
        self.assertIn("bad.toy:2: error", self.run_tool("toy_compiler", "bad.toy", "bad.dxil", status=1).errors)

    def test_check_bounds(self):
        self.compile_toy()
        self.run_tool("dxil-opt", "sum.dxil", "--root-signature", "DescriptorTable(UAV(u0))", "-o", "rooted.dxil")
        self.assertEqual(self.run_tool("check_bounds", "rooted.dxil", "checked.dxil").text.split(), ["1:", "results", "sum.toy:6"])
        self.validate("checked.dxil")
        for size, log in (("32", "0 0"), ("20", "3 1")):
            done = self.run_tool("dxil-run", "checked.dxil", "--zero", f"u0={size}", "--zero", "bounds_log=8", "--print", "bounds_log=uint")
            self.assertEqual(done.text.split()[1:], log.split())
        self.run_tool("dxil-opt", "sum.dxil", "--root-signature", "UAV(u0)", "-o", "rooted.dxil")
        self.assertIn("unchecked", self.run_tool("check_bounds", "rooted.dxil", "checked.dxil").text)

    def test_build_and_run(self):
        self.assertEqual(self.run_tool("build_and_run").text.split(), [str(number * number) for number in range(8)])

    def test_c(self):
        reflection = json.loads(self.run_tool("rebind", FREE, "bloom", "t7,space1", "moved.dxil").text)
        self.assertEqual(reflection["bindings"][-1]["binding"], "t7,space1")
        self.assertRegex(self.listing("moved.dxil"), r"; bloom .* t7,space1 ")

    @unittest.skipUnless(CAN_LOAD_LIBRARY, "Python cannot load a sanitized or foreign library")
    def test_python(self):
        subprocess.run([sys.executable, ROOT / "tools/examples/patch_constant.py", os.environ["DXILKIT_LIBRARY"], SIGNED,
                        "2.500000e-01", "0.5", self.folder / "patched.dxil"], check=True)
        self.assertIn("%19, 5.000000e-01", self.listing("patched.dxil"))


if __name__ == "__main__":
    unittest.main()
