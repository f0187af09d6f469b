#include "tests/ir/interp/test_shader.h"

#include <cstring>

#include "absl/strings/str_replace.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/ops/op_types.h"
#include "ir/support/status.h"
#include "ir/text/parser.h"

namespace dxilkit::testing {
namespace {

constexpr char kFrame[] = R"(target triple = "dxil-ms-dx"
define void @main() {
entry:
  %id = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %raw = call H @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %pairs = call H @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %typed = call H @dx.op.createHandle(i32 57, i8 1, i32 2, i32 2, i1 false)
  %input = call H @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %texture = call H @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %constants = call H @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
$CODE
  ret void
}
$GLOBALS
%Words = type { i32 }
%Floats = type { <2 x float> }
!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 6}
!1 = !{!"cs", i32 6, i32 6}
!2 = !{!{!4, !5}, !{!6, !7, !8}, !{!9}, null}
!3 = !{void ()* @main, !"main", null, !2, !{i32 4, !{$THREADS}$PROPERTIES}}
!4 = !{i32 0, %Words* undef, !"input", i32 0, i32 0, i32 1, i32 11, i32 0, null}
!5 = !{i32 1, %Floats* undef, !"texture", i32 0, i32 1, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
!6 = !{i32 0, %Words* undef, !"raw", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!7 = !{i32 1, %Floats* undef, !"pairs", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !{i32 1, i32 8}}
!8 = !{i32 2, %Floats* undef, !"typed", i32 0, i32 2, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!9 = !{i32 0, %Words* undef, !"constants", i32 0, i32 0, i32 1, i32 32, null}
)";

}  // namespace

absl::StatusOr<ir::Module> ModuleOf(const TestShader& shader) {
  std::string text = absl::StrReplaceAll(kFrame, {{"$CODE", std::string(shader.code)},
                                                  {"$GLOBALS", std::string(shader.globals)},
                                                  {"$THREADS", std::string(shader.threads)},
                                                  {"$PROPERTIES", std::string(shader.properties)}});
  absl::StrReplaceAll({{" H ", " %dx.types.Handle "}}, &text);
  const text::ParseOptions parsing{.file_name = "t.ll",
                                   .keep_positions = true,
                                   .define_struct = dxil::DxType,
                                   .declare_function = [](ir::Module&, ir::GlobalId) { return true; }};
  ASSIGN_OR_RETURN(ir::Module module, text::ParseModule(text, parsing));
  RETURN_IF_ERROR(ir::Verify(module));
  return module;
}

absl::Status Dispatch(const TestShader& shader, Buffers& buffers, const DispatchOptions& options) {
  ASSIGN_OR_RETURN(const ir::Module module, ModuleOf(shader));
  return interp::Dispatch(module, options, buffers);
}

absl::StatusOr<Words> ResultsOf(TestShader shader, size_t thread_count, const DispatchOptions& options,
                                Buffers buffers) {
  const std::string code = std::string(shader.code) + R"(
    %place = shl i32 %id, 2
    call void @dx.op.bufferStore.i32(i32 69, H %raw, i32 %place, i32 undef, i32 %r, i32 undef, i32 undef, i32 undef, i8 1))";
  shader.code = code;
  buffers[Uav(0)].bytes = BytesOf(Words(thread_count));
  RETURN_IF_ERROR(Dispatch(shader, buffers, options));
  return WordsOf(buffers[Uav(0)].bytes);
}

std::string BytesOf(const Words& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

Words WordsOf(std::string_view bytes) {
  Words words(bytes.size() / sizeof(uint32_t));
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(uint32_t));
  return words;
}

}  // namespace dxilkit::testing
