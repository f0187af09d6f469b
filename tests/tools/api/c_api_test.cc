#include <cstdlib>
#include <memory>
#include <new>

#include "dxilkit.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace {

// When it reaches 0, one allocation fails. Negative means never.
int64_t allocations_until_failure = -1;

}  // namespace

// Not inlined, so that the compiler does not take `free` here for a mismatch with `new`.
ABSL_ATTRIBUTE_NOINLINE void* operator new(size_t size) {
  void* const memory = allocations_until_failure-- == 0 ? nullptr : std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
ABSL_ATTRIBUTE_NOINLINE void* operator new(size_t size, const std::nothrow_t&) noexcept {
  return std::malloc(size + 1);
}
ABSL_ATTRIBUTE_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
ABSL_ATTRIBUTE_NOINLINE void operator delete(void* memory, size_t) noexcept { std::free(memory); }

namespace dxilkit {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using testing::ReadData;

struct Result {
  explicit Result(dxilkit_result* result)
      : status(dxilkit_result_status(result)),
        data(dxilkit_result_data(result), dxilkit_result_size(result)),
        message(dxilkit_result_message(result)) {
    dxilkit_result_destroy(result);
  }
  dxilkit_status status;
  std::string data;
  std::string message;
};

class CApi : public ::testing::Test {
 protected:
  ~CApi() override { dxilkit_options_destroy(options_); }
  void Set(const char* name, const char* value) { ASSERT_EQ(dxilkit_options_set(options_, name, value), DXILKIT_OK); }
  std::string Json(const std::string& bytes) {
    return Result(dxilkit_reflect(bytes.data(), bytes.size(), nullptr)).data;
  }

  std::string bytes_ = ReadData("edits/grade-1.dxil");
  dxilkit_options* options_ = dxilkit_options_create();
};

TEST_F(CApi, RoundTrips) {
  const Result text(dxilkit_disassemble(bytes_.data(), bytes_.size(), nullptr));
  EXPECT_EQ(Result(dxilkit_assemble(text.data.data(), text.data.size(), nullptr)).data, bytes_);
  Set("plain", "1");
  EXPECT_THAT(ReadData("edits/grade-1.ll"),
              ::testing::StartsWith(Result(dxilkit_disassemble(bytes_.data(), bytes_.size(), options_)).data));
}

TEST_F(CApi, Validates) {
  const auto validate = [&] { return Result(dxilkit_validate(bytes_.data(), bytes_.size(), options_)); };
  EXPECT_EQ(validate().status, DXILKIT_OK);
  bytes_[4] ^= 1;
  EXPECT_EQ(validate().status, DXILKIT_OK);
  Set("strict", "1");
  const Result refused = validate();
  EXPECT_EQ(refused.status, DXILKIT_BAD_INPUT);
  EXPECT_THAT(refused.data, HasSubstr("\"rule\": \"Strict.Digest\""));
  EXPECT_THAT(refused.message, HasSubstr("[Strict.Digest]"));
  Set("allow", "Meta.Known,Strict.Digest");
  EXPECT_EQ(validate().status, DXILKIT_OK);
}

TEST_F(CApi, RunsPasses) {
  const std::string text = "define i32 @f() {\n  %x = freeze i32 poison\n  ret i32 %x\n}\n";
  Set("output", "text");
  EXPECT_THAT(Result(dxilkit_run_passes(text.data(), text.size(), "legalize", options_)).data, HasSubstr("ret i32 0"));
}

TEST_F(CApi, EditsParts) {
  const std::string root = Result(dxilkit_extract_part(bytes_.data(), bytes_.size(), "RTS0", nullptr)).data;
  const std::string without = Result(dxilkit_remove_part(bytes_.data(), bytes_.size(), "RTS0", nullptr)).data;
  EXPECT_THAT(Json(without), Not(HasSubstr("RTS0")));
  EXPECT_EQ(Result(dxilkit_strip(bytes_.data(), bytes_.size(), DXILKIT_STRIP_ROOT_SIGNATURE, nullptr)).data, without);
  EXPECT_EQ(Result(dxilkit_set_part(without.data(), without.size(), "RTS0", root.data(), root.size(), nullptr)).data,
            bytes_);
  EXPECT_THAT(Json(Result(dxilkit_rebind(without.data(), without.size(), "bloom", "t9", nullptr)).data),
              HasSubstr("\"t9\""));

  const std::string unsigned_bytes = std::string(bytes_).replace(4, 16, 16, '\0');
  EXPECT_EQ(Result(dxilkit_sign(unsigned_bytes.data(), unsigned_bytes.size(), nullptr)).data, bytes_);
}

TEST_F(CApi, TellsFailuresApart) {
  Set("file_name", "cut.dxil");
  const Result cut(dxilkit_disassemble(bytes_.data(), 100, options_));
  EXPECT_EQ(cut.status, DXILKIT_BAD_INPUT);
  EXPECT_THAT(cut.message, HasSubstr("cut.dxil: error: "));
  EXPECT_EQ(cut.data, "");
  EXPECT_EQ(Result(dxilkit_disassemble(nullptr, 0, nullptr)).status, DXILKIT_BAD_INPUT);
  EXPECT_EQ(Result(dxilkit_disassemble(nullptr, 4, nullptr)).status, DXILKIT_BAD_ARGUMENT);
  EXPECT_EQ(Result(dxilkit_run_passes(bytes_.data(), bytes_.size(), nullptr, nullptr)).status, DXILKIT_BAD_ARGUMENT);
  EXPECT_EQ(dxilkit_options_set(options_, "max_nesting", "-1"), DXILKIT_BAD_ARGUMENT);
  EXPECT_EQ(dxilkit_options_set(options_, "colour", "1"), DXILKIT_BAD_ARGUMENT);
  Set("max_printed_bytes", "100");
  EXPECT_EQ(Result(dxilkit_disassemble(bytes_.data(), bytes_.size(), options_)).status, DXILKIT_LIMIT_EXCEEDED);
}

TEST_F(CApi, PatchesAndCompares) {
  const auto patch = [&] { return Result(dxilkit_patch(bytes_.data(), bytes_.size(), options_)); };
  const auto changes = [&](const std::string& other) {
    return Result(dxilkit_diff(bytes_.data(), bytes_.size(), other.data(), other.size(), nullptr)).data;
  };
  const std::string library = ReadData("patch/mod-1.dxil");
  EXPECT_EQ(Result(dxilkit_options_add_library(options_, "DXBC", 4)).status, DXILKIT_BAD_INPUT);
  ASSERT_EQ(Result(dxilkit_options_add_library(options_, library.data(), library.size())).status, DXILKIT_OK);
  Set("wrap_output", "SV_Target0=Shift");
  EXPECT_THAT(patch().message, HasSubstr("CBV(b13, space=50)"));
  Set("root_signature_append", "CBV(b13, space=50), UAV(u1)");
  Set("add_resource", "RWByteAddressBuffer log : register(u1)");
  Set("specialize", "Mod.peak=3");
  const Result patched = patch();
  ASSERT_EQ(patched.status, DXILKIT_OK) << patched.message;
  EXPECT_THAT(changes(patched.data), ::testing::AllOf(HasSubstr("3.000000e+00"), HasSubstr("+u1 UAV")));
  EXPECT_EQ(changes(bytes_), "");
  Set("annotate", "1");
  EXPECT_THAT(Result(dxilkit_disassemble(bytes_.data(), bytes_.size(), options_)).data, HasSubstr("; Grade.tint.x"));
  Set("rebind", "absent=t9");
  EXPECT_EQ(patch().status, DXILKIT_NOT_PRESENT);
}

// Fails the first allocation of a call, then the second and so on; `stride` skips some, to keep the test quick.
template <typename Call>
void ExpectOutOfMemoryIsAnError(int64_t stride, Call call) {
  for (int64_t allowed = 0;; allowed += stride) {
    allocations_until_failure = allowed;
    dxilkit_result* const made = call();
    const bool has_failed = std::exchange(allocations_until_failure, -1) < 0;
    ASSERT_EQ(Result(made).status, has_failed ? DXILKIT_OUT_OF_MEMORY : DXILKIT_OK) << "allocation " << allowed;
    if (!has_failed) return;
  }
}

TEST_F(CApi, OutOfMemoryIsAnError) {
  const std::string listing = ReadData("edits/grade-1.ll");
  const std::string modern =
      "define i32 @f(i32 %a) {\n  %v = bitcast i32 %a to <4 x i8>\n  %w = add <4 x i8> %v, %v\n"
      "  %x = bitcast <4 x i8> %w to i32\n  ret i32 %x\n}\n";
  Set("output", "text");
  ExpectOutOfMemoryIsAnError(3, [&] { return dxilkit_disassemble(bytes_.data(), bytes_.size(), nullptr); });
  ExpectOutOfMemoryIsAnError(7, [&] { return dxilkit_assemble(listing.data(), listing.size(), nullptr); });
  ExpectOutOfMemoryIsAnError(1, [&] { return dxilkit_run_passes(modern.data(), modern.size(), "legalize", options_); });
}

}  // namespace
}  // namespace dxilkit
