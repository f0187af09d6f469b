"""dxil-val as a tool, and what saving repairs, refuses and excuses. rules_test.py has a case for each rule."""
import json
import re
import struct
import unittest

from rules_test import LIBRARY, Case, parts_of
from support import DATA, FREE, ROOT, SIGNED, ToolTest

PAST_THE_END = "%dx.types.Handle %4, i32 0)", "%dx.types.Handle %4, i32 7)"
HARMLESS = "  ret void", "  %extra = add i32 1, 2\n  ret void"
RULE = "Instr.CBufferOutOfBound"


class ValidationTest(ToolTest):
    def write_edited(self, shader, *edits, name="text.ll"):
        text = self.run_tool("dxil-dis", shader).text
        for old, new in edits:
            self.assertIn(old, text)
            text = text.replace(old, new, 1)
        self.write(name, text.encode())
        return text

    def write_case(self, text):
        self.write("text.ll", Case("inline", list(enumerate(text.splitlines(), 1))).text().encode())

    def write_faulty_shader(self):
        self.write_edited(FREE, PAST_THE_END)
        self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "shipped.dxil")

    def assemble(self, *arguments):
        """What dxil-as said, and the listing of its result, which must be valid."""
        said = self.run_tool("dxil-as", "text.ll", "-o", "out.dxil", *arguments).errors
        self.assertEqual(self.run_tool("dxil-val", "--strict", "out.dxil").errors, "")
        self.validate("out.dxil")
        return said, self.run_tool("dxil-dis", "out.dxil").text


class Tool(ValidationTest):
    def test_takes_every_kind_of_input(self):
        for path in [SIGNED, DATA / "edits/grade-1.ll", DATA / "containers/root_signature_alone.dxil",
                     *(DATA / "forms" / name for name in ("bare.bc", "program.part", "full.pdb", "header.h"))]:
            with self.subTest(path.name):
                self.assertEqual(self.run_tool("dxil-val", path).text, f"{path}: valid\n")

    def test_takes_both_orders_of_signature_records(self):
        self.run_tool("dxil-val", *(DATA / f"trailers/v1/ties_{system}_order.dxil" for system in ("linux", "windows")))

    def test_names_line_column_and_rule(self):
        text = self.write_edited(FREE, PAST_THE_END)
        line = text[:text.index(PAST_THE_END[1])].count("\n") + 1
        done = self.run_tool("dxil-val", "text.ll", status=1)
        self.assertEqual(done.text, "text.ll: not valid\n")
        self.assertRegex(done.errors, rf"^text\.ll:{line}:3: error: .*byte 112 .* has 16 bytes.* \[{RULE}\]\n$")
        finding, = json.loads(self.run_tool("dxil-val", "--json", "text.ll", status=1).text)["findings"]
        self.assertEqual((finding["rule"], finding["line"], finding["column"]), (RULE, line, 3))

    def test_quotes_the_instruction_of_binary_input(self):
        self.write_faulty_shader()
        self.assertIn(PAST_THE_END[1], self.run_tool("dxil-val", "shipped.dxil", status=1).errors)

    def test_gives_the_hlsl_line(self):
        self.write_edited(DATA / "containers/vertex_debug.dxil", ("(i32 5, i32 0, i32 0,", "(i32 5, i32 9, i32 0,"))
        self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "bad.dxil")
        self.assertRegex(self.run_tool("dxil-val", "bad.dxil", status=1).errors, r"\.hlsl:\d+")

    def test_strict_makes_errors_of_our_own_rules(self):
        self.write_case("; CASE cs_6_0\n  call i32 @dx.op.threadId.i32(i32 93, i32 3)")
        self.assertRegex(self.run_tool("dxil-val", "text.ll").errors, r"warning: .*\[Strict\.EnumValue\]")
        self.run_tool("dxil-val", "--strict", "text.ll", status=1)
        self.run_tool("dxil-as", "text.ll", "-o", "out.dxil", status=1)

    def test_json_has_an_object_even_for_text_that_does_not_parse(self):
        self.write("text.ll", b"define nonsense")
        self.assertFalse(json.loads(self.run_tool("dxil-val", "--json", "text.ll", status=1).text)["is_valid"])

    def test_debug_info_states_its_version(self):
        for edit in (('Info Version", i32 3', 'Info Version", i32 4'), ('i32 2, !"Debug', 'i32 64, !"Debug')):
            self.write_edited(DATA / "containers/vertex_debug.dxil", edit)
            self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "bad.dxil")
            for name in ("text.ll", "bad.dxil"):
                self.assertIn("Debug Info Version", self.run_tool("dxil-val", name, status=1).errors)

    def test_the_pass_gives_the_same_verdict(self):
        self.write_faulty_shader()
        self.run_tool("dxil-opt", "--passes=validate", FREE, "-o", "out.dxil")
        self.assertIn(RULE, self.run_tool("dxil-opt", "--passes=validate", "shipped.dxil", "-o", "no", status=1).errors)

    def test_the_docs_list_the_rules(self):
        listed = [tuple(line.split(maxsplit=1)) for line in self.run_tool("dxil-val", "--list-rules").text.splitlines()]
        page = (ROOT / "docs/rules.md").read_text().replace("\\*", "*")
        self.assertCountEqual(re.findall(r"^\| `(\S+)` \| (.*) \|$", page, re.M), listed)


