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
