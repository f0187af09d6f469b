"""dxil-dis --annotate, dxil-diff and the code hash."""
import json
import re
import unittest

from support import DATA, FREE, SIGNED, ToolTest

PATCH = DATA / "patch"
FOLDED = PATCH / "folded.dxil"


class ReadingTest(ToolTest):
    def edit(self, shader, *replacements):
        text = self.run_tool("dxil-dis", shader).text
        for old, new in replacements:
            self.assertIn(old, text)
            text = text.replace(old, new)
        self.run_tool("dxil-as", "--verbatim", "-", "-o", "edited.dxil", stdin=text.encode())
        return "edited.dxil"


class Annotating(ReadingTest):
    def test_comments(self):
        self.run_tool("dxil-container", "strip", "--reflection", FOLDED, "-o", "stripped.dxil")
        for shader, comments in [
                (FOLDED, ["Frame.lights[].color.y", "Frame.turn[1][0]", "Frame.x, 0.25", "Frame (b0)", "TEXCOORD.w",
                          "SV_Target1.z",
                          "component type float, semantic kind SV_Target", "usage mask x | y | z | w"]),
                ("stripped.dxil", ["b0+116", "b0+16+index"]),
                (SIGNED, ["bloom, lin, TEXCOORD.x, TEXCOORD.y", "Grade.tint.x, scene.x", "resource kind Texture2D"]),
                (PATCH / "kinds-1.dxil", ["0.125, 0.25, 0.5, 0.75", "Mod.pick", "raw and structured buffers"]),
                (PATCH / "mesh.dxil", ["maximum vertex count 4, maximum primitive count 1, output topology triangle"]),
                (DATA / "run/workloads.dxil", ["group sync | groupshared", "max, signed"])]:
            text = self.run_tool("dxil-dis", "--annotate", shader).text
            for comment in comments:
                self.assertRegex(text, f"(?m)^[ !@].*  ; .*{re.escape(comment)}")

    def test_it_assembles_to_the_same_bytes(self):
        for shader in [*PATCH.glob("*.dxil"), *(DATA / "edits").glob("grade-*.dxil")]:
            listing = self.run_tool("dxil-dis", "--annotate", shader).stdout
            self.assertEqual(self.run_tool("dxil-as", "-", stdin=listing).stdout, shader.read_bytes(), shader)

    def test_a_name_stays_inside_its_comment(self):
        shader = self.edit(SIGNED, ('"bloom"', '"a\\0Aret void"'))
        listing = self.run_tool("dxil-dis", "--annotate", shader).stdout
        self.assertIn(b"; a\\0Aret void (t1)", listing)
        self.assertEqual(self.run_tool("dxil-as", "-", stdin=listing).stdout, self.read(shader))


