#include "container/text/annotate/metadata_notes.h"

#include <fmt/format.h>

#include "container/text/annotate/annotator.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/join.h"

namespace dxilkit::container {
namespace {

constexpr int kMaxNoteDepth = 4;
constexpr std::string_view kColumnLetters[] = {"x", "y", "z", "w"};

// The words for a number of this field, as metadata_layout.h names it; empty if it is just a number.
std::string Meaning(std::string_view record, std::string_view field, uint64_t value) {
  using namespace dxil;
  const auto number = static_cast<uint32_t>(std::min<uint64_t>(value, UINT32_MAX));
  if (field == "shader flags") return SpellFlags(kShaderFlagNames, value);
  if (field == "usage mask" || field == "dynamic index mask") return SpellFlags(kColumnLetters, value);
  if (field == "input primitive") return InputPrimitiveName(number);
  if (field == "range size" && number == kUnbounded) return "unbounded";
  const std::pair<std::string_view, std::string_view> words[] = {
      {"resource kind", InfoOf(ResourceKind{number}).name},
      {"element type", InfoOf(ComponentType{number}).hlsl.native},
      {"component type", InfoOf(ComponentType{number}).hlsl.native},
      {"semantic kind", number == 0 ? "arbitrary" : SemanticName(SemanticKind{number})},
      {"shader kind", StageName(ShaderKind{number})},
      {"interpolation mode", number == 0 ? "none" : WordAt(kInterpolations, number)},
      {"sampler kind", WordAt(kSamplerKinds, number)},
      {"feedback type", WordAt(kFeedbackNames, number)},
      {"domain", WordAt(kDomains, number)},
      {"partitioning", WordAt(kPartitionings, number)},
      {"output primitive", WordAt(kOutputPrimitives, number)},
      {"output topology",
       record == "mesh shader state" ? WordAt(kMeshTopologies, number) : WordAt(kTopologies, number)},
      {"launch type", WordAt(kLaunchTypes, number)},
      {"orientation", WordAt(kOrientations, number)}};
  for (const auto& [name, word] : words) {
    if (name == field) return std::string(word);
  }
  return "";
}

}  // namespace

MetadataNotes::MetadataNotes(const ir::Module& module) : module_(module) {
  HashMap<ir::MdId, uint64_t> first_visits;
  dxil::ExplainMetadata(module, [&](const dxil::FieldReading& reading) {
    if (first_visits.try_emplace(reading.node, reading.visit).first->second == reading.visit)
      fields_[reading.node].push_back({reading.record, reading.name, reading.operand});
  });
}

std::string MetadataNotes::Of(ir::MdId node) const {
  const std::string fields = Spell(node, false, 0);
  const auto found = fields_.find(node);
  if (found == fields_.end()) return "";
  const std::string_view record = found->second[0].record;
  return fields.empty() || record == "item of a list" ? fields + std::string(fields.empty() ? record : "")
                                                      : fmt::format("{}: {}", record, fields);
}

std::string MetadataNotes::Spell(ir::MdId node, bool is_nested, int depth) const {
  const auto found = fields_.find(node);
  if (found == fields_.end() || depth == kMaxNoteDepth) return "";
  std::vector<std::string> notes;
  for (const Field& field : found->second) {
    const ir::Value value = module_.metadata.value(field.operand);
    std::string text;
    if (const std::optional<uint64_t> number = module_.AsUnsigned(value)) {
      text = Meaning(field.record, field.name, *number);
      if (module_.TypeOf(value) == ir::kI1) text = *number != 0 ? "yes" : "no";
      if (text.empty()) text = std::to_string(*module_.AsSigned(value));
    } else if (module_.Is(value, ir::ConstantKind::kFloat)) {
      text = DecimalOf(module_.constants[value].bits, module_.types.width(module_.TypeOf(value)));
    } else if (is_nested && field.name != "signature list" && field.name != "entry name" &&
               field.name != "resource table") {
      text = Spell(field.operand, true, depth + 1);
      text = text.empty() ? std::string(module_.AsString(field.operand).value_or("")) : fmt::format("({})", text);
    }
    const bool is_unnamed = field.name == "item of a list" || field.name == "size" || field.name == "value";
    if (!text.empty()) notes.push_back(is_unnamed ? text : fmt::format("{} {}", field.name, text));
  }
  return Join(notes, ", ");
}

}  // namespace dxilkit::container
