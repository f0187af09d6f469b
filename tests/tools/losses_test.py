"""What the tools add to the library's notes: where they go, and that a terminal gets only text."""
import os
import subprocess
import unittest

from support import BIN, FREE, IS_WINDOWS, SIGNED, ToolTest


class Losses(ToolTest):
    def test_each_tool_says_a_warning_once(self):
        self.write("long.dxil", FREE.read_bytes() + b"engine data")
        for command in ("dxil-dis", "dxil-as", "dxil-opt -S --rebind bloom=t7", "dxil-container sign"):
            said = self.run_tool(*command.split(), "long.dxil", "-o", "out").errors
            self.assertEqual(said, "long.dxil: warning: the 11 bytes after the container are left out\n")

    def test_parts_from(self):
        self.run_tool("dxil-dis", "--plain", SIGNED, "-o", "plain.ll")
        self.assertIn("--parts-from", self.run_tool("dxil-as", "plain.ll", "-o", "out.dxil").errors)
        self.assertEqual(self.run_tool("dxil-as", "plain.ll", "--parts-from", SIGNED, "-o", "out.dxil").errors, "")
        self.assertEqual(self.read("out.dxil"), SIGNED.read_bytes())
        self.assertIn("gone.dxil", self.run_tool("dxil-as", "plain.ll", "--parts-from", "gone.dxil", status=1).errors)

    @unittest.skipIf(IS_WINDOWS, "standard output has no name here")
    def test_a_named_stream_goes_on_where_the_shell_pointed_it(self):
        listing = self.run_tool("dxil-dis", FREE).stdout
        for name, mode in (("/dev/stdout", "ab"), ("/dev/stdout", "wb"), ("/dev/fd/1", "ab")):
            self.write("log", b"")
            with open(self.folder / "log", mode, buffering=0) as log:
                log.write(b"before\n")
                subprocess.run([BIN / "dxil-dis", FREE, "-o", name], stdout=log, check=True)
                log.write(b"after\n")
            self.assertEqual(self.read("log"), b"before\n" + listing + b"after\n")

    @unittest.skipIf(IS_WINDOWS, "the console draws with codes of its own")
    def test_a_name_cannot_drive_the_terminal(self):
        text = self.run_tool("dxil-dis", FREE).stdout.replace(b'!"COLOR"', b'!"a\\1B]0;title\\07"')
        self.run_tool("dxil-as", "-", "-o", "escape.dxil", stdin=text)
        self.assertIn("\x1b]", self.run_tool("dxil-dis", "escape.dxil").text)
        for no_color in ("", "1"):
            ours, theirs = os.openpty()
            with subprocess.Popen([BIN / "dxil-dis", "escape.dxil"], stdout=theirs, cwd=self.folder,
                                  env=dict(os.environ, NO_COLOR=no_color)):
                shown = b""
                while b"end-of-trailer" not in shown:
                    shown += os.read(ours, 1 << 16)
            os.close(ours)
            os.close(theirs)
            self.assertNotIn(b"\x1b]", shown)
            self.assertIn(b"; a\\1B]0;title\\07", shown)


if __name__ == "__main__":
    unittest.main()
