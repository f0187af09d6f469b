import json
import os
import struct
import unittest

from support import DATA, FREE, IS_WINDOWS, SIGNED, ToolTest

TOOLS = ("dxil-dis", "dxil-as", "dxil-opt", "dxil-container", "dxil-run", "dxil-val", "dxil-diff")


class Habits(ToolTest):
    def test_help_has_an_example_and_version_a_number(self):
        for tool in TOOLS:
            self.assertIn(f"Examples:\n  {tool} ", self.run_tool(tool, "--help").text.replace("\r", ""))
            self.assertRegex(self.run_tool(tool, "--version").text, r"dxilkit\) \d+\.\d+\.\d+")

    def test_help_fits_and_each_command_has_its_own_examples(self):
        commands = [f"dxil-container {name}" for name in "info extract set remove strip sign verify".split()]
        for name in (*TOOLS, *commands):
            text = self.run_tool(*name.split(), "--help").text
            self.assertLessEqual(max(map(len, text.splitlines())), 120, name)
            rows, examples = text.split("Examples:\n")
            for example in examples.split("\n\n")[0].splitlines():
                self.assertTrue(example.startswith(f"  {name} "), example)
            for row in rows.splitlines():
                self.assertRegex(row, r"^(?!  \S)|^  \S+( \S+)?  +\S")
        for row in (self.run_tool("dxil-opt", "--list-passes").text + self.run_tool("dxil-val", "--list-rules").text).splitlines():
            self.assertRegex(row, r"^\S+  +\S")

    def test_bad_usage_is_status_2(self):
        for tool, *arguments in (*([tool] for tool in TOOLS), ("dxil-dis", "--frobnicate", SIGNED),
                                 ("dxil-dis", "--cfg", "--plain", SIGNED), ("dxil-dis", "-j", "-1", SIGNED),
                                 ("dxil-dis", "--limit", "size=1", SIGNED), ("dxil-dis", SIGNED, FREE),
                                 ("dxil-opt", "--passes=nope", SIGNED), ("dxil-opt", "--rebind", "t1", SIGNED),
                                 ("dxil-container", "extract"), ("dxil-run", SIGNED, "--out", "u0=x"),
                                 ("dxil-run", SIGNED, "--in", "u0"), ("dxil-run", SIGNED, "--dispatch", "1,1,1,1"),
                                 ("dxil-run", SIGNED, "--zero", "u0=4", "--print", "u0=float:x")):
            self.assertIn(f"{tool}: error: ", self.run_tool(tool, *arguments, status=2).errors)

    def test_a_pipe_round_trips(self):
        text = self.run_tool("dxil-dis", "-", stdin=SIGNED.read_bytes()).stdout
        self.assertEqual(self.run_tool("dxil-as", "-", "-o", "-", stdin=text).stdout, SIGNED.read_bytes())

    def test_a_c_header_round_trips(self):
        self.run_tool("dxil-opt", SIGNED, "--header", "g_grade", "-o", "grade.h")
        self.assertIn(b"g_grade[]", self.read("grade.h"))
        self.assertEqual(self.run_tool("dxil-opt", "grade.h").stdout, SIGNED.read_bytes())

    def test_a_failure_leaves_the_output_alone(self):
        self.write("bad.ll", b"define void @f() {\n  frob\n}\n")
        self.write("out.dxil", b"old")
        self.assertRegex(self.run_tool("dxil-as", "bad.ll", "-o", "out.dxil", status=1).errors, r"bad.ll:2:3: error: .*\n  frob\n  \^")
        self.assertEqual(self.tree("."), {"bad.ll": self.read("bad.ll"), "out.dxil": b"old"})

    def test_file_faults_name_the_file(self):
        self.assertIn("none.dxil: error: cannot read", self.run_tool("dxil-dis", "none.dxil", status=1).errors)
        self.assertIn("a/b.ll: error: cannot write", self.run_tool("dxil-dis", SIGNED, "-o", "a/b.ll", status=1).errors)
        for source, stdin in ((SIGNED, b""), ("-", SIGNED.read_bytes())):
            self.assertIn("max_input_bytes (100)", self.run_tool("dxil-dis", source, "--limit", "max_input_bytes=100", status=1, stdin=stdin).errors)

    def test_records_reach_up_to_the_fault(self):
        self.write("cut.bc", (DATA / "forms" / "bare.bc").read_bytes()[:600])
        done = self.run_tool("dxil-dis", "--records", "cut.bc", status=1)
        self.assertGreater(len(done.text.splitlines()), 10)
        self.assertRegex(done.errors, r"cut.bc: error: .*bit \d+")

    def test_the_graph_has_every_edge(self):
        self.assertEqual(self.run_tool("dxil-dis", "--cfg", SIGNED).text.count(" -> "), 3)


