"""Running the built programs from tests. CTest says where they are."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
BIN = Path(os.environ.get("DXILKIT_BIN", ROOT / "build" / "bin")).resolve()
# With a root signature, and without.
SIGNED = DATA / "edits" / "grade-1.dxil"
FREE = DATA / "edits" / "grade-3.dxil"


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_tool(self, name, *arguments, status=0, stdin=b""):
        done = subprocess.run([BIN / name, *map(str, arguments)], input=stdin, capture_output=True, cwd=self.folder, timeout=300)
        done.errors = done.stderr.decode(errors="replace")
        done.text = done.stdout.decode(errors="replace")
        self.assertEqual(done.returncode, status, done.errors)
        return done

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def tree(self, name):
        top = self.folder / name
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()}

    def validate(self, name):
        """Asks DXC's validator as well, if DXV names it."""
        self.assertIn("digest: true", self.run_tool("dxil-container", "verify", name).text)
        if "DXV" in os.environ:
            done = subprocess.run([os.environ["DXV"], name], capture_output=True, cwd=self.folder)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
