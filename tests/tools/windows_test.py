"""What people and their shells do on Windows."""
import os
import subprocess
import unittest

from support import FREE, IS_WINDOWS, SIGNED, ToolTest, command


@unittest.skipUnless(IS_WINDOWS, "the tools are not built for Windows")
class Windows(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("in/a.cso", SIGNED.read_bytes())
        self.write("in/Bé.CSO", FREE.read_bytes())
        self.write("in/c.csox", b"no shader")
        self.write("in/deep/d.cso", FREE.read_bytes())

    def test_wildcards(self):
        for number, (pattern, outputs) in enumerate((("in\\*.cso", ["Bé.ll", "a.ll"]), ("in/b?.*", ["Bé.ll"]),
                                                     ("i*\\*\\d.cso", ["d.ll"]), ("IN\\?.cso", ["a.ll"]))):
            self.run_tool("dxil-dis", pattern, "-o", f"out{number}")
            self.assertEqual(sorted(self.tree(f"out{number}")), outputs)
        self.assertIn("in\\*.dxil: error: no file matches", self.run_tool("dxil-val", "in\\*.dxil", status=1).errors)

    def test_nul_takes_any_output(self):
        before = self.tree(".")
        for name in ("NUL", "nul"):
            self.run_tool("dxil-opt", "in/a.cso", "-o", name)
            self.run_tool("dxil-opt", "in/*.cso", "-o", name)
        subprocess.run([*command("dxil-opt"), "in/a.cso"], stdout=subprocess.DEVNULL, cwd=self.folder, check=True)
        self.assertEqual(self.tree("."), before)

    def test_long_paths(self):
        deep = "/".join(["a folder with a long name" * 3] * 5)
        self.write(f"long/{deep}/a.cso", FREE.read_bytes())
        for _ in range(2):
            self.run_tool("dxil-opt", "long", "--keep-names", "-o", "copy")
        self.run_tool("dxil-opt", f"copy/{deep}/a.cso", "-o", f"copy/{deep}/../b.cso")
        self.assertEqual(list(self.tree("copy").values()), [FREE.read_bytes()] * 2)

    def test_outputs_that_differ_only_in_case_clash(self):
        self.write("in/bÉ.dxil", FREE.read_bytes())
        self.assertIn("would both be written", self.run_tool("dxil-dis", "in", "-o", "out", status=2).errors)

    def test_a_name_that_is_not_unicode_is_an_error(self):
        self.write("list.txt", "\ufeffin/\ud800.cso\nin/a.cso\n".encode("utf-16-le", "surrogatepass"))
        said = self.run_tool("dxil-dis", "@list.txt", "-o", "out", status=1).errors
        self.assertIn("the name is not valid Unicode", said)
        self.assertEqual(list(self.tree("out")), ["a.ll"])

    @unittest.skipUnless(hasattr(os, "openpty"), "needs a terminal")
    def test_the_console_shows_any_name(self):
        status, shown = self.on_terminal("dxil-dis", "Жé.cso")
        self.assertEqual(status, 1)
        self.assertIn("Жé.cso".encode(), shown)


if __name__ == "__main__":
    unittest.main()
