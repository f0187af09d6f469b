import os
import signal
import subprocess
import time
import unittest

from support import FREE, IS_WINDOWS, SIGNED, ToolTest, command


class Batch(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("in/a.dxil", SIGNED.read_bytes())
        self.write("in/deep/é b.dxil", FREE.read_bytes())

    def test_a_folder_is_mirrored_there_and_back(self):
        self.run_tool("dxil-dis", "in", "-o", "text")
        self.assertEqual(sorted(self.tree("text")), ["a.ll", "deep/é b.ll"])
        self.run_tool("dxil-as", "text", "-o", "back")
        self.assertEqual(self.tree("back"), self.tree("in"))

    def test_files_and_lists_mirror_their_common_folder(self):
        self.write("list.txt", "\ufeffin/a.dxil\r\n\r\nin/deep/é b.dxil".encode())
        self.run_tool("dxil-opt", "@list.txt", "-o", "listed")
        self.run_tool("dxil-opt", "in/a.dxil", self.folder.resolve() / "in/deep/é b.dxil", "-o", "named")
        self.assertEqual(self.tree("listed"), self.tree("in"))
        self.assertEqual(self.tree("named"), self.tree("in"))

    def test_an_unreadable_list_is_reported(self):
        self.write("wide.txt", "in/a.dxil\n".encode("utf-16-le"))
        self.assertIn("UTF-16", self.run_tool("dxil-dis", "@wide.txt", "-o", "out", status=1).errors)
        self.assertIn("none.txt: error: ", self.run_tool("dxil-dis", "@none.txt", "-o", "out", status=1).errors)

    def test_bad_files_do_not_stop_the_rest_and_jobs_change_nothing(self):
        for number in range(20):
            self.write(f"in/{number}.dxil", SIGNED.read_bytes()[:None if number % 3 else 50 + number])
        runs = [self.run_tool("dxil-dis", "in", "-o", f"out{jobs}", "-j", jobs, status=1) for jobs in (1, 5)]
        self.assertEqual(runs[0].errors.count(": error: "), 7)
        self.assertIn("7 of 22 inputs failed", runs[0].errors)
        self.assertEqual(runs[0].errors, runs[1].errors)
        self.assertEqual(len(self.tree("out1")), 15)
        self.assertEqual(self.tree("out1"), self.tree("out5"))

    def test_two_inputs_for_one_output_are_refused_before_any_work(self):
        self.write("in/a.cso", FREE.read_bytes())
        self.assertRegex(self.run_tool("dxil-dis", "in", "-o", "out", status=2).errors, "a.cso and .*a.dxil would both be written to .*a.ll")
        self.assertFalse((self.folder / "out").exists())
        self.run_tool("dxil-dis", "in", "--ext", "cso", "-o", "out")
        self.assertEqual(list(self.tree("out")), ["a.ll"])

    def test_an_output_folder_inside_the_input_is_not_read(self):
        for _ in range(2):
            self.run_tool("dxil-dis", "in", "-o", "in/text")
        self.assertEqual(len(self.tree("in/text")), 2)

    def test_reports_come_in_order(self):
        lines = self.run_tool("dxil-container", "verify", "in", "-j", 2).text.replace("\\", "/").splitlines()
        self.assertEqual(lines, ["in/a.dxil: digest: true", "in/deep/é b.dxil: digest: true"])

    @unittest.skipIf(IS_WINDOWS, "needs signals")
    def test_an_interruption_leaves_only_whole_files(self):
        for number in range(2000):
            os.link(self.folder / "in/a.dxil", self.folder / f"in/{number}.dxil")
        process = subprocess.Popen([*command("dxil-dis"), "in", "--ext", ".dxil", "-j", "4", "-o", "out"], cwd=self.folder)
        while process.poll() is None and not (self.folder / "out/0.ll").exists():
            time.sleep(0.001)
        process.send_signal(signal.SIGTERM)
        process.wait()
        whole = {self.run_tool("dxil-dis", path).stdout for path in (SIGNED, FREE)}
        self.assertIn("0.ll", self.tree("out"))
        for name, data in self.tree("out").items():
            self.assertTrue(name.endswith(".ll") and data in whole, name)


if __name__ == "__main__":
    unittest.main()