class ShippedFaults(ValidationTest):
    def test_a_new_fault_is_refused_unless_allowed(self):
        self.write_edited(FREE, PAST_THE_END)
        self.write("out.dxil", b"old")
        self.assertIn(f"--allow {RULE}", self.run_tool("dxil-as", "text.ll", "-o", "out.dxil", status=1).errors)
        self.assertEqual(self.read("out.dxil"), b"old")
        self.assertIn("warning", self.run_tool("dxil-as", "text.ll", "--allow", RULE.lower(), "-o", "out.dxil").errors)
        self.run_tool("dxil-val", "--allow", RULE, "out.dxil")

    def test_only_rules_can_be_allowed_and_not_all(self):
        self.assertIn("no rule named", self.run_tool("dxil-val", "--allow", "Instr.Nothing", FREE, status=2).errors)
        self.assertIn("cannot be", self.run_tool("dxil-val", "--allow", "Bitcode.Valid", FREE, status=2).errors)

    def test_binary_input_keeps_its_fault(self):
        self.write_faulty_shader()
        said = self.run_tool("dxil-opt", "shipped.dxil", "--rebind", "t1=t5", "-o", "out.dxil").errors
        self.assertRegex(said, rf"warning: .*\[{RULE}\]")

    def test_the_original_excuses_one_fault_for_each_that_it_has(self):
        self.write_faulty_shader()
        arguments = "dxil-as", "text.ll", "--parts-from", "shipped.dxil", "-o", "out.dxil"
        self.write_edited("shipped.dxil", HARMLESS)
        self.assertRegex(self.run_tool(*arguments).errors, rf"warning: .*\[{RULE}\]")
        again = f"  %again = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, {PAST_THE_END[1]}\n"
        self.write_edited("shipped.dxil", ("  ret void", again + "  ret void"))
        self.assertEqual(self.run_tool(*arguments, status=1).errors.count("error:"), 1)


