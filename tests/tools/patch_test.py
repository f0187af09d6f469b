"""dxil-opt's patches: linking, wrapping, declaring, specializing, rebinding and root signatures."""
import json
import re
import unittest

from support import DATA, FREE, SIGNED, ToolTest

PATCH = DATA / "patch"
PIXEL, FOLDED, MOD = PATCH / "pixel.dxil", PATCH / "folded.dxil", PATCH / "mod-1.dxil"
KINDS = (PATCH / "kinds-1.dxil", PATCH / "kinds-2.dxil")
# Without a root signature, in both styles of handles.
GRADES = (FREE, "grade66.dxil")
# With these, each of them gives 0.5 0.5 1.0 1.0.
GRADE_INPUTS = ("--input", "TEXCOORD=0,0", "--texture", "scene=0.5,0.25,2,9", "--texture", "bloom=0,0,0,1",
                "--set", "Grade.tint=1,2,0.5", "--sampler", "lin=linear,clamp")


class PatchTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.run_tool("dxil-container", "strip", "--root-signature", DATA / "edits/grade-2.dxil", "-o", GRADES[1])

    def patch(self, shader, *options):
        done = self.run_tool("dxil-opt", shader, *options, "-o", "out.dxil")
        self.validate("out.dxil")
        return done.errors

    def refusal(self, shader, *options, status=1):
        return self.run_tool("dxil-opt", shader, *options, "-o", "no.dxil", status=status).errors

    def output(self, *options, of="SV_Target0=float"):
        return self.run_tool("dxil-run", "out.dxil", *options, "--print", of).text.split(": ")[1].strip()

    def code(self):
        return self.run_tool("dxil-dis", "--annotate", "out.dxil").text

    def info(self):
        return json.loads(self.run_tool("dxil-container", "info", "--json", "out.dxil").text)

    def bindings(self):
        return {binding["name"]: binding for binding in self.info()["bindings"]}


def wrap(library, function, output="SV_Target0"):
    return "--link", library, "--wrap-output", f"{output}={function}"


