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
# Wine, if the programs are built for Windows elsewhere.
EMULATOR = os.environ.get("DXILKIT_EMULATOR", "").split()
IS_WINDOWS = os.name == "nt" or bool(EMULATOR)
IS_SANITIZED = "-fsanitize" in os.environ.get("DXILKIT_FLAGS", "")
CAN_LOAD_LIBRARY = not EMULATOR and not IS_SANITIZED


def command(name):
    return [*EMULATOR, BIN / (f"{name}.exe" if IS_WINDOWS else name)]


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_tool(self, name, *arguments, status=0, stdin=b""):
        done = subprocess.run([*command(name), *map(str, arguments)], input=stdin, capture_output=True, cwd=self.folder, timeout=300)
        done.errors = done.stderr.decode(errors="replace")
        done.text = done.stdout.decode(errors="replace")
        self.assertEqual(done.returncode, status, done.errors)
        return done

    def on_terminal(self, tool, *arguments, **environment):
        ours, theirs = os.openpty()
        process = subprocess.Popen([*command(tool), *arguments], stdin=theirs, stdout=theirs, stderr=theirs, cwd=self.folder,
                                   env={**os.environ, "NO_COLOR": "", **environment})
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as screen:
            try:
                while piece := screen.read(4096):
                    shown += piece
            except OSError:  # How Linux says that the other side has closed.
                pass
        return process.wait(), shown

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