class LinkerLibraries(ValidationTest):
    def test_one_is_signed_only_if_it_is_valid(self):
        entry = "ENTRY !{void ()* @main, !\"main\", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}}}"
        self.write_case(f"; CASE lib_6_1 sound\n{entry}")
        self.assertEqual(self.assemble()[0], "")
        self.assertNotEqual(self.read("out.dxil")[4:20], bytes(16))
        self.write_case(f"; CASE lib_6_1 unfinished\n{entry}\n  %narrow = add i8 1, 2")
        self.assertIn("left unsigned", self.run_tool("dxil-as", "text.ll", "-o", "out.dxil").errors)
        self.assertEqual(self.read("out.dxil")[4:20], bytes(16))

    def test_a_strict_fault_stops_the_signature_unless_it_is_allowed(self):
        self.write_case("; CASE lib_6_1 with prefix data\ndefine void @prefixed() prefix i32 1 {\n  ret void\n}")
        self.assertIn("left unsigned", self.run_tool("dxil-as", "text.ll", "-o", "out.dxil").errors)
        self.assertEqual(self.read("out.dxil")[4:20], bytes(16))
        self.run_tool("dxil-as", "text.ll", "--allow", "Strict.Global", "-o", "out.dxil")
        self.assertIn("digest: true", self.run_tool("dxil-container", "verify", "out.dxil").text)

    def test_there_is_none_before_6_1(self):
        self.write_case("; CASE lib_6_0 too early")
        self.assertIn("[Sm.Name]", self.run_tool("dxil-as", "text.ll", "-o", "out.dxil", status=1).errors)


class Repairs(ValidationTest):
    def test_an_empty_root_signature_goes(self):
        for profile in ("cs_6_0", "lib_6_3"):
            self.write_case(f"; CASE {profile} none stated\n!dx.rootSignature = !{{}}")
            self.assertNotIn("rootSignature", self.assemble()[1])

    def test_dxil_version(self):
        self.write_edited(FREE, ('!"ps", i32 6, i32 0', '!"ps", i32 6, i32 2'))
        self.assertIn("DXIL version from 1.0 to 1.2", self.assemble()[0])

    def test_cbuffer_size_and_the_handles_that_state_it(self):
        self.write_edited(DATA / "edits/grade-4.dxil", ("<3 x float>, float }", "<3 x float>, float, <4 x float> }"))
        self.assertIn("{ i32 13, i32 32 }", self.assemble()[1])

    def test_payload_and_attribute_sizes(self):
        self.write_case("; CASE lib_6_3\n%P = type { float, i32, i32 }\n%A = type { float, float }\n"
                        "define void @hit(%P* %p, %A* %a) {\n  ret void\n}\n"
                        'ENTRY !{void (%P*, %A*)* @hit, !"hit", null, null,'
                        " !{i32 8, i32 10, i32 6, i32 4, i32 7, i32 4}}")
        self.assertIn("i32 6, i32 12, i32 7, i32 8", self.assemble()[1])

    def test_counter_flag(self):
        self.write_case("; CASE cs_6_0\n%B = type { i32 }\n"
                        'UAV !{i32 0, %B* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 0, i1 0, i1 0, !{i32 1, i32 4}}\n'
                        "  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)\n"
                        "  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %h, i8 1)")
        self.assertIn("i32 12, i1 false, i1 true, i1 false", self.assemble()[1])

    def test_unused_variables_and_library_resources_go(self):
        self.write_case("; CASE lib_6_3\n%B = type { i32 }\n@spare = external constant %B\n"
                        "@idle = internal global i32 0\n"
                        'SRV !{i32 0, %B* @spare, !"spare", i32 0, i32 0, i32 1, i32 11, i32 0, null}')
        said, listing = self.assemble()
        self.assertEqual(said.count("removed"), 2, said)
        self.assertNotRegex(listing, "@spare|@idle")

    def test_local_root_signature_gets_its_flag(self):
        self.write_edited(LIBRARY, (";| HitGroup", ";| LocalRootSignature added = { CBV(b9) };\n;| HitGroup"))
        self.assertRegex(self.assemble()[1], r"added = \{ Version = 1.1,\n;\| +RootFlags\(LOCAL_ROOT_SIGNATURE\)")

    def test_passes_keep_libraries_valid(self):
        self.write_case("; CASE lib_6_3\ndefine internal void @inner() {\n  ret void\n}\n"
                        "define void @outer() {\n  call void @inner()\n  ret void\n}\n"
                        "!dx.typeAnnotations = !{!0}\n!0 = !{i32 1, void ()* @inner, !1, void ()* @outer, !1}\n"
                        "!1 = !{!{i32 0, !{}, !{}}}")
        self.assemble()
        for passes in ("inline", "optimize"):
            self.run_tool("dxil-opt", f"--passes={passes}", "out.dxil", "-o", "after.dxil")
            self.run_tool("dxil-val", "--strict", "after.dxil")
            self.assertNotIn("@inner", self.run_tool("dxil-dis", "after.dxil").text)

    # Before validator 1.8, a compute shader in a library may have derivatives only in what it calls.
    def test_a_pass_whose_result_is_invalid_is_refused(self):
        done = self.run_tool("dxil-opt", "--passes=inline", DATA / "library/every_stage-2.dxil", "-o", "no", status=1)
        self.assertIn("Sm.IncompatibleStage", done.errors)