class Linking(PatchTest):
    def test_what_a_function_brings_along(self):
        self.write("tints.bin", bytes(16) + bytes.fromhex("00000040" * 3 + "00004040"))
        mod = ("--set", "Mod.peak=3", "--set", "Mod.pick=1")
        for function, options, expected, from_clang in [
                ("Tinted", (*mod, "--in", "tints=tints.bin"), "1 1 2 3", True),
                ("Doubled", mod, "3 3 6 6", True),
                ("Stepped", mod, "0.75 0.75 1.25 1.25", True),
                ("Looped", mod, "1.5 1.5 2 2", True),
                ("Tone::Negated", (), "-0.5 -0.5 -1 -1", True),
                ("InPlace", mod, "0.5 3.5 1 1", False),
                ("Picked", mod, "0.5 0.5 0.5 0.5", False),
                ("Shared", (), "0.5 0.25 2 9", False),
                ("Layered", (*mod, "--texture", "t14=4,3,2,1"), "4 3 2 1", False),
                ("Loose", ("--texture", "t2=4,3,2,1"), "4 3 2 1", False)]:
            for shader, library in [*zip(GRADES, KINDS[::-1]), *zip(GRADES, KINDS),
                                    *[(FREE, PATCH / "kinds.ll")] * from_clang]:
                with self.subTest(function=function, shader=shader, library=library.name):
                    self.patch(shader, *wrap(library, function))
                    self.assertEqual(self.output(*GRADE_INPUTS, *options), expected)

    def test_only_what_is_used_comes_in(self):
        self.patch(FREE, *wrap(KINDS[0], "Layered"))
        self.assertEqual(set(self.bindings()), {"Grade", "lin", "scene", "bloom", "Mod", "layers"})
        self.assertRegex(self.code(), r"createHandle\(i32 57, i8 0, i32 2, i32 %\d+, i1 true\)")

    def test_wraps_apply_in_order_and_share_variables(self):
        self.patch(FREE, "--link", MOD, *wrap(KINDS[0], "Summed"), "--wrap-output", "sv_target=Summed",
                   "--wrap-output", "SV_Target=Tone::Negated")
        self.assertEqual(self.output(*GRADE_INPUTS), "-2 -2 -2 -2")

    def test_a_second_link_shares_the_first_ones_resources(self):
        self.patch(FREE, *wrap(MOD, "Shift"))
        self.patch("out.dxil", *wrap(MOD, "Shift"))
        self.assertEqual(self.output(*GRADE_INPUTS, "--set", "Mod.peak=2"), "5 8 13 16")

    def test_every_path_and_type_of_output(self):
        self.patch(PIXEL, *wrap(MOD, "Shift"), "--wrap-output", "SV_Target1=Shift", "--wrap-output", "SV_Target2=Shift")
        for at, of, expected in [("1,0", "SV_Target0=float", "15 16 17 18"), ("0,1", "SV_Target0=float", "1 4 3 6"),
                                 ("0,1", "SV_Target1=float", "1 4"), ("0,1", "SV_Target2=uint", "9")]:
            self.assertEqual(self.output("--input", f"TEXCOORD={at}", "--set", "Mod.peak=2", of=of), expected)

    def test_each_stored_position_is_the_functions_result(self):
        for stage, count in (("geometry", 8), ("domain", 4), ("mesh", 8)):
            self.patch(PATCH / f"{stage}.dxil", *wrap(MOD, "Shift", "SV_Position"))
            code = self.code()
            sums = dict(re.findall(r"(%\d+) = fadd fast float %\d+, (\d)\.0", code))
            stores = re.findall(r"@dx\.op\.store\w*Output\.f32\(i32 \d+, i32 0, i32 0, i8 (\d), float ([^,)]+)", code)
            # A mesh shader's first three stores come before the vertex is whole.
            self.assertEqual([int(sums[value]) - int(column) for column, value in stores[-count:]], [1] * count, stage)
            self.assertEqual(len(stores), count + 3 * (stage == "mesh"))

    def test_a_listing_may_call_what_it_does_not_declare(self):
        text = self.run_tool("dxil-dis", FREE).text
        for name, result in (("Soften", "float"), ("Soften", "double"), ("Harden", "float")):
            call = f"  %soft = call {result} @{name}(float 1.0)\n"
            call += "  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float "
            self.write(f"{name}-{result}.ll",
                       text.replace("  ret void",
                                    call + ("%soft" if result == "float" else "0.0") + ")\n  ret void").encode())
        self.patch("Soften-float.ll", "--link", MOD)
        self.assertEqual(self.output(*GRADE_INPUTS, "--set", "peak=3"), "0.5 0.5 1 0.25")
        self.assertIn("@Soften is not defined", self.refusal("Soften-float.ll"))
        self.assertIn("it is called as double (float), and is float (float)",
                      self.refusal("Soften-double.ll", "--link", MOD))
        self.assertIn("no function Harden among those exported: Shift, Soften, ToneMap",
                      self.refusal("Harden-float.ll", "--link", MOD))

    def test_debug_info_stays(self):
        self.patch(PATCH / "folded-debug.dxil", *wrap(KINDS[1], "Tinted"))
        self.assertIn("!dbg", self.code())

    def test_refusals(self):
        for shader, options, cause in [
                (FREE, wrap(KINDS[0], "Intrudes"), "intruder (t1) would overlap bloom (t1)"),
                (FREE, wrap(KINDS[0], "Two"), "Two has the wrong parameters for SV_Target0"),
                (FREE, wrap(KINDS[0], "Narrow"), "should be float4 Narrow(float4)"),
                (FREE, wrap(KINDS[1], "Helped"),
                 "Helped uses IsHelperLane, which needs shader model 6.6, and the shader is ps_6_0"),
                (PATCH / "domain.dxil", wrap(KINDS[0], "Sloped", "SV_Position"),
                 "uses DerivCoarseX, which a domain shader lacks"),
                (FREE, wrap(MOD, "Shift", "SV_Target3"), "there is no output SV_Target3, only SV_Target0"),
                (FREE, wrap(SIGNED, "main"), "is no library"),
                (FREE, ("--link", MOD), "nothing is linked"),
                (FREE, ("--link", "absent.dxil"), "absent.dxil: error: cannot read"),
                (SIGNED, wrap(MOD, "Shift"), "--root-signature-append 'CBV(b13, space=50)'")]:
            self.assertIn(cause, self.refusal(shader, *options))
        self.assertIn("needs --link", self.refusal(FREE, "--wrap-output", "SV_Target=F", status=2))
        self.assertFalse((self.folder / "no.dxil").exists())


