"""Every rule of validation is broken on purpose, and dxil-val must find just that, at its line.

The cases in tests/validate/*.ll are listings without their boilerplate:

  ; CASE cs_6_0 what it shows    Starts a case. A finding that has no line is expected here.
  ... ; ERROR: Rule, Rule        What is found on this line. `; WARNING: Rule` may follow, or stand alone.
    indented lines               Outside a function, the body of @main up to its last `ret void`.
  SRV !{...}                     A resource record. Likewise UAV, CBUFFER and SAMPLER.
  INPUT !{...}                   A signature element. Likewise OUTPUT, and PATCH for patch constants and primitives.
  TAGS i32 4, !{...}             The first entry point's tags, in place of its stage's defaults. May be empty.
  FLAGS 16                       Its shader flags. Its findings stand at TAGS, or else here.
  ENTRY !{...}                   A whole entry point: in a library a further one, elsewhere in place of the first.

The target, the versions, the profile, and each `void ()` function that a record names are supplied unless the case
states them.
"""
import functools
import json
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path, PureWindowsPath

from support import DATA, FREE, ROOT, SIGNED, ToolTest, command

LAYOUT = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
RESOURCES = ("SRV", "UAV", "CBUFFER", "SAMPLER")
SIGNATURES = ("INPUT", "OUTPUT", "PATCH")
ONE_THREAD = "!{i32 1, i32 1, i32 1}"
DEFAULT_TAGS = {
    "cs": f"i32 4, {ONE_THREAD}",
    "ms": f"i32 9, !{{{ONE_THREAD}, i32 3, i32 1, i32 2, i32 0}}",
    "ds": "i32 2, !{i32 2, i32 3}",
}
# No finding is expected at a line that the case does not state.
SUPPLIED = 0
LIBRARY = DATA / "containers" / "library_subobjects.dxil"


def tuple_of(items):
    return "!{" + ", ".join(items) + "}" if any(item != "null" for item in items) else "null"


class Case:
    """`lines` are pairs of a line's number in its file and its text; the first is the CASE line."""

    def __init__(self, topic, lines):
        self.start, title = lines[0]
        self.name = f"{topic}.ll:{self.start}"
        profile, _, self.title = title.split(";")[1].strip()[len("CASE "):].partition(" ")
        self.stage, self.major, self.minor = profile.split("_")
        self.expected = {
            (number, severity, rule)
            for number, line in lines
            for severity, rules in re.findall(r"; (ERROR|WARNING): ([^;]*)", line)
            for rule in rules.strip().split(", ")
        }
        self.listing = []
        self.records = {key: [] for key in (*RESOURCES, *SIGNATURES, "ENTRY")}
        self.settings = {}
        self.take([(number, line.split(";")[0].rstrip()) for number, line in lines])
        self.add_entry_points()
        self.add_boilerplate()

    def text(self):
        return "".join(line + "\n" for _, line in self.listing)

    def add_node(self, number, node):
        name = f"!{1000 + len(self.listing)}"
        self.listing.append((number, f"{name} = {node}"))
        return name

    def take(self, lines):
        body = []
        in_function = False
        for number, line in lines:
            key, _, rest = line.partition(" ")
            if key in self.records:
                self.records[key].append(self.add_node(number, rest))
            elif key in ("TAGS", "FLAGS"):
                self.settings[key] = (number, rest)
            elif not in_function and (line.startswith(" ") or line.endswith(":")):
                body.append((number, line))
            elif line:
                self.listing.append((number, line))
                in_function = line.endswith("{") or (in_function and line != "}")
        if body:
            self.listing += [(SUPPLIED, "define void @main() {"), *body, (SUPPLIED, "ret void }")]

    def add_entry_points(self):
        table = tuple_of([tuple_of(self.records[key]) for key in RESOURCES])
        if table != "null":
            table = self.add_node(SUPPLIED, table)
            self.listing.append((SUPPLIED, f"!dx.resources = !{{{table}}}"))
        if self.records["ENTRY"] and self.stage != "lib":
            return
        flags_line, flags = self.settings.get("FLAGS", (SUPPLIED, None))
        number, tags = self.settings.get("TAGS", (flags_line, DEFAULT_TAGS.get(self.stage)))
        tags = tuple_of([item for item in (flags and f"i32 0, i64 {flags}", tags) if item])
        function = 'null, !""' if self.stage == "lib" else 'void ()* @main, !"main"'
        signatures = tuple_of([tuple_of(self.records[key]) for key in SIGNATURES])
        self.records["ENTRY"].insert(0, self.add_node(number, tuple_of([function, signatures, table, tags])))

    def add_boilerplate(self):
        stated = self.text()
        head = {"target datalayout": f'"{LAYOUT}"', "target triple": '"dxil-ms-dx"'}
        self.listing[:0] = [(SUPPLIED, f"{key} = {value}") for key, value in head.items() if key not in stated]
        for name in sorted(set(re.findall(r"void \(\)\* (@\w+)", stated))):
            if f"{name}(" not in stated:
                self.listing.append((SUPPLIED, f"define void {name}() {{ ret void }}"))
        for name, node in {
            "!dx.version": f"!{{i32 1, i32 {self.minor}}}",
            "!dx.valver": "!{i32 1, i32 10}",
            "!dx.shaderModel": f'!{{!"{self.stage}", i32 {self.major}, i32 {self.minor}}}',
        }.items():
            if name not in stated:
                node = self.add_node(SUPPLIED, node)
                self.listing.append((SUPPLIED, f"{name} = !{{{node}}}"))
        self.listing.append((SUPPLIED, "!dx.entryPoints = " + tuple_of(self.records["ENTRY"])))

    def place(self, finding):
        number = self.listing[finding["line"] - 1][0] if finding["line"] else self.start
        return number, "ERROR" if finding["is_error"] else "WARNING", finding["rule"]


