// The section that says which outputs depend on which inputs and on the view id.
#include <fmt/format.h>

#include <utility>
#include <vector>

#include "container/text/listing/sections.h"
#include "ir/dxil/metadata/view_id.h"
#include "ir/support/join.h"

namespace dxilkit::container {
namespace {

using dxil::ShaderKind;

struct NamedOutputs {
  std::string name;
  const dxil::Dependencies* dependencies;
};

// "1, 2, 5": those below `count` that `holds` is true of.
template <typename Predicate>
std::string ListWhere(size_t count, Predicate holds) {
  std::vector<size_t> list;
  for (size_t i = 0; i < count; ++i) {
    if (holds(i)) list.push_back(i);
  }
  return Join(list, ", ");
}

std::vector<NamedOutputs> OutputsOf(const dxil::ViewIdState& state, ShaderKind stage) {
  std::vector<NamedOutputs> outputs;
  if (stage != ShaderKind::kGeometry) outputs.push_back({"Outputs", state.outputs.data()});
  for (size_t i = 0; i < state.outputs.size() && stage == ShaderKind::kGeometry; ++i) {
    if (state.outputs[i].scalar_count != 0)
      outputs.push_back({fmt::format("Outputs for Stream {}", i), &state.outputs[i]});
  }
  if (stage == ShaderKind::kHull) outputs.push_back({"PCOutputs", &state.patch_or_primitive});
  if (stage == ShaderKind::kMesh) outputs.push_back({"Primitive Outputs", &state.patch_or_primitive});
  return outputs;
}

void WriteCounts(const dxil::ViewIdState& state, ShaderKind stage, CommentWriter& writer) {
  const auto count = [&](size_t stream) { return state.outputs[stream].scalar_count; };
  std::string counts = stage == ShaderKind::kGeometry ? fmt::format("outputs per stream: {{ {}, {}, {}, {} }}",
                                                                    count(0), count(1), count(2), count(3))
                                                      : fmt::format("outputs: {}", count(0));
  const uint32_t third = state.patch_or_primitive.scalar_count;
  if (stage == ShaderKind::kHull || stage == ShaderKind::kDomain) counts += fmt::format(", patchconst: {}", third);
  if (stage == ShaderKind::kMesh) counts += fmt::format(", primitive outputs: {}", third);
  writer.Line(" Number of inputs: {}, {}", state.input_count, counts);
}

void WriteContributions(std::string_view inputs, std::string_view outputs, std::span<const dxil::ScalarSet> by_input,
                        CommentWriter& writer) {
  writer.Line(" {} contributing to computation of {}:", inputs, outputs);
  dxil::ScalarSet dependent;
  for (const dxil::ScalarSet& set : by_input) dependent |= set;
  for (size_t output = 0; output < dependent.size(); ++output) {
    if (!dependent[output]) continue;
    writer.Line("   output {} depends on inputs: {{ {} }}", output,
                ListWhere(by_input.size(), [&](size_t input) { return by_input[input][output]; }));
  }
}

}  // namespace

void WriteViewIdState(const dxil::Metadata& metadata, CommentWriter& writer) {
  if (metadata.view_id_state.empty()) return;
  const ShaderKind stage = metadata.shader_model.kind;
  const absl::StatusOr<dxil::ViewIdState> state =
      dxil::DecodeViewIdState(metadata.view_id_state, stage, metadata.HasFlag(dxil::ShaderFlag::kViewID));
  if (!state.ok()) return writer.Fault(dxil::kViewIdStateName, state.status());
  writer.Heading("ViewId state:");
  WriteCounts(*state, stage, writer);
  const std::vector<NamedOutputs> all_outputs = OutputsOf(*state, stage);
  for (const NamedOutputs& outputs : all_outputs) {
    const dxil::ScalarSet& dependent = outputs.dependencies->on_view_id;
    writer.Line(" {} dependent on ViewId: {{ {} }}", outputs.name,
                ListWhere(dependent.size(), [&](size_t output) { return dependent[output]; }));
  }
  for (const NamedOutputs& outputs : all_outputs) {
    WriteContributions("Inputs", outputs.name, outputs.dependencies->on_input, writer);
  }
  if (stage == ShaderKind::kDomain) WriteContributions("PCInputs", "Outputs", state->outputs_on_patch, writer);
  writer.Blank();
}

}  // namespace dxilkit::container