class Parts(ValidationTest):
    def set_root_signature(self, text):
        self.write("root.txt", text.encode())
        return self.run_tool("dxil-container", "set", "RTS0", "root.txt", FREE, "-o", "set.dxil").errors

    def test_remove_and_set_warn_of_an_invalid_result(self):
        self.assertIn("PartMissing", self.run_tool("dxil-container", "remove", "PSV0", FREE, "-o", "out.dxil").errors)
        self.assertEqual(self.run_tool("dxil-container", "remove", "STAT", FREE, "-o", "out.dxil").errors, "")
        self.assertIn("not bound", self.set_root_signature("CBV(b0)"))

    def test_root_signature_as_text(self):
        text = "CBV(b0),\nDescriptorTable(SRV(t0, numDescriptors = 2)),\nStaticSampler(s0)\n"
        self.assertEqual(self.set_root_signature(text), "")
        self.validate("set.dxil")
        clean = self.read("set.dxil")
        self.set_root_signature("\ufeff" + text.replace("\n", "\r\n").lower())
        self.assertEqual(self.read("set.dxil"), clean)
        self.assertIn("ends inside its header", self.set_root_signature(""))
        self.write("root.txt", text.replace("\n", "\r").encode())
        done = self.run_tool("dxil-container", "set", "RTS0", "root.txt", FREE, "-o", "no", status=1)
        self.assertIn("CR alone", done.errors)

    def test_root_signature_1_2_is_read_edited_and_valid(self):
        self.set_root_signature("CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 2)),"
                                "StaticSampler(s0, borderColor = 4, flags = UINT_BORDER_COLOR)")
        part = self.run_tool("dxil-container", "extract", "RTS0", "set.dxil").stdout
        self.assertEqual((part[:4], part[-4:]), (b"\3\0\0\0", b"\1\0\0\0"))
        text = self.write_edited("set.dxil", HARMLESS, ("Descriptors = 2", "Descriptors = 3"))
        self.assertIn("root-signature 1.2", text)
        self.run_tool("dxil-as", "text.ll", "-o", "out.dxil")
        self.run_tool("dxil-val", "--strict", "out.dxil")
        self.assertIn("flags = UINT_BORDER_COLOR", self.run_tool("dxil-dis", "out.dxil").text)

    def test_parts_mark_a_uav_that_64_bit_atomics_use(self):
        self.write_case("; CASE cs_6_6\n%B = type { i32 }\n"
                        'UAV !{i32 0, %B* undef, !"b", i32 0, i32 0, i32 1, i32 11, i1 0, i1 0, i1 0, null}\n'
                        "  %b = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217,"
                        " %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)\n"
                        "  %h = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b,"
                        " %dx.types.ResourceProperties { i32 4107, i32 0 })\n"
                        "  call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %h, i32 0, i32 0, i32 undef,"
                        " i32 undef, i64 1)")
        self.assemble()
        self.write_edited("out.dxil", ("!{i32 3, i32 1}", "!{i32 3, i32 0}"))
        self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "bad.dxil")
        self.assertIn("PSV0", self.run_tool("dxil-val", "bad.dxil", status=1).errors)

    def test_a_function_uses_each_resource_that_names_its_variable(self):
        record = 'SAMPLER !{{i32 {0}, %S* @s, !"s{0}", i32 0, i32 {0}, i32 1, i32 0, null}}\n'
        self.write_case("; CASE lib_6_3\n%S = type { i32 }\n@s = external constant %S\n" + record.format(0)
                        + record.format(1) + "  %s = load %S, %S* @s\n"
                        "  call %dx.types.Handle @dx.op.createHandleForLib.S(i32 160, %S %s)")
        self.assemble()
        # An array of two indices, 0 and 1.
        self.assertIn(struct.pack("<3I", 2, 0, 1), dict(parts_of(self.folder / "out.dxil"))["RDAT"])

    def test_the_first_record_of_a_library_makes_no_entry_point(self):
        self.write_case("; CASE cs_6_6\nTAGS i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 16}")
        self.write("text.ll", self.read("text.ll").replace(b'!"cs"', b'!"lib"'))
        said = self.run_tool("dxil-as", "--allow", "Strict.StageState", "text.ll", "-o", "out.dxil").errors
        self.assertIn("goes unseen", said)
        # The least and the greatest wave size.
        self.assertNotIn(bytes([16, 16]), dict(parts_of(self.folder / "out.dxil"))["RDAT"])

    def test_a_weak_operation_is_refused_and_asks_for_no_stage(self):
        parts = []
        for linkage in ("", "extern_weak"):
            self.write_case(f"; CASE lib_6_3\ndeclare {linkage} i32 @dx.op.rayFlags.i32(i32) nounwind readnone\n"
                            "define void @flags() {\n  call i32 @dx.op.rayFlags.i32(i32 144)\n  ret void\n}")
            said = self.run_tool("dxil-as", "--allow", "Strict.Global", "text.ll", "-o", "out.dxil").errors
            self.assertEqual("cannot be weak" in said, bool(linkage))
            parts.append(dict(parts_of(self.folder / "out.dxil"))["RDAT"])
        self.assertNotEqual(*parts)

    def test_masks_of_a_stale_dependency_table_are_not_widened(self):
        self.write_edited(DATA / "containers/geometry.dxil")
        text = self.read("text.ll").decode()
        last_output = re.findall(r'^!\d+ = !\{i32 \d+, !"\w+", i8 .*', text, re.M)[-1]
        moved = re.sub(r"i32 \d+(, i8 \d, \S+)$", r"i32 30\1", last_output)
        self.write("text.ll", text.replace(last_output, moved).encode())
        self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "bad.dxil")
        self.assertIn("what outputs depend on", self.run_tool("dxil-val", "bad.dxil", status=1).errors)
        self.assemble()

    def test_only_four_streams_reach_the_pipeline_state(self):
        parts = []
        for mask in (15, 127):
            self.write_case(f"; CASE gs_6_0\nTAGS i32 1, !{{i32 1, i32 3, i32 {mask}, i32 1, i32 1}}")
            self.assemble()
            parts.append(self.run_tool("dxil-container", "extract", "PSV0", "out.dxil").stdout)
        self.assertEqual(*parts)

    def test_an_element_without_columns_fills_its_row(self):
        self.write_edited(FREE, ("i32 1, i8 4, i32 2, i8 0", "i32 1, i8 0, i32 2, i8 0"))
        self.run_tool("dxil-as", "--verbatim", "text.ll", "-o", "bad.dxil")
        self.assertIn("ISG1", self.run_tool("dxil-val", "bad.dxil", status=1).errors)


if __name__ == "__main__":
    unittest.main()