def read_cases(path):
    lines = list(enumerate(path.read_text().splitlines(), 1))
    starts = [index for index, (_, line) in enumerate(lines) if line.startswith("; CASE ")]
    return [Case(path.stem, lines[start:end]) for start, end in zip(starts, starts[1:] + [None])]


@functools.lru_cache(maxsize=None)
def run_cases():
    """Each case with its verdict, or None if it was not read, and what dxil-val wrote to standard error."""
    cases = [case for path in sorted((ROOT / "tests" / "validate").glob("*.ll")) for case in read_cases(path)]
    by_file = {case.name.replace(".ll:", "-") + ".ll": case for case in cases}
    with tempfile.TemporaryDirectory() as folder:
        for name, case in by_file.items():
            Path(folder, name).write_text(case.text())
        done = subprocess.run([*command("dxil-val"), "--json", "-j1", "."], capture_output=True, cwd=folder,
                              timeout=300)
    verdicts = {}
    rest = done.stdout.decode().strip()
    while rest:
        verdict, end = json.JSONDecoder().raw_decode(rest)
        verdicts[PureWindowsPath(verdict["file"]).name] = verdict
        rest = rest[end:].lstrip()
    return [(case, verdicts.get(name)) for name, case in by_file.items()], done.stderr.decode(errors="replace")


BROKEN_BY_METHODS = set()


def breaks(*rules):
    """Makes a test of a method that writes the file `input`: just these rules must be found in it."""
    BROKEN_BY_METHODS.update(rules)

    def decorate(write_input):
        @functools.wraps(write_input)
        def test(self):
            write_input(self)
            errors = {rule for rule in rules if not rule.startswith(("Strict.", "Suspect."))}
            verdict = json.loads(self.run_tool("dxil-val", "--json", "input", status=1 if errors else 0).text)
            found = {(finding["rule"], finding["is_error"]) for finding in verdict["findings"]}
            self.assertEqual(found, {(rule, rule in errors) for rule in rules}, verdict)
        return test
    return decorate


class Listings(ToolTest):
    def test_each_case_has_just_the_findings_that_it_states(self):
        results, errors = run_cases()
        for case, verdict in results:
            with self.subTest(f"{case.name} {case.title}"):
                self.assertIsNotNone(verdict, errors)
                messages = {case.place(finding): finding["message"] for finding in verdict["findings"]}
                faults = [f"missing: {place}" for place in sorted(case.expected - messages.keys())]
                faults += [f"unexpected: {place} {messages[place]}" for place in messages.keys() - case.expected]
                self.assertFalse(faults, "\n" + "\n".join(faults))
                self.assertEqual(verdict["omitted"], 0, "too many faults of one rule; split the case")
                self.assertEqual(verdict["is_valid"], all(severity != "ERROR" for _, severity, _ in case.expected))

    def test_every_rule_is_broken_somewhere(self):
        listed = {line.split()[0] for line in self.run_tool("dxil-val", "--list-rules").text.splitlines()}
        found = {finding["rule"] for _, verdict in run_cases()[0] if verdict for finding in verdict["findings"]}
        self.assertEqual(found | BROKEN_BY_METHODS, listed)

    # The checks of a function's attributes are paid for by each function that shares them.
    @breaks("Limit.Work")
    def test_widely_shared_attributes(self):
        lines = ["; CASE lib_6_3", "attributes #0 = {" + "".join(f' "a{index}"' for index in range(2100)) + " }"]
        lines += [f"define void @f{index}() #0 {{ ret void }}" for index in range(2100)]
        self.write("input", Case("work", list(enumerate(lines, 1))).text().encode())