class Declaring(PatchTest):
    def test_members_lie_where_dxc_puts_them(self):
        self.patch(FREE, "--add-resource", """struct A { float a; }; // One word.
            struct M { float2 u; A v[2]; float w; };
            cbuffer C : register(b2) { float x; A s; float b; M m; float2x2 q; float z; float1x2 r;
                matrix<float, 2, 1> t; double d; bool k; /* packed apart */ min16float h; float e, f[2]; }""")
        self.assertEqual({field["name"]: field["offset"] for field in self.bindings()["C"]["fields"]}, {
            "x": 0, "s": 16, "s.a": 16, "b": 20, "m": 32, "m.u": 32, "m.v": 48, "m.v.a": 48, "m.w": 68, "q": 80,
            "z": 104,
            "r": 112, "t": 132, "d": 144, "k": 152, "h": 160, "e": 176, "f": 192})

    def test_kinds_and_registers(self):
        self.write("more.hlsl", "\ufeffstruct P { float3 at; uint id; };\r\nAppendStructuredBuffer<P> found;\r\n"
                   "ConstantBuffer<P> one : register(B4);".encode())
        self.patch(GRADES[1], "--add-resource", "@more.hlsl", "--add-resource", """
            globallycoherent RWTexture2D<unorm float4> marks[2] : register(u3, space1); Texture2DMS<uint2, 4> samples;
            SamplerComparisonState shadow : register(space2); Texture2D all[] : register(t0, space7);
            cbuffer Packed { float late : packoffset(c1.y); float2 early : packoffset(c0); }""")
        bindings = self.bindings()
        self.assertEqual({name: (bindings[name]["binding"], bindings[name]["count"], bindings[name]["size"]) for name in
                          ("found", "one", "marks", "samples", "shadow", "all", "Packed")}, {
            "found": ("u0", 1, 16), "one": ("b4", 1, 16), "marks": ("u3,space1", 2, None), "samples": ("t2", 1, None),
            "shadow": ("s0,space2", 1, None), "all": ("t0,space7", None, None), "Packed": ("b1", 1, 24)})

    def test_refusals(self):
        doubling = "struct S0 { float a; };" + "".join(f"struct S{n + 1} {{ S{n} a, b; }};" for n in range(40))
        for text, cause in [("Texture2D x : register(u1)",
                             "the declaration:1:24: error: expected a register such as t0"),
                            ("Texture2D x : register(t1)", "x (t1) would overlap bloom (t1)"),
                            ("Texture2D bloom", "there is a resource bloom (t1) already"),
                            ("Picture x", "found 'Picture'"), ("", "found the end"),
                            ("cbuffer C { flaot a; }", "found 'flaot'"),
                            ("cbuffer C { float a, a; }", "a member of this name already"),
                            (doubling, "over 65536 fields")]:
            self.assertIn(cause, self.refusal(FREE, "--add-resource", text))


class Specializing(PatchTest):
    def expect_the_same_as_setting(self, shader, *settings):
        self.patch(shader, *(word for setting in settings for word in ("--specialize", setting)))
        self.run_tool("dxil-run", shader, "--compare", "out.dxil", *(f"--set={setting}" for setting in settings))

    def test_operations_fold_to_what_they_compute(self):
        for x, bits in [("0.7", "15360"), ("-2.5", "-1"), ("0", "0"), ("13.5", "-2147483648"), ("-0.001", "77")]:
            self.expect_the_same_as_setting(FOLDED, f"x={x}", f"bits={bits}", "turn=1,2,3,4")
            self.assertNotRegex(self.code(), r"call [^@]*@dx\.op\.(unary|binary|tertiary|dot3|isSpecial|legacy)")

    def test_a_computed_index_finds_a_baked_element(self):
        for index in range(4):
            self.expect_the_same_as_setting(FOLDED, "lights[2].color=5,6,7", f"index={index}", "mode=0")
        self.patch(FOLDED, "--specialize", "lights[2].range=9")
        for index, expected in ((2, "0 0 0 9"), (1, "0 0 0 0")):
            self.assertEqual(self.output("--set", f"index={index}", "--input", "TEXCOORD=0", of="SV_Target2=float"),
                             expected)

    def test_an_index_may_become_one_past_its_array(self):
        self.patch(FREE, *wrap(KINDS[0], "Picked"))
        listing = self.run_tool("dxil-dis", "out.dxil").text
        self.write("wide.ll", re.sub(r"(= and i32 %\d+), 3\n", r"\1, 7\n", listing).encode())
        self.assertIn("1 access(es) lie outside an array", self.patch("wide.ll", "--specialize", "pick=4"))
        self.assertEqual(self.output(*GRADE_INPUTS), "0 0 0 0")

    def test_branches_go(self):
        for shader in (FOLDED, PATCH / "folded-debug.dxil"):
            self.expect_the_same_as_setting(shader, "Frame.mode=2")
            self.assertNotIn("  br ", self.code())

    def test_what_is_linked_can_be_baked_at_once(self):
        self.patch(SIGNED, *wrap(MOD, "Shift"), "--specialize", "Mod.peak=2", "--remove-unused-resources")
        self.assertEqual(self.output(*GRADE_INPUTS), "2 3 5 6")
        self.assertNotIn("Mod", self.bindings())

    def test_messages(self):
        self.assertIn("reads none of the values", self.patch(PATCH / "dump/4f2a.cso", "--specialize", "bloomAmount=1"))
        for setting, cause in [("Frame.mood=1", "there is no member 'mood'"), ("b0+4000=1", "so none at 4003"),
                               ("b3+0=1", "no constant buffer at b3"), ("mode=1.5", "no value of type uint"),
                               ("b0+106=1", "only some of them are given")]:
            self.assertIn(cause, self.refusal(FOLDED, "--specialize", setting))


