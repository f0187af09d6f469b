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

    def search(self, word, folder):
        return "".join(f"{folder}/{name}\n" for name, data in sorted(self.tree(folder).items()) if word.encode() in data)

    def run_commands(self, block, fails):
        printed = ""
        for command in block.replace("\\\n", "").splitlines():
            tool, *arguments = (re.sub(r"\b(?=tests/|docs/)", f"{ROOT.as_posix()}/", word) for word in shlex.split(command))
            if tool == "grep":
                printed += self.search(*arguments[1:])
                continue
            done = self.run_tool(tool, *arguments, status=int(fails or tool == "dxil-diff"))
            printed += done.text + done.errors
            if tool in ("dxil-as", "dxil-opt") and not fails:
                result = self.folder / arguments[arguments.index("-o") + 1]
                for shader in result.iterdir() if result.is_dir() else [result]:
                    self.validate(shader)
        return printed

    def test_patching(self):
        blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs/patching.md").read_text(encoding="utf-8"))
        self.assertGreater(len(blocks), 10)
        printed = ""
        for (kind, block), (_, following) in zip(blocks, [*blocks[1:], ("", "")]):
            if kind == "sh":
                printed = self.run_commands(block, fails="error: " in following)
            elif kind == "diff":
                self.apply(block)
            elif kind == "hlsl":
                for line in block.splitlines():
                    self.assertIn(line, (ROOT / "tests/data/patch/mod.hlsl").read_text())
            else:
                for line in block.splitlines():
                    self.assertIn(line, printed)


if __name__ == "__main__":
    unittest.main()
