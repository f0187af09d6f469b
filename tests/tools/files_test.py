"""Folders, lists and headers as people have them."""
import json
import os
import subprocess
import unittest

from support import FREE, IS_SANITIZED, IS_WINDOWS, SIGNED, ToolTest, command


class Files(ToolTest):
    def setUp(self):
        super().setUp()
        for name, source in (("blur.vs", SIGNED), ("blur.ps", FREE), ("deep/0x1A2B.CSO", FREE), ("deep/bare", FREE)):
            self.write(f"in/{name}", source.read_bytes())

    def test_names_are_kept_there_and_back(self):
        self.assertIn("--keep-names", self.run_tool("dxil-dis", "in", "-o", "text", status=2).errors)
        self.run_tool("dxil-dis", "in", "--keep-names", "-o", "text")
        self.assertEqual(sorted(self.tree("text")), sorted(f"{name}.ll" for name in self.tree("in")))
        self.run_tool("dxil-as", "text", "--keep-names", "-o", "back")
        self.assertEqual(self.tree("back"), self.tree("in"))

    def test_names_are_kept_in_place(self):
        before = self.tree("in")
        for output in ("out", "in"):
            done = self.run_tool("dxil-container", "strip", "--reflection", "--keep-names", "in", "-o", output)
            self.assertEqual(done.errors, "")
        self.assertEqual(self.tree("in"), self.tree("out"))
        self.assertEqual(self.tree("in").keys(), before.keys())
        self.assertNotEqual(self.read("in/blur.ps"), before["blur.ps"])

    def test_a_new_name_beside_the_old_one_draws_a_note(self):
        self.assertEqual(self.run_tool("dxil-opt", "in/deep", "-o", "out").errors, "")
        self.assertRegex(self.run_tool("dxil-opt", "in/deep", "--ext", "cso", "-o", "in/deep").errors,
                         r"note: .*0x1A2B.dxil is written beside .*0x1A2B.CSO.*--keep-names")
        self.write("game/a.cso", FREE.read_bytes())
        self.run_tool("dxil-dis", FREE, "-o", "a.ll")
        self.assertIn("a.cso, which stays", self.run_tool("dxil-as", "a.ll", "-o", "game").errors)

    def test_lists_as_windows_saves_them(self):
        text = '"in/blur.vs" \r\n\r\n\tin/deep/bare \r\n'
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
            self.write("list.txt", (("\ufeff" if encoding == "utf-16-be" else "") + text).encode(encoding))
            self.run_tool("dxil-dis", "@list.txt", "-o", encoding)
            self.assertEqual(sorted(self.tree(encoding)), ["blur.ll", "deep/bare.ll"])

    def test_json_names_its_file(self):
        for tool in ("dxil-container info", "dxil-val"):
            printed = self.run_tool(*tool.split(), "--json", "in/blur.ps").text
            self.assertEqual(json.loads(printed)["file"], "in/blur.ps")

    def test_an_array_is_chosen_by_name(self):
        self.write("both.h", b"".join(self.run_tool("dxil-opt", source, "--header", name).stdout
                                      for name, source in (("first", SIGNED), ("second", FREE))))
        for tool in ("dxil-dis", "dxil-val", "dxil-container info", "dxil-container sign"):
            self.assertEqual(self.run_tool(*tool.split(), "both.h").errors.count("and not 'second'"), 1, tool)
        self.assertEqual(self.run_tool("dxil-opt", "both.h", "--array", "second").stdout, FREE.read_bytes())

    @unittest.skipIf(os.name == "nt", "making a link takes a privilege")
    def test_a_link_to_a_folder_is_named_and_not_followed(self):
        (self.folder / "in/deep/loop").symlink_to("..")
        self.assertRegex(self.run_tool("dxil-opt", "in", "--keep-names", "-o", "out").errors,
                         r"^in.deep.loop: note: .*not followed\n$")
        self.assertEqual(len(self.tree("out")), 4)

    @unittest.skipIf(IS_WINDOWS or IS_SANITIZED, "needs ulimit, and little address space")
    def test_threads_that_have_no_room_are_done_without(self):
        for number in range(100):
            self.write(f"many/{number}.cso", FREE.read_bytes())
        for output, limits in (("heaps", "ulimit -v 1048576"), ("stacks", "ulimit -v 1048576; ulimit -s 2097152")):
            subprocess.run(["sh", "-c", f'{limits}; exec "$@"', "sh", *command("dxil-dis"), "many", "-j", "200",
                            "-o", output], cwd=self.folder, check=True)
            self.assertEqual(len(self.tree(output)), 100)


if __name__ == "__main__":
    unittest.main()
