#include <cstdlib>
#include <memory>
#include <new>

#include "dxilkit.h"
#include "dxilkit_code.h"
#include "dxilkit_run.h"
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

using Values = std::vector<dxilkit_value>;
constexpr dxilkit_value kNoValue{};

// `list` takes an array and its capacity.
template <typename List>
Values Listed(List list) {
  Values values(list(nullptr, 0));
  EXPECT_EQ(list(values.data(), values.size()), values.size());
  return values;
}

TEST_F(CApi, ReadsCode) {
  const std::string bytes = ReadData("reflect/inlined-1.dxil");
  dxilkit_code* const code = dxilkit_code_open(bytes.data(), bytes.size(), nullptr);
  const Values all =
      Listed([&](dxilkit_value* list, size_t room) { return dxilkit_instructions(code, kNoValue, list, room); });
  const dxilkit_value sine = *std::ranges::find(all, std::string_view("Sin"),
                                                [&](dxilkit_value value) { return dxilkit_operation_of(code, value); });
  dxilkit_source places[1];
  EXPECT_EQ(dxilkit_source_of(code, sine, places, 1), 2U);
  EXPECT_STREQ(places[0].function, "Wave");
  dxilkit_use use{};
  ASSERT_EQ(dxilkit_uses_of(code, sine, &use, 1), 1U);
  EXPECT_STREQ(dxilkit_flags_of(code, use.user), "fast");
  EXPECT_TRUE(dxilkit_dominates(code, sine, use.user));
  EXPECT_EQ(dxilkit_type_key(dxilkit_type_of(code, sine)), dxilkit_type_key(dxilkit_float_type(32)));
  dxilkit_value operands[2];
  double number = 0;
  dxilkit_operands(code, use.user, operands, 2);
  EXPECT_TRUE(dxilkit_as_float(code, operands[1], &number));
  EXPECT_EQ(number, 1);
  EXPECT_EQ(Result(dxilkit_code_status(code)).status, DXILKIT_OK);

  dxilkit_erase(code, sine);
  EXPECT_THAT(Result(dxilkit_code_status(code)).message, HasSubstr("cannot be edited"));
  EXPECT_STREQ(dxilkit_spell(code, sine), "");
  dxilkit_code_destroy(code);
  dxilkit_code* const damaged = dxilkit_code_open("DXBC", 4, nullptr);
  EXPECT_EQ(dxilkit_functions(damaged, nullptr, 0), 0U);
  EXPECT_EQ(Result(dxilkit_code_status(damaged)).status, DXILKIT_BAD_INPUT);
  dxilkit_code_destroy(damaged);
  EXPECT_THAT(Result(dxilkit_list_operations()).data, HasSubstr("\"function\": \"dx.op.sample\""));
}

// Adds 3 to the first word of a new UAV. It allocates nothing itself.
bool CountFromC(dxilkit_code* code, void* context) {
  const dxilkit_resource log{.name = "log", .type = "RWByteAddressBuffer", .binding = "u7"};
  dxilkit_value entry{};
  dxilkit_add_resource(code, &log);
  dxilkit_entry_points(code, &entry, 1);
  dxilkit_insert_at_start(code, entry);
  const dxilkit_type i32 = dxilkit_int_type(32);
  const dxilkit_source place{.file = "probe.c", .line = 1};
  dxilkit_set_source(code, &place, 1);
  const dxilkit_value local = dxilkit_add_local(code, i32);
  dxilkit_assign(code, local, dxilkit_int(code, i32, 3));
  const dxilkit_value handle = dxilkit_handle(code, "log", kNoValue, false), zero = dxilkit_zero(code, i32);
  dxilkit_resource_atomic(code, *static_cast<uint32_t*>(context), handle, &zero, 1, dxilkit_read(code, local));
  dxilkit_target target{};
  return dxilkit_target_of(code, handle, &target) && std::string_view(target.binding) == "u7";
}

TEST_F(CApi, EditsAndRuns) {
  uint32_t operation = DXILKIT_ATOMIC_ADD;
  const auto edit = [&] {
    return Result(dxilkit_edit(bytes_.data(), bytes_.size(), CountFromC, &operation, options_));
  };
  Set("root_signature_append", "UAV(u7)");
  const Result edited = edit();
  ASSERT_EQ(edited.status, DXILKIT_OK) << edited.message;

  uint32_t count = 1;
  float texel[] = {0.25F, 0.5F, 1, 1}, colors[2][4] = {};
  dxilkit_memory memories[] = {{.name = "log", .data = &count, .size = sizeof count},
                               {.name = "scene", .data = texel, .size = sizeof texel, .format = 2, .width = 1}};
  dxilkit_output output{"sv_target", colors, sizeof colors};
  const dxilkit_job job{
      .size = {2, 1}, .memories = memories, .memory_count = 2, .outputs = &output, .output_count = 1, .seed = 1};
  const auto run = [&] { return Result(dxilkit_run(edited.data.data(), edited.data.size(), &job, nullptr)); };
  EXPECT_EQ(run().message, "");
  EXPECT_EQ(count, 7U);
  EXPECT_NE(colors[1][0], 0);
  output.size = 4;
  EXPECT_THAT(run().message, HasSubstr("has 32 bytes, not 4"));
  EXPECT_EQ(count, 7U);
  operation = 99;
  EXPECT_EQ(edit().status, DXILKIT_BAD_ARGUMENT);
}

dxilkit_result* BuildFromC(uint32_t scalar) {
  const dxilkit_stage stage{.profile = "ps_6_0", .properties = {.early_depth = true}};
  const dxilkit_element input{.semantic = "X", .scalar = scalar, .columns = 1}, depth{.semantic = "SV_Depth"};
  dxilkit_code* const b = dxilkit_builder_create(&stage, nullptr);
  const dxilkit_value x = dxilkit_load_input(b, dxilkit_add_input(b, &input), 0, kNoValue, kNoValue);
  dxilkit_store_output(b, dxilkit_add_output(b, &depth), 0, x, kNoValue, kNoValue);
  dxilkit_return(b, kNoValue);
  dxilkit_result* const result = dxilkit_builder_finish(b, nullptr);
  dxilkit_code_destroy(b);
  return result;
}

TEST_F(CApi, Builds) {
  const Result built(BuildFromC(DXILKIT_FLOAT));
  const dxilkit_input input{"X", {0.75}};
  float depth = 0;
  const dxilkit_output output{"SV_Depth", &depth, sizeof depth};
  const dxilkit_job job{.inputs = &input, .input_count = 1, .outputs = &output, .output_count = 1};
  EXPECT_EQ(Result(dxilkit_run(built.data.data(), built.data.size(), &job, nullptr)).message, "");
  EXPECT_EQ(depth, 0.75F);
  EXPECT_THAT(Result(BuildFromC(DXILKIT_INT)).message, HasSubstr("another type than the output"));
  EXPECT_EQ(Result(BuildFromC(77)).status, DXILKIT_BAD_ARGUMENT);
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
  ExpectOutOfMemoryIsAnError(1, [] { return BuildFromC(DXILKIT_FLOAT); });
  const std::string free = ReadData("edits/grade-3.dxil");
  uint32_t add = DXILKIT_ATOMIC_ADD;
  ExpectOutOfMemoryIsAnError(7, [&] { return dxilkit_edit(free.data(), free.size(), CountFromC, &add, nullptr); });
  const dxilkit_job job{.seed = 1};
  ExpectOutOfMemoryIsAnError(5, [&] { return dxilkit_run(free.data(), free.size(), &job, nullptr); });
}

}  // namespace
}  // namespace dxilkit