class Bindings(PatchTest):
    def test_only_the_end_must_be_free_of_overlap(self):
        for moves in (["t0=t1", "t1=t0"], ["scene=t1", "bloom=t0"], ["t0=t9", "t1=t0", "t9=t1"]):
            self.patch(FREE, *(word for move in moves for word in ("--rebind", move)))
            self.assertEqual([self.bindings()[name]["binding"] for name in ("scene", "bloom")], ["t1", "t0"])
            self.assertEqual(self.output(*GRADE_INPUTS), "0.5 0.5 1 1")
        self.assertIn("would overlap", self.refusal(FREE, "--rebind", "scene=t4", "--rebind", "bloom=t4"))

    def test_names_follow_a_swap_beside_a_new_resource(self):
        self.patch(FREE, "--add-resource", "Texture2D lut", "--rebind", "scene=t1", "--rebind", "bloom=t0")
        self.assertEqual(self.output(*GRADE_INPUTS), "0.5 0.5 1 1")

    def test_root_signatures(self):
        whole = "CBV(b0),\nDescriptorTable(SRV(t0, numDescriptors = 9)),\nStaticSampler(s0)\n"
        self.assertEqual(self.patch(SIGNED, "--root-signature", whole, "--root-signature-append", "UAV(u1)"), "")
        self.assertEqual(self.info()["root_signature"], whole.replace("Static", "UAV(u1),\nStatic"))
        self.assertIn("no root signature to append to", self.patch(FREE, "--root-signature-append", "UAV(u1)"))
        self.assertEqual(self.read("out.dxil"), FREE.read_bytes())
        self.assertIn("the root signature:1:5: error", self.refusal(SIGNED, "--root-signature-append", "CBV(t0)"))

    def test_the_clauses_that_errors_give_mend_them(self):
        declared = ("--add-resource",
                    "Texture2D a; ByteAddressBuffer b; RWTexture2D<float> c[] : register(u0, space3); "
                    "SamplerState d; SamplerState e[2]; cbuffer F { float f; }")
        clauses = re.findall(r"--root-signature-append '(.*?)'", self.refusal(SIGNED, *declared))
        self.assertEqual(len(clauses), 6)
        self.patch(SIGNED, *declared, *(word for clause in clauses for word in ("--root-signature-append", clause)))

    def test_a_misfit_is_passed_on_whole(self):
        for options in (wrap(MOD, "Shift", "SV_Depth"), wrap(KINDS[1], "Helped"), ("--specialize", "Other.x=1"),
                        ("--add-resource", "Texture2D lut", "--specialize", "tint=1,1,1", "--rebind", "t8=t9")):
            self.assertRegex(self.patch(FREE, *options, "--if-present"), r"\A[^\n]*: note: unchanged: [^\n]*\n\Z")
            self.assertEqual(self.read("out.dxil"), FREE.read_bytes())
        for options in (wrap(MOD, "Absent", "SV_Depth"), wrap(KINDS[0], "Intrudes"), wrap(KINDS[0], "Two")):
            self.refusal(FREE, *options, "--if-present")


if __name__ == "__main__":
    unittest.main()
