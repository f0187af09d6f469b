"""The use of the stack is bounded by max_nesting, and does not grow with anything else in the input."""
import ctypes
import os
import threading
import unittest

from support import CAN_LOAD_LIBRARY

OK, BAD_INPUT, LIMIT_EXCEEDED = 0, 1, 3
# As docs/limits.md states them.
STACK_KIB_BY_NESTING = {128: 128, 1024: 1024}
CHAIN = 10_000
TRIPLE = 'target triple = "dxilv1.0-unknown-shadermodel6.0-compute"\n'


def nest(opening, core, closing, depth):
    return opening * depth + core + closing * depth


def function(body, result="%r"):
    return f"define i32 @f(i32 %x) {{\n{body}\n  ret i32 {result}\n}}\n"


def copied(kind):
    return f"@a = internal global {kind} undef\n@b = internal global {kind} undef\n" + function(
        f"  %v = load {kind}, {kind}* @a\n  store {kind} %v, {kind}* @b\n  %p = bitcast {kind}* @b to i32*\n  %r = load i32, i32* %p")


def nested(depth):
    named = "%t0 = type { i32 }\n" + "".join(f"%t{i + 1} = type {{ %t{i} }}\n" for i in range(depth))
    initializer = "".join(f"%t{i} {{ " for i in range(depth, -1, -1)) + "i32 7" + " }" * (depth + 1)
    return {
        "arrays": copied(nest("[1 x ", "i32", "]", depth)),
        "structs": copied(nest("{ ", "i32", " }", depth)),
        "pointers": f"@a = external global i32{'*' * depth}\n",
        "function types": f"@a = external global {nest('void (', 'i32', ')*', depth // 2)}\n",
        "aggregates": f"{named}@a = internal global {initializer}\n" + function(
            f"  %p = bitcast %t{depth}* @a to i32*\n  %r = load i32, i32* %p"),
        "expressions": "@a = external global i32\n" + function(
            "  %r = add i32 %x, " + nest("udiv (i32 ", "ptrtoint (i32* @a to i32)", ", i32 3)", depth)),
        "inline metadata": f"!n = !{{!0}}\n!0 = {nest('!{', '', '}', depth)}\n",
    }


def chained(length):
    def lines(pattern):
        return "".join(pattern.format(i, i + 1) + "\n" for i in range(length))

    return {
        "metadata": "!n = !{!0}\n" + lines("!{0} = !{{!{1}}}") + f"!{length} = !{{}}\n",
        "pointers to structs": lines("%t{0} = type {{ %t{1}* }}") + f"%t{length} = type {{}}\n@a = external global %t0\n",
        "initializers": lines("@g{0} = global i8* bitcast (i8** @g{1} to i8*)") + f"@g{length} = global i8* null\n",
        "blocks": function("  %c = icmp eq i32 %x, 0\n  br label %b0\n" + lines("b{0}:\n  br i1 %c, label %b{1}, label %end")
                           + f"b{length}:\n  br label %end\nend:", "%x"),
        "uses": function("  %v0 = trunc i32 %x to i8\n" + lines("  %v{1} = mul i8 %v{0}, %v{0}") + f"  %r = zext i8 %v{length} to i32"),
        "addresses": "@p0 = internal global [4 x i32] zeroinitializer\n" + function(
            "  %p0 = getelementptr [4 x i32], [4 x i32]* @p0, i32 0, i32 0\n"
            + lines("  %q{0} = bitcast i32* %p{0} to float*\n  %p{1} = bitcast float* %q{0} to i32*") + f"  %r = load i32, i32* %p{length}"),
        "folds": "@a = external global i32\n" + function(
            "  %v0 = ptrtoint i32* @a to i32\n" + lines("  %v{1} = udiv i32 %v{0}, 3"), f"%v{length}"),
        "calls": lines("define internal i32 @f{0}(i32 %x) {{\n  %r = call i32 @f{1}(i32 %x)\n  ret i32 %r\n}}")
        + f"define internal i32 @f{length}(i32 %x) {{\n  ret i32 %x\n}}\n" + function("  %r = call i32 @f0(i32 %x)"),
    }


@unittest.skipUnless(CAN_LOAD_LIBRARY, "Python cannot load a sanitized or foreign library")
@unittest.skipIf(os.environ.get("DXILKIT_CONFIG", "Release") != "Release", "the stated sizes are those of a release build")
class Stack(unittest.TestCase):
    def setUp(self):
        self.library = ctypes.CDLL(os.environ["DXILKIT_LIBRARY"])
        for name in ("options_create", "assemble", "disassemble", "run_passes", "result_data"):
            getattr(self.library, "dxilkit_" + name).restype = ctypes.c_void_p
        self.library.dxilkit_result_size.restype = ctypes.c_size_t
        self.library.dxilkit_result_message.restype = ctypes.c_char_p

    def call(self, name, data, *arguments, nesting, output):
        """Runs on a thread with the stated stack, so that an overflow ends the test. Gives status, data and message."""
        library = self.library
        options = ctypes.c_void_p(library.dxilkit_options_create())
        self.addCleanup(library.dxilkit_options_destroy, options)
        for option, value in (("max_nesting", nesting), ("output", output), ("verbatim", 1)):
            self.assertEqual(library.dxilkit_options_set(options, option.encode(), str(value).encode()), OK)
        results = []
        entry = getattr(library, "dxilkit_" + name)
        threading.stack_size(STACK_KIB_BY_NESTING[nesting] << 10)
        thread = threading.Thread(target=lambda: results.append(entry(data, ctypes.c_size_t(len(data)), *arguments, options)))
        thread.start()
        thread.join()
        result = ctypes.c_void_p(results[0])
        self.addCleanup(library.dxilkit_result_destroy, result)
        return (library.dxilkit_result_status(result),
                ctypes.string_at(library.dxilkit_result_data(result), library.dxilkit_result_size(result)),
                library.dxilkit_result_message(result).decode())

    def check_fits(self, texts, nesting):
        for name, text in texts.items():
            with self.subTest(name, nesting=nesting):
                status, bitcode, message = self.call("assemble", text.encode(), nesting=nesting, output="bitcode")
                self.assertEqual(status, OK, message)
                status, _, message = self.call("disassemble", bitcode, nesting=nesting, output="text")
                self.assertEqual(status, OK, message)
                # Some of these have no legal form.
                for passes in (b"legalize", b"inline,simplify,remove-dead-code"):
                    status, _, message = self.call("run_passes", (TRIPLE + text).encode(), passes, nesting=nesting, output="text")
                    self.assertIn(status, (OK, BAD_INPUT), message)

    def test_nesting_up_to_the_limit(self):
        for nesting in STACK_KIB_BY_NESTING:
            self.check_fits(nested(nesting - 4), nesting)

    def test_nesting_past_the_limit(self):
        for name, text in nested(CHAIN).items():
            with self.subTest(name):
                status, _, message = self.call("assemble", text.encode(), nesting=128, output="bitcode")
                self.assertEqual(status, LIMIT_EXCEEDED, message)
                self.assertIn("max_nesting", message)

    def test_long_chains(self):
        self.check_fits(chained(CHAIN), 128)


if __name__ == "__main__":
    unittest.main()
