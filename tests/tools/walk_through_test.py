"""Follows docs/patching.md: runs each `sh` block, applies each `diff` block to grade.ll, and expects the lines of each
`text` block among what the commands before it printed."""
import re
import shlex
import unittest

from support import ROOT, ToolTest


class WalkThrough(ToolTest):
    def apply(self, diff):
        lines = diff.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        text = self.read("grade.ll").decode()
        self.assertEqual(text.count(old), 1, old)
        self.write("grade.ll", text.replace(old, new).encode())

    def run_commands(self, block, status):
        printed = ""
        for command in block.splitlines():
            tool, *arguments = (ROOT / word if word.startswith("tests/") else word for word in shlex.split(command))
            done = self.run_tool(tool, *arguments, status=status)
            printed += done.text + done.errors
            if tool in ("dxil-as", "dxil-opt") and status == 0:
                self.validate(arguments[arguments.index("-o") + 1])
        return printed

    def test_patching(self):
        blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs/patching.md").read_text(encoding="utf-8"))
        self.assertGreater(len(blocks), 10)
        printed = ""
        for (kind, block), (_, following) in zip(blocks, [*blocks[1:], ("", "")]):
            if kind == "sh":
                printed = self.run_commands(block, status=int(": error: " in following))
            elif kind == "diff":
                self.apply(block)
            else:
                for line in block.splitlines():
                    self.assertIn(line, printed)


if __name__ == "__main__":
    unittest.main()
