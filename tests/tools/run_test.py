"""dxil-run on pixel shaders and textures: pictures, names, comparing, threads."""
import re
import shlex
import struct
import unittest

import pictures
from pictures import dds, floats
from support import DATA, FREE, IS_SANITIZED, IS_WINDOWS, ROOT, SIGNED, ToolTest

RUN = DATA / "run"
GRADE = ["--input", "TEXCOORD=uv", "--texture", "bloom=0", "--set", "tint=1,1,1", "--set", "exposure=1"]
PIXELS = [RUN / "pixels.dxil", "--zero", "counts=4", "--input", "texcoord3=uv", "--input", "NUMBER=-7"]
RED_GREEN = pictures.png([bytes([255, 0, 0, 255, 0, 128, 0, 255])], 2, 1)


class RunTest(ToolTest):

    def numbers(self, *arguments):
        lines = self.run_tool("dxil-run", *arguments).text.splitlines()
        return [[round(float(word), 4) for word in line.split(":")[1].split()] for line in lines]

    def refused(self, cause, *arguments, status=1):
        self.assertRegex(self.run_tool("dxil-run", *arguments, status=status).errors, cause)

    def texels(self, entry, count, *arguments):
        return self.numbers(RUN / "texels.dxil", "--entry", entry, "--zero", f"results={16 * count}", "--print",
                            "results=float", *arguments)[0]

    def seen(self, data, *arguments):
        """A picture as a shader would load it."""
        self.write("picture", data)
        return self.numbers(RUN / "texels.dxil", "--entry", "convert", "--zero", "typed=32", "--texture", "t0=picture",
                            "--print", "t0=float", *arguments)[0]

    def test_helpers_serve_their_quad_and_leave_no_trace(self):
        facts, numbers, depth, count = self.numbers(*PIXELS, "--size", "3x1", "--set", "left=1", "--print",
                                                    "SV_Target=float", "--print", "sv_target2=int", "--print",
                                                    "SV_Depth=float", "--print", "u0=uint")
        self.assertEqual(facts, [0, 0, 0, 0, 2, 1, 0.3333, 0.3333, 2, 1, 0.3333, 0.6667])
        self.assertEqual((numbers, depth, count), ([0, 0, -7, 3, -7, 3], [0, 0.5, 0.5], [2]))

    def test_system_values_can_be_given(self):
        self.assertEqual(
            self.numbers(*PIXELS, "--size", "1x2", "--set", "b0+0=0", "--input", "SV_Position=9.5,20.5,0.25", "--input",
                         "SV_IsFrontFace=0", "--print", "SV_Depth=float", "--print", "SV_Target2=int:2"),
            [[20.75, 21.75], [-7, 1]])

    def test_what_is_missing_or_wrong_is_named(self):
        self.refused(r"the input NUMBER0 is not given \(pixel 0,0\)", *PIXELS[:-2], "--set", "left=0")
        self.refused("no buffer is bound to b0", *PIXELS)
        self.refused("no input NORMAL; it has NUMBER0, .*TEXCOORD3", *PIXELS, "--input", "NORMAL=1")
        self.refused("NUMBER0: it holds integers", *PIXELS[:-1], "NUMBER=0.5")
        self.refused("the outputs are SV_Target0, SV_Target2, SV_Depth0", *PIXELS, "--set", "left=0", "--print",
                     "SV_Target1=float")
        self.refused("a pixel shader has no thread groups", *PIXELS, "--dispatch", "2")
        self.refused("at most 1073741824 bytes", *PIXELS, "--size", "16384x16384")
        self.refused("no sampler is bound to s", FREE, *GRADE, "--texture", "scene=1")
        self.refused("names are .*scene", SIGNED, "--texture", "sky=1")
        self.refused("takes t0 for floats, and its format is R8_UINT", SIGNED, *GRADE, "--texture", "t0=1", "--format",
                     "t0=R8_UINT")
        self.refused("step limit.*--max-steps", RUN / "sunset.dxil", "--input", "TEXCOORD=uv", "--max-steps", "50")
        warned = self.run_tool("dxil-run", RUN / "sunset.dxil", "--input", "TEXCOORD=uv", "--texture", "t3=1")
        self.assertIn("warning: t3 is given, but the shader has nothing there", warned.errors)

    def test_bad_usage(self):
        self.refused("t0 is no sampler's register", SIGNED, "--sampler", "t0=point", status=2)
        self.refused("s0 is a sampler's register", SIGNED, "--texture", "s0=1", status=2)
        for arguments in (["--size", "1x2x3"], ["--size", "99999"], ["--input", "A=x"], ["--input", "A=1,2,3,4,5"],
                          ["--seed", "-1"], ["--sampler", "s0=bilinear"], ["--format",
                                                                           "t0=BC1_UNORM"], ["--texture", "t0=1@2xx"],
                          ["--rounds", "2"], ["--texture",
                                              "t0=1,2,3,4,5"], ["--compare", "x", "--print",
                                                                "A=float"], ["--texture", "t0=1", "--zero", "t0=4"]):
            with self.subTest(arguments):
                self.refused("dxil-run", SIGNED, *arguments, status=2)

    def test_loads_and_sizes(self):
        self.write("layers.dds", dds(floats(range(20)), 2, 2, layers=2, mips=2, dxgi=pictures.RG32_FLOAT))
        self.assertEqual(self.texels("load", 2, "--texture", "layers=layers.dds"), [12, 13, 18, 19, 0, 0, 0, 0])
        self.assertEqual(self.texels("sizes", 2, "--texture", "layers=layers.dds", "--texture", "cubes=0@4x4x12"),
                         [1, 1, 2, 2, 4, 4, 2, 1])
        self.refused("TextureCubeArray needs square faces", RUN / "texels.dxil", "--entry", "sizes", "--texture",
                     "layers=0", "--texture", "cubes=0@4x2")

    def test_multisampling(self):
        self.assertEqual(
            self.numbers(RUN / "texels.dxil", "--entry", "multisample", "--zero", "u0=16", "--texture",
                         "samples=5@2x1x1x4", "--texture", "blended=0@2x1x1x2", "--format", "blended=R8_UNORM",
                         "--print", "u0=float", "--print", "blended=float"), [[0.375, -0.125, 4, 5], [0, 0, 0, 1]])

    def test_stores_and_atomics_follow_the_format(self):
        shader = [RUN / "texels.dxil", "--entry"]
        self.run_tool("dxil-run", *shader, "store", "--texture", "volume=0,0,0,0@1x1x2", "--format",
                      "volume=r8g8b8a8_snorm", "--out", "volume=volume.bin")
        self.assertEqual(self.read("volume.bin"), bytes([0, 0, 0, 0, 64, 129, 127, 0]))
        self.assertEqual(
            self.numbers(*shader, "atomics", "--texture", "counts=1@2x1", "--texture", "wide=0", "--print",
                         "counts=uint", "--print", "wide=uint"), [[10, 13], [1, 7]])
        self.write("typed", bytes([1, 2, 3, 4, 0, 0, 0, 0]))
        self.run_tool("dxil-run", *shader, "convert", "--in", "typed=typed", "--format", "typed=B8G8R8A8_UNORM",
                      "--out", "typed=out")
        self.assertEqual(self.read("out"), bytes([1, 2, 3, 4, 2, 1, 4, 3]))

    def test_integer_gathers_arrays_levels_and_feedback(self):
        self.write("words.dds", dds(struct.pack("<4I", 1, 2, 3, 4), 2, 2, dxgi=pictures.R32_UINT))
        self.write("mips.dds", dds(floats([10] * 16 + [20] * 4 + [30]), 4, 4, mips=3, dxgi=pictures.R32_FLOAT))
        sampler = ["--sampler", "filtering=linear"]
        self.assertEqual(self.texels("raw", 2, "--texture", "words=words.dds", *sampler), [3, 4, 2, 1, 2, 2, 2, 2])
        self.assertEqual(
            self.texels("bindless", 4, "--texture", "pictures=1", "--texture", "pictures[1]=2", *sampler)[::4],
            [1, 2, 1, 2])
        self.assertEqual(self.texels("level", 1, "--texture", "pictures=mips.dds", *sampler), [4, 2, 15, 20])
        self.assertEqual(
            self.numbers(RUN / "texels.dxil", "--entry", "record", "--texture", "pictures=mips.dds", *sampler,
                         "--texture", "feedback=255@2x2", "--print", "feedback=uint"), [[255, 1, 255, 255]])

    def test_members_by_name(self):
        settings = [
            "Scene.columns=1,2,3,4,5,6", "rows=1,2,3,4,5,6", "lights[1].color=0,0,7", "Scene.lights[1].kind=-3",
            "lights[1].range=0,0,8,9", "small=0,1.5", "is_on=true", "far=1e3", "Scene.twice=2", "passes[1].mask=0xFF",
            "b2+4=6"
        ]
        shader = [RUN / "members.dxil", "--zero", "results=64"]
        self.assertEqual(
            self.numbers(*shader, "--print", "u0=float", *(word for one in settings for word in ("--set", one))),
            [[3, 4, 3, 4, 7, -3, 8, 9, 1.5, 1, 1000, 2, 255, 6, 0, 0]])
        for setting, cause in {
                "twice=1": "several constant buffers",
                "Scene.near=1": "no member 'near', only columns, rows",
                "lights[2].kind=1": "index below 2",
                "lights[0]=1": "is a struct",
                "small=1": "takes 2 numbers, not 1",
                "mask=0.5": "no value of type uint",
                "b0+65536=1": "at most 65536 bytes",
                "far[0]=1": "no array"
        }.items():
            self.refused(cause, *shader, "--set", setting)

    def test_pictures_are_read(self):
        self.assertEqual(self.seen(RED_GREEN), [1, 0, 0, 1, 0, 0.502, 0, 1])
        self.assertEqual(self.seen(RED_GREEN, "--format", "t0=R8G8B8A8_UNORM_SRGB")[5], 0.2159)
        self.assertEqual(self.seen(RED_GREEN, "--format", "t0=R32_FLOAT"), [1, 0])
        self.assertEqual(self.seen(pictures.png([b"\x00\x42"], 1, 1, bits=16, color_type=0)), [0.001, 0.001, 0.001, 1])
        self.assertEqual(self.seen(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x00\x83"), [4, 2, 0, 1])
        old = pictures.dds_header(1, 1, struct.pack("<7I", 0x40, 0, 24, 0xFF0000, 0xFF00, 0xFF, 0))
        self.assertEqual(self.seen(old + b"\xFF\x00\x33"), [0.2, 0, 1])
        self.assertEqual(self.seen(dds(floats([2.5]), 1, dxgi=pictures.RGBA8_TYPELESS), "--format", "t0=R32_FLOAT"),
                         [2.5])

    def test_bad_pictures_are_named(self):
        runs = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 300\n\x02\x02\x01\x2C\xFF\x01"
        for data, cause in [(b"", "PNG, Radiance HDR or DDS"), (RED_GREEN[:-20], "PNG, Radiance HDR or DDS"),
                            (runs, "cut short"),
                            (b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 1\n\x80\x40\x00\x83", "cut short"),
                            (pictures.png([], 20000, 1), "1 to 16384 texels"),
                            (dds(b"", 16384, 16384), "at most 1073741824 bytes"),
                            (dds(b"12345678", 4, 4, dxgi=pictures.BC1), "format 71 .* compressed"),
                            (dds(b"123", 1), "take 16 bytes"), (dds(b"", 1)[:130], "cut short"),
                            (dds(b"", 2, mips=40), "1 to 2 mips"),
                            (dds(b"1234", 1, dxgi=pictures.RGBA8_TYPELESS), "typeless")]:
            with self.subTest(cause):
                self.write("bad.png", data)
                self.write("out.png", b"old")
                self.refused("(bad.png|scene): .*" + cause, SIGNED, *GRADE, "--texture", "scene=bad.png", "--out",
                             "SV_Target=out.png")
                self.assertEqual(self.read("out.png"), b"old")

    def test_pictures_are_written(self):
        grade = [SIGNED, *GRADE, "--texture", "scene=0.5,2,-1", "--size", "9x2"]
        self.run_tool("dxil-run", *grade, "--out", "SV_Target=a.PNG", "--out", "SV_Target=a.hdr", "--out",
                      "SV_Target=a.dds")
        self.assertEqual(pictures.read_png(self.read("a.PNG")), [bytes([128, 255, 0, 255] * 9)] * 2)
        self.assertEqual(self.seen(self.read("a.hdr")), [0.5, 2, 0, 1] * 18)
        self.assertEqual(self.seen(self.read("a.dds")), [0.5, 2, -1, 1] * 18)
        self.run_tool("dxil-run", *grade, "--format", "SV_Target=R8G8B8A8_UNORM_SRGB", "--out", "SV_Target=b.png")
        self.assertEqual(pictures.read_png(self.read("b.png"))[0][:4], bytes([188, 255, 0, 255]))

    def patch(self, shader, old, new):
        listing = self.run_tool("dxil-dis", shader).text
        self.assertIn(old, listing)
        self.run_tool("dxil-as", "-", "-o", "patched.dxil", stdin=listing.replace(old, new).encode())

    def test_static_samplers_come_from_a_listing_too(self):
        self.run_tool("dxil-dis", SIGNED, "-o", "grade.ll")
        self.assertEqual(self.numbers("grade.ll", *GRADE, "--texture", "scene=0.5", "--print", "SV_Target=float:1"),
                         [[0.5]])

    def test_compare(self):
        sunset = RUN / "sunset.dxil"
        self.assertIn("agree in 16 rounds",
                      self.run_tool("dxil-run", SIGNED, "--compare", DATA / "edits" / "grade-2.dxil").text)
        self.patch(sunset, "1.250000e+00", "0x3FF4001000000000")
        self.assertRegex(
            self.run_tool("dxil-run", sunset, "--compare", "patched.dxil", status=1).text,
            r"differ with --seed 0: SV_Target0\.x at 0,0: [\d.]+ against [\d.]+")
        self.assertIn(
            "agree in 1 round",
            self.run_tool("dxil-run", sunset, "--compare", "patched.dxil", "--tolerance", "1e-3", "--input",
                          "TEXCOORD=uv").text)
        self.patch(PIXELS[0], "i32 undef, i32 undef, i32 1)", "i32 undef, i32 undef, i32 2)")
        self.assertIn("u0 at byte 0", self.run_tool("dxil-run", PIXELS[0], "--compare", "patched.dxil", status=1).text)
        self.patch(PIXELS[0], "fcmp fast olt", "fcmp fast ogt")
        self.assertIn("shader discards it",
                      self.run_tool("dxil-run", PIXELS[0], "--compare", "patched.dxil", status=1).text)
        self.refused("cannot be compared", sunset, "--compare", RUN / "members.dxil")

    def test_a_seed_gives_the_same_inputs_again(self):
        first, again, other = (self.numbers(FREE, "--seed", seed, "--print", "SV_Target=float") for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_threads_change_nothing(self):
        for jobs in (1, 3):
            self.run_tool("dxil-run", RUN / "sunset.dxil", "--size", "61x33", "--input", "TEXCOORD=uv", "-j", jobs,
                          "--out", f"SV_Target={jobs}.dds")
        self.assertEqual(self.read("1.dds"), self.read("3.dds"))

    @unittest.skipIf(IS_WINDOWS, "It needs a pseudo-terminal")
    def test_a_long_run_shows_its_progress(self):
        # The work doubles until it takes long enough on this machine.
        for side in (2**power for power in range(4, 14)):
            status, shown = self.on_terminal("dxil-run", RUN / "sunset.dxil", "--size", f"{side}x{side}", "--input",
                                             "TEXCOORD=uv", "-j1")
            self.assertEqual(status, 0)
            if shown:
                break
        self.assertRegex(shown, rb"^\r\[#*\.*\] \d+/%d.*\r\x1B\[K$" % (side * side // 32))

    @unittest.skipIf(IS_SANITIZED, "It takes long, and the other tests run the same code")
    def test_the_readmes_pictures_come_from_its_commands(self):
        lines = re.search(r"```sh\n([^`]*before\.png[^`]*)```",
                          (ROOT / "README.md").read_text(encoding="utf-8"))[1].splitlines()
        self.write("sunset.dxil", (RUN / "sunset.dxil").read_bytes())
        for line in lines:
            passed = b""
            for tool, *arguments in map(shlex.split, line.split(" | ")):
                if tool == "sed":
                    passed = passed.replace(*(word.encode() for word in arguments[0].split("/")[1:3]))
                else:
                    passed = self.run_tool(tool, *arguments, stdin=passed).stdout
        self.assertNotEqual(self.read("before.png"), self.read("after.png"))
        for name in ("before.png", "after.png"):
            made, shown = (b"".join(pictures.read_png(data))
                           for data in (self.read(name), (ROOT / "docs" / name).read_bytes()))
            self.assertEqual(len(made), len(shown))
            self.assertLessEqual(max(abs(one - other) for one, other in zip(made, shown)), 1)


if __name__ == "__main__":
    unittest.main()