class Comparing(ReadingTest):
    def changes(self, before, after):
        return re.findall(r"(?m)^[-+](?![-+]{2} ).*?(?=  ; |$)",
                          self.run_tool("dxil-diff", before, after, status=1).text)

    def test_names_and_debug_info_are_no_change(self):
        self.run_tool("dxil-container", "strip", "--reflection", FREE, "-o", "stripped.dxil")
        for before, after in ((FREE, "stripped.dxil"),
                              (FREE, self.edit(FREE, ("%20", "%twenty"), ("@main", "@other")))):
            self.assertEqual(self.run_tool("dxil-diff", before, after).text, "")
        self.run_tool("dxil-opt", "--passes=strip-debug", PATCH / "folded-debug.dxil", "-o", "plain.dxil")
        self.assertEqual(self.run_tool("dxil-diff", PATCH / "folded-debug.dxil", "plain.dxil").text, "")

    def test_a_new_value_renumbers_nothing(self):
        shader = self.edit(FREE, ("%20 = fmul fast float %19, 2.5",
                                  "%half = fmul fast float %19, 0.5\n  %20 = fmul fast float %half, 2.5"))
        self.assertEqual(self.changes(FREE, shader), [
            "-  %20 = fmul fast float %19, 2.500000e-01", "+  %new1 = fmul fast float %19, 5.000000e-01",
            "+  %20 = fmul fast float %new1, 2.500000e-01"])

    def test_each_kind_of_change_shows(self):
        for old, new, added in [
                ("fadd fast float %20, %15", "fadd fast float %20, %16", "+  %21 = fadd fast float %20, %16"),
                ("fadd fast float %20, %15", "fadd float %20, %15", "+  %21 = fadd float %20, %15"),
                ('hints", i32 1', 'hints", i32 2', 'hints", i32 2}'),
                ('!"COLOR"', '!"SHADE"', "+input SHADE0: linear float4, row 2, column 0"),
                ('t1 "bloom"', 't1 "glow"', "+t1 SRV Texture2D glow, float"),
                (";| CBV(b0),", ";| CBV(b0), UAV(u2),", "+  UAV(u2)")]:
            self.assertIn(added, "\n".join(self.changes(SIGNED, self.edit(SIGNED, (old, new)))))
        self.assertIn("thread counts (2, 1, 1)",
                      self.changes(PATCH / "mesh.dxil", self.edit(PATCH / "mesh.dxil", ("{i32 4, i32 1, i32 1}",
                                                                                        "{i32 2, i32 1, i32 1}")))[1])

    def test_one_line_among_thousands_of_twins(self):
        def chain(extra):
            lines = [f"  %v{n + 1} = fadd fast float %v{n}, %v{n // 2}\n" for n in range(3000)]
            lines[1700] = extra + lines[1700]
            return ("  %21 = ", "  %v0 = fadd float %20, %20\n" + "".join(lines) + "  %21 = ")
        self.write("long.dxil", self.read(self.edit(FREE, chain(""))))
        self.assertEqual(len(self.changes("long.dxil", self.edit(FREE, chain("  %x = fadd fast float %v9, %v8\n")))), 1)

    def test_form_and_status(self):
        shader = self.edit(FREE, ("2.500000e-01", "0.5"))
        lines = self.run_tool("dxil-diff", "-U1", FREE, shader, status=1).text.splitlines()
        self.assertEqual([line[:3] for line in lines], ["---", "+++", "@@ ", "   ", "-  ", "+  ", "   "])
        self.assertRegex(lines[2], r"^@@ -(\d+),3 \+\1,3 @@ @main$")
        self.assertIn("\x1b[32m+  %20", self.run_tool("dxil-diff", "--color=always", FREE, shader, status=1).text)
        self.assertIn("absent.dxil: error", self.run_tool("dxil-diff", FREE, "absent.dxil", status=2).errors)
        self.run_tool("dxil-diff", FREE, status=2)

    def test_folders(self):
        for name, shader in {"a/same": FREE, "b/same": FREE, "a/other": FREE, "b/other": SIGNED,
                             "b/more": FREE}.items():
            self.write(name, shader.read_bytes())
        said = self.run_tool("dxil-diff", "--brief", "a", "b", status=1).text.replace("\\", "/")
        self.assertEqual(said, "Only in b: more\na/other and b/other differ\n")


class Hashing(ReadingTest):
    def hash(self, shader):
        return json.loads(self.run_tool("dxil-container", "info", "--json", shader).text)["code_hash"]

    def test_released_values(self):
        """Users have stored these."""
        for name, value in {"edits/grade-1.dxil": "8d3aff44a63adc38f43a4d88bb77a0ba",
                            "patch/folded.dxil": "bb97f3114d4faaf8e4fd7dd73b4bc50c",
                            "patch/mesh.dxil": "f4a7743a4bc8dbcbff369aba33ada846",
                            "patch/kinds-2.dxil": "7ee183e5fa7dc42ae5df161d83a94d99",
                            "run/workloads.dxil": "eeb282219ada6d4e17a98daae41ce2f7"}.items():
            self.assertEqual(self.hash(DATA / name), value, name)

    def test_what_it_ignores(self):
        self.assertEqual(self.hash(FOLDED), self.hash(PATCH / "folded-debug.dxil"))
        self.assertEqual(self.hash(SIGNED), self.hash(self.edit(SIGNED, ("@main", "@other"), ("%Grade", "%Other"),
                                                                ("TEXCOORD", "TexCoord"),
                                                                ("dxc(private)", "other"),
                                                                (";| CBV(b0),", ";| CBV(b0), UAV(u2),"))))

    def test_what_it_covers(self):
        edits = [("2.500000e-01", "0.5"), ("fadd fast float %20, %15", "fadd fast float %15, %20"),
                 ('!"COLOR"', '!"SHADE"'),
                 ('hints", i32 1', 'hints", i32 2'), ('!"", i32 0, i32 1, i32 1', '!"", i32 3, i32 1, i32 1')]
        self.assertEqual(len({self.hash(SIGNED), *(self.hash(self.edit(SIGNED, edit)) for edit in edits)}),
                         len(edits) + 1)


if __name__ == "__main__":
    unittest.main()
