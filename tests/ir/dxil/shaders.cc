#include "tests/ir/dxil/shaders.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <utility>

#include "ir/analysis/verifier.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "passes/validate/validate.h"
#include "tests/support/status.h"

namespace dxilkit::testing {

ir::Module ParseShader(std::string_view text) {
  const auto declare = [](ir::Module& module, ir::GlobalId function) {
    const dxil::OpInfo* info = dxil::FindOpClass(module.NameOf(function));
    if (info != nullptr) module[function].attributes = dxil::OpAttributes(module, *info);
    return info != nullptr;
  };
  absl::StatusOr<ir::Module> module = text::ParseModule(
      text,
      {.file_name = "test.ll", .keep_positions = true, .define_struct = dxil::DxType, .declare_function = declare});
  EXPECT_OK(module);
  if (!module.ok()) return {};
  EXPECT_OK(ir::Verify(*module));
  return *std::move(module);
}

dxil::Metadata ViewOf(const ir::Module& module) {
  absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(module);
  EXPECT_OK(metadata);
  return metadata.ok() ? *std::move(metadata) : dxil::Metadata{.entry_points = {{}}};
}

std::string TextOf(const ir::Module& module) {
  std::string text;
  EXPECT_OK(text::PrintModule(module, {}, text));
  return text;
}

std::string Edited(std::string text, std::string_view from, std::string_view to) {
  const size_t place = text.find(from);
  EXPECT_NE(place, std::string::npos) << from;
  return place == std::string::npos ? text : text.replace(place, from.size(), to);
}

std::string FaultsOf(const ir::Module& module) {
  const absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(module);
  if (dxil::HasMetadata(module) && !metadata.ok()) return ErrorOf(metadata);
  passes::Report report;
  passes::CheckOperations(module, metadata.ok() ? &*metadata : nullptr, report);
  return ErrorOf(ir::Verify(module)) + ErrorOf(report.ToStatus(module));
}

std::string PixelShader(std::string_view body, std::string_view globals) {
  std::string text = fmt::format("target triple = \"dxil-ms-dx\"\n{}\ndefine void @main() {{\nentry:\n", globals);
  for (int column = 0; column < 4; ++column) {
    text += fmt::format("  %a{0} = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 {0}, i32 undef)\n", column);
    text += fmt::format("  %c{0} = fcmp ogt float %a{0}, 0.0\n", column);
  }
  for (size_t store = body.find("OUT("); store != std::string_view::npos; store = body.find("OUT(")) {
    const size_t comma = body.find(',', store);
    text += fmt::format("{}call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 {}, float", body.substr(0, store),
                        body[comma - 1]);
    body.remove_prefix(comma + 1);
  }
  return text.append(body) + R"(
  ret void
}
!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 1}
!1 = !{i32 1, i32 8}
!2 = !{!"ps", i32 6, i32 1}
!3 = !{void ()* @main, !"main", !4, null, null}
!4 = !{!5, !6, null}
!5 = !{!7, !8}
!6 = !{!9}
!7 = !{i32 0, !"A", i8 9, i8 0, !10, i8 2, i32 1, i8 4, i32 0, i8 0, null}
!8 = !{i32 1, !"B", i8 9, i8 0, !11, i8 2, i32 2, i8 1, i32 1, i8 0, null}
!9 = !{i32 0, !"SV_Target", i8 9, i8 16, !10, i8 0, i32 1, i8 4, i32 0, i8 0, null}
!10 = !{i32 0}
!11 = !{i32 0, i32 1}
)";
}

}  // namespace dxilkit::testing