@unittest.skipUnless(hasattr(os, "openpty"), "needs a terminal")
class OnATerminal(ToolTest):
    def test_binary_is_refused(self):
        status, shown = self.on_terminal("dxil-opt", SIGNED)
        self.assertEqual(status, 2)
        self.assertNotIn(b"DXBC", shown)

    @unittest.skipIf(IS_WINDOWS, "the console draws with codes of its own")
    def test_colour_obeys_no_color(self):
        self.assertIn(b"\x1b[", self.on_terminal("dxil-dis", SIGNED)[1])
        self.assertNotIn(b"\x1b[", self.on_terminal("dxil-dis", SIGNED, NO_COLOR="1")[1])

    def test_a_batch_shows_progress(self):
        self.assertIn(b"1/2", self.on_terminal("dxil-dis", SIGNED, FREE, "-o", "out")[1])


class Containers(ToolTest):
    def info(self, name):
        return json.loads(self.run_tool("dxil-container", "info", "--json", name).text)

    def test_parts_go_and_come_back(self):
        self.run_tool("dxil-container", "extract", "RTS0", SIGNED, "-o", "root.bin")
        self.run_tool("dxil-container", "remove", "RTS0", SIGNED, "-o", "bare.dxil")
        self.assertEqual(self.run_tool("dxil-container", "strip", "--root-signature", SIGNED).stdout, self.read("bare.dxil"))
        self.assertNotIn("RTS0", [part["name"] for part in self.info("bare.dxil")["parts"]])
        self.assertEqual(self.run_tool("dxil-container", "set", "RTS0", "root.bin", "bare.dxil").stdout, SIGNED.read_bytes())

    def test_verify_tells_digests_apart_and_sign_mends_them(self):
        good = SIGNED.read_bytes()
        for state, digest, status in (("true", good[4:20], 0), ("zero", bytes(16), 1), ("bypass", b"\1" * 16, 0),
                                      ("preview", b"\2" * 16, 0), ("wrong", b"\3" * 16, 1)):
            self.write("x.dxil", good[:4] + digest + good[20:])
            self.assertIn(f"digest: {state}", self.run_tool("dxil-container", "verify", "x.dxil", status=status).text)
            self.assertEqual(self.run_tool("dxil-container", "sign", "x.dxil").stdout, good)

    def test_rebinding_respects_the_root_signature(self):
        self.run_tool("dxil-opt", "--rebind", "bloom=t7,space1", FREE, "-o", "moved.dxil")
        self.assertEqual({row["name"]: row["binding"] for row in self.info("moved.dxil")["bindings"]}["bloom"], "t7,space1")
        self.validate("moved.dxil")
        self.assertRegex(self.run_tool("dxil-opt", "--rebind", "bloom=t7", SIGNED, status=1).errors, "t7.*root signature|root signature.*t7")


class Passes(ToolTest):
    def test_passes_are_listed_printed_and_timed(self):
        self.assertRegex(self.run_tool("dxil-opt", "--list-passes").text, r"(?m)^legalize +Pipeline")
        self.write("f.ll", b"define i32 @f() {\n  %x = freeze i32 poison\n  ret i32 %x\n}\n")
        done = self.run_tool("dxil-opt", "f.ll", "-S", "--passes=legalize", "--verify-each", "--time-passes", "--print-after=eliminate-freeze")
        self.assertIn("ret i32 0", done.text)
        self.assertIn("; After eliminate-freeze:", done.errors)
        self.assertRegex(done.errors, r"\d ms  legalize")


class Running(ToolTest):
    def test_buffers_are_written_and_printed(self):
        self.run_tool("dxil-opt", "--passes=lower", DATA / "hlsl" / "squares.O2.ll", "-o", "squares.dxil")
        done = self.run_tool("dxil-run", "squares.dxil", "--zero", "u0=64", "--counter", "u0=3", "--out", "u0=out.bin",
                             "--print", "u0=uint:4", "--print", "u0,space0=hex:2", "--print", "u0=counter")
        self.assertEqual(done.text, "u0: 0 1 4 9\nu0,space0: 0x00000000 0x00000001\nu0 counter: 3\n")
        self.assertEqual(struct.unpack_from("<4I", self.read("out.bin")), (0, 1, 4, 9))
        self.assertRegex(self.run_tool("dxil-run", "squares.dxil", status=1).errors, "squares.dxil: error: .*u0")

    def test_numbers_print_in_their_own_type(self):
        self.run_tool("dxil-opt", "--passes=lower", DATA / "hlsl" / "squares.O2.ll", "-o", "squares.dxil")
        self.write("in.bin", struct.pack("<fi2e", 0.1, -2, -1.5, 2**-24))
        prints = [f"--print=t5={kind}" for kind in ("float:1", "int:2", "half")]
        lines = self.run_tool("dxil-run", "squares.dxil", "--zero", "u0=64", "--in", "t5=in.bin", *prints).text.splitlines()
        self.assertEqual([line.split()[-1] for line in lines], ["0.1", "-2", "5.9604645e-08"])


if __name__ == "__main__":
    unittest.main()