def parts_of(path):
    data = path.read_bytes()
    offsets = struct.unpack_from(f"<{word(data, 28)}I", data, 32)
    return [(data[at:at + 4].decode(), bytearray(data[at + 8:at + 8 + word(data, at + 4)])) for at in offsets]


def word(data, offset):
    return struct.unpack_from("<I", data, offset)[0]


class Containers(ToolTest):
    def write_parts(self, parts):
        """Signs them, so that the digest is no second fault."""
        blobs = [code.encode() + struct.pack("<I", len(data)) + data for code, data in parts]
        ends = [32 + 4 * len(blobs)]
        for blob in blobs:
            ends.append(ends[-1] + len(blob))
        header = b"DXBC" + bytes(16) + struct.pack(f"<HHII{len(blobs)}I", 1, 0, ends[-1], len(blobs), *ends[:-1])
        self.write("unsigned", header + b"".join(blobs))
        self.run_tool("dxil-container", "sign", "unsigned", "-o", "input")

    def replace(self, path, code, old, new):
        parts = dict(parts_of(path))
        self.assertIn(old, parts[code])
        parts[code] = parts[code].replace(old, new, 1)
        self.write_parts(parts.items())

    def start_of(self, entry):
        """In bits, within the bitcode of SIGNED."""
        return int(re.search(rf"(\d+) +{entry}", self.run_tool("dxil-dis", "--records", SIGNED).text)[1])

    def flip(self, path, code, offset, bits):
        parts = dict(parts_of(path))
        parts[code][offset] ^= bits
        self.write_parts(parts.items())

    @breaks()
    def test_parts_put_together_unchanged(self):
        self.write_parts(parts_of(SIGNED))

    @breaks("Container.Readable")
    def test_cut_short(self):
        self.write("input", SIGNED.read_bytes()[:100])

    @breaks("Container.PartMatches")
    def test_feature_that_the_code_does_not_need(self):
        self.flip(SIGNED, "SFI0", 0, 1)

    @breaks("Container.PartRepeated")
    def test_part_twice(self):
        parts = parts_of(SIGNED)
        self.write_parts(parts[:1] + parts)

    @breaks("Container.PartMissing")
    def test_no_pipeline_state(self):
        self.write_parts([part for part in parts_of(SIGNED) if part[0] != "PSV0"])

    @breaks("Container.PartInvalid")
    def test_unknown_part(self):
        self.write_parts(parts_of(SIGNED) + [("WHAT", bytes(4))])

    @breaks("Container.RootSignatureIncompatible")
    def test_root_signature_that_binds_nothing(self):
        self.write_parts(parts_of(FREE) + [("RTS0", struct.pack("<6I", 2, 0, 24, 0, 24, 0))])

    @breaks("Container.RootSignatureIncompatible")
    def test_root_signature_with_an_empty_list_past_its_end(self):
        self.write_parts([("RTS0", struct.pack("<6I", 2, 0, 24, 0, 28, 0))])

    @breaks("Container.RootSignatureIncompatible")
    def test_root_signature_that_ends_with_an_empty_table(self):
        self.write_parts([("RTS0", struct.pack("<11I", 2, 1, 24, 0, 44, 0, 0, 0, 36, 0, 44))])

    @breaks("Container.ContentInvalid", "Suspect.Unsigned")
    def test_gap_after_the_last_part(self):
        data = bytearray(SIGNED.read_bytes() + bytes(4))
        struct.pack_into("<16sHHI", data, 4, bytes(16), 1, 0, len(data))
        self.write("input", data)
        self.run_tool("dxil-container", "sign", "input", "-o", "mended")
        self.run_tool("dxil-val", "--strict", "mended")

    @breaks("Container.ContentInvalid")
    def test_program_that_states_more_than_its_part_has(self):
        self.flip(SIGNED, "DXIL", 7, 1)

    def write_shortened_bitcode(self, missing):
        parts = {code: data for code, data in parts_of(SIGNED) if code != "HASH"}
        self.assertEqual(parts["DXIL"][-4:], bytes(4))
        struct.pack_into("<I", parts["DXIL"], 20, word(parts["DXIL"], 20) - missing)
        self.write_parts(parts.items())

    @breaks("Container.ContentInvalid")
    def test_bitcode_that_is_no_whole_words(self):
        self.write_shortened_bitcode(1)

    @breaks("Strict.ProgramHeader")
    def test_bitcode_without_its_last_word_of_zeros(self):
        self.write_shortened_bitcode(4)

    @breaks("Strict.ProgramHeader", "Bitcode.Valid")
    def test_damage_in_bitcode_without_its_last_word(self):
        self.write_shortened_bitcode(4)
        count = self.start_of("NUMENTRY") + 16
        self.flip(self.folder / "input", "DXIL", 24 + count // 8, 1 << count % 8)

    @breaks("Container.ContentMatches")
    def test_other_semantic_in_pipeline_state(self):
        self.replace(SIGNED, "PSV0", b"COLOR", b"SHADE")

    @breaks("Container.ContentInvalid")
    def test_pipeline_state_cut_short(self):
        self.write_parts([(code, data[:-40] if code == "PSV0" else data) for code, data in parts_of(SIGNED)])

    @breaks("Container.UnusedItemInTable")
    def test_stray_string_in_pipeline_state(self):
        parts = dict(parts_of(SIGNED))
        state = parts["PSV0"]
        resources = 4 + word(state, 0)
        strings = resources + 8 + word(state, resources) * word(state, resources + 4)
        size = word(state, strings)
        state[strings:strings + 4 + size] = struct.pack("<I", size + 4) + state[strings + 4:][:size] + b"odd\0"
        self.write_parts(parts.items())

    @breaks("Sm.ProgramVersion")
    def test_other_shader_model_in_header(self):
        self.flip(SIGNED, "DXIL", 0, 1)

    @breaks("Strict.ProgramHeader")
    def test_other_stage_in_header(self):
        self.flip(SIGNED, "DXIL", 2, 1)

    @breaks("Strict.ShaderHash")
    def test_other_hash(self):
        self.flip(SIGNED, "HASH", 4, 1)

    @breaks("Strict.PartReadable")
    def test_reflection_that_is_no_bitcode(self):
        self.replace(SIGNED, "STAT", b"BC\xc0\xde", bytes(4))

    @breaks("Bitcode.Valid")
    def test_program_that_is_no_bitcode(self):
        self.replace(SIGNED, "DXIL", b"BC\xc0\xde", bytes(4))

    def test_damage_that_reading_gets_past(self):
        # The count follows an id, a code and a length; a block's kind its id; its length the next word boundary.
        for bit, bits, cause in [(self.start_of("NUMENTRY") + 16, 1, "another number of types"),
                                 (self.start_of("block METADATA_ATTACHMENT") + 4 + 5, 1, "a block of an unknown kind"),
                                 (self.start_of("block FUNCTION") + 32, 3, "does not end where it states")]:
            with self.subTest(cause):
                self.flip(SIGNED, "DXIL", 24 + bit // 8, bits << bit % 8)
                self.assertIn(cause, self.run_tool("dxil-val", "input", status=1).errors)
                self.run_tool("dxil-dis", "input")

    @breaks("Strict.SubobjectRootSignature")
    def test_local_root_signature_without_its_flag(self):
        parts = dict(parts_of(LIBRARY))
        # The header of a root signature of version 1.1 without parameters or samplers, up to its flags.
        header = struct.pack("<5I", 2, 0, 24, 0, 24)
        parts["RDAT"][parts["RDAT"].index(header + b"\x80") + len(header)] = 0
        self.write_parts(parts.items())

    @breaks("Container.PartMatches")
    def test_subobject_whose_root_signature_has_no_bytes(self):
        parts = dict(parts_of(LIBRARY))
        # A local root signature's record: its kind, name, offset, size and two unused words.
        record = re.search(rb"\x02\0\0\0.{8}\x18\0{11}", parts["RDAT"], re.S)
        parts["RDAT"][record.start() + 12] = 0
        self.write_parts(parts.items())

    @breaks("Strict.Digest")
    def test_other_digest(self):
        data = bytearray(SIGNED.read_bytes())
        data[4] ^= 1
        self.write("input", data)

    @breaks("Suspect.Unsigned")
    def test_no_digest(self):
        self.write("input", (DATA / "containers" / "vertex_unsigned.dxil").read_bytes())


if __name__ == "__main__":
    unittest.main()
