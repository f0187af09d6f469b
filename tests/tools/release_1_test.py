"""The flags and pass names of release 1. Every later release takes them all."""
import re
import unittest

from support import FREE, ToolTest

COMMON = "-h --help -o --output -j --jobs --ext --limit"
SAVING = "--verbatim --bitcode --header"
FLAGS = {
    "dxil-dis": "--version --plain --cfg --records",
    "dxil-as": f"--version {SAVING}",
    "dxil-opt": f"--version -S {SAVING} --passes --list-passes --print-after --verify-each --time-passes"
                " --validator-version --rebind --remove-unused-resources",
    "dxil-run": "--version --dispatch --in --zero --counter --out --print --wave-size --max-steps"
                " --undefined-is-zero --entry",
    "dxil-container info": "--json",
    "dxil-container extract": "",
    "dxil-container set": "",
    "dxil-container remove": "",
    "dxil-container strip": "--debug --reflection --root-signature --private",
    "dxil-container sign": "",
    "dxil-container verify": "",
}
PASSES = """
    legalize legalize-code downgrade lower optimize expand-intrinsics split-aggregates scalarize scalarize-all
    narrow-lane-indices eliminate-freeze legalize-integers split-packed-i64 downgrade-operations eliminate-undef
    eliminate-unreachable eliminate-bitcasts simplify remove-dead-code split-memory-accesses expand-local-atomics
    legalize-memory resolve-pointers expand-memory-intrinsics flatten-arrays scalarize-storage legalize-byte-geps
    widen-memory narrow-gep-indices type-pointers set-dxil-layout legalize-lifetimes inline promote-allocas
    eliminate-common-subexpressions simplify-branches finalize-linkage remove-dead-globals downgrade-attributes
    downgrade-metadata downgrade-debug-info strip-debug check-legality lower-entry lower-hints
    separate-resource-choices lower-resources lower-intrinsics merge-buffer-accesses finish-lowering
""".split()


class Release1(ToolTest):
    def test_flags(self):
        for command, flags in FLAGS.items():
            declared = re.findall(r"(?m)^  (-[-\w,]+)", self.run_tool(*command.split(), "--help").text)
            self.assertEqual(set(f"{COMMON} {flags}".split()) - set(",".join(declared).split(",")), set(), command)

    def test_pass_names(self):
        listed = self.run_tool("dxil-opt", "--list-passes").text.splitlines()
        for name in PASSES:
            self.assertTrue(any(line.startswith(name) for line in listed), name)
            self.run_tool("dxil-opt", "--print-after", name, FREE, "-o", "same.dxil")
        self.run_tool("dxil-opt", "--print-after", "no-such-pass", FREE, "-o", "same.dxil", status=2)


if __name__ == "__main__":
    unittest.main()
