// The rules for the module's named metadata: which there is, its versions, and the shape of its records.
#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "passes/support/legal_names.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr std::string_view kProgramMetadata[] = {dxil::kVersionName,
                                                 dxil::kValidatorVersionName,
                                                 dxil::kShaderModelName,
                                                 dxil::kResourcesName,
                                                 dxil::kTypeAnnotationsName,
                                                 dxil::kViewIdStateName,
                                                 dxil::kPayloadAnnotationsName,
                                                 dxil::kEntryPointsName,
                                                 dxil::kTargetTypesName,
                                                 "llvm.ident",
                                                 "llvm.module.flags"};

void CheckProfile(const Subject& subject) {
  const dxil::ShaderModel& model = subject.metadata->shader_model;
  const uint32_t least = model.is_library() ? 1 : dxil::IsMeshLike(model.kind) ? 5 : 0;
  const bool is_offline = model.is_library() && model.minor == dxil::kOfflineLibraryMinor;
  if (model.major != 6 || model.minor < least || (model.minor > dxil::kHighestMinor && !is_offline)) {
    return subject.report.Add(Rule::kSmName, subject.module.Named(dxil::kShaderModelName)[0],
                              "there is no profile {}; this stage has shader models 6.{} to 6.{}",
                              dxil::ProfileName(model), least, dxil::kHighestMinor);
  }
  const dxil::Version stated = subject.metadata->dxil_version;
  const dxil::Version wanted = dxil::DxilVersionOf(model);
  if (stated == wanted) return;
  subject.report.Add(Rule::kSmDxilVersion, subject.module.Named(dxil::kVersionName)[0],
                     "the DXIL version is {}.{}, but {} has {}.{}", stated.major, stated.minor,
                     dxil::ProfileName(model), wanted.major, wanted.minor);
}

void CheckVersion(const Subject& subject, std::string_view name, dxil::Version version) {
  if (version.major == 1 && version.minor <= dxil::kHighestMinor) return;
  subject.report.Add(Rule::kMetaVersionSupported, subject.module.Named(name)[0], "!{} is {}.{}, not from 1.0 to 1.{}",
                     name, version.major, version.minor, dxil::kHighestMinor);
}

void CheckNodeCount(const Subject& subject, std::string_view name, size_t least, size_t most) {
  const absl::Span<const ir::MdId> nodes = subject.module.Named(name);
  if (!subject.module.HasNamed(name) || (nodes.size() >= least && nodes.size() <= most)) return;
  subject.report.Add(Rule::kMetaWellFormed, nodes.empty() ? ir::MdId() : nodes.back(),
                     "!{} has {} nodes, but takes {}{}", name, nodes.size(), least == most ? "" : "at most ", most);
}

bool HasSoundProperties(const ir::Module& module, const dxil::FieldAnnotation& field) {
  if (const ir::Value value = field.resource_properties) {
    if (!value.is_constant() || !module.types.IsStruct(module.constants[value].type)) return false;
    // DXC's validator passes over a struct of any other size.
    if (module.types.members(module.constants[value].type).size() == 2 && !dxil::ReadProperties(module, value))
      return false;
  }
  return std::ranges::all_of(field.bit_fields, [&](const auto& bits) { return HasSoundProperties(module, bits); });
}

void CheckTypeAnnotations(const Subject& subject) {
  const ir::Module& module = subject.module;
  const dxil::TypeAnnotations& annotations = subject.metadata->annotations;
  const absl::Span<const ir::MdId> lists = module.Named(dxil::kTypeAnnotationsName);
  const auto fail = [&](ir::MdId node, std::string_view cause) {
    subject.report.Add(Rule::kMetaWellFormed, node, "malformed !{}: {}", dxil::kTypeAnnotationsName, cause);
  };
  const auto check_field = [&](ir::MdId node, const dxil::FieldAnnotation& field) {
    if (!HasSoundProperties(module, field)) fail(node, "a field's tag 10 takes a %dx.types.ResourceProperties");
  };
  for (const ir::MdId list : annotations.unknown_lists) {
    // Before shader model 6.2, DXC's validator takes any other number for 1.
    const auto operands = module.metadata.operands(list);
    const bool is_tolerated = !subject.AtLeast(2) && operands.size() % 2 == 1 && module.AsUnsigned(operands[0]) &&
                              (operands.size() == 1 || module.metadata.value(operands[1]).is_global());
    subject.report.Add(is_tolerated ? Rule::kStrictEnumValue : Rule::kMetaWellFormed, list,
                       "a list in !{} must start with 0 (structs) or 1 (functions)", dxil::kTypeAnnotationsName);
  }
  for (const ir::MdId list : lists) {
    if (module.metadata.operands(list).size() == 1 && subject.AtLeast(2)) fail(list, "a list is empty; remove it");
  }
  for (const dxil::StructAnnotation& annotation : annotations.structs) {
    for (const dxil::FieldAnnotation& field : annotation.fields) check_field(annotation.node, field);
    if (!module.types.IsStruct(annotation.type)) {
      fail(annotation.node, "it annotates a type that is no struct");
    } else if (!annotation.fields.empty() && annotation.fields.size() != module.types.members(annotation.type).size()) {
      fail(annotation.node, fmt::format("{} has {} fields, but {} are annotated", subject.Spell(annotation.type),
                                        module.types.members(annotation.type).size(), annotation.fields.size()));
    }
  }
  for (const dxil::FunctionAnnotation& annotation : annotations.functions) {
    for (const dxil::ParameterAnnotation& parameter : annotation.parameters) check_field(lists.back(), parameter.field);
    if (!annotation.function) {
      fail(lists.back(), "null stands in place of a function; remove it and its annotation");
    } else if (annotation.parameters.size() != module.types.members(module[annotation.function].value_type).size()) {
      fail(lists.back(), fmt::format("@{} needs one annotation for its result and one for each parameter",
                                     module.NameOf(annotation.function)));
    }
  }
}

void CheckPayloadAnnotations(const Subject& subject) {
  constexpr uint32_t kAccessBits = 0x3333;
  const ir::Module& module = subject.module;
  const absl::Span<const ir::MdId> lists = module.Named(dxil::kPayloadAnnotationsName);
  if (lists.empty()) return;
  if (!subject.AtLeast(6))
    subject.report.Add(Rule::kMetaUnknownTag, lists[0], "payload qualifiers need shader model 6.6");
  for (const ir::MdId list : lists) {
    if (module.AsUnsigned(module.metadata.OperandOrNull(list, 0)) != 0)
      subject.report.Add(Rule::kMetaWellFormed, list, "a list of payload qualifiers must start with 0");
    if (module.metadata.operands(list).size() == 1)
      subject.report.Add(Rule::kStrictEnumValue, list, "a list of payload qualifiers is empty; remove it");
  }
  for (const dxil::PayloadAnnotation& payload : subject.metadata->payload_annotations) {
    const bool has_unknown_bits = std::any_of(payload.fields.begin(), payload.fields.end(),
                                              [](const auto& field) { return (field.access & ~kAccessBits) != 0; });
    if (has_unknown_bits || !module.types.IsStruct(payload.type) ||
        payload.fields.size() != module.types.members(payload.type).size()) {
      const bool is_read_by_dxc = lists.size() > 1 || &payload == subject.metadata->payload_annotations.data();
      subject.report.Add(is_read_by_dxc ? Rule::kMetaWellFormed : Rule::kStrictEnumValue, lists[0],
                         "{} needs one mask within {:#x} for each of its fields", subject.Spell(payload.type),
                         kAccessBits);
    }
  }
}

void CheckEntryFunctions(const Subject& subject) {
  for (const dxil::EntryPoint& entry : subject.metadata->entry_points) {
    const bool is_primary = &entry == &subject.metadata->primary();
    if (entry.group_shared_limit && !subject.AtLeast(10))
      subject.report.Add(Rule::kMetaUnknownTag, entry, "has a groupshared limit, which needs shader model 6.10");
    if (entry.hull && !entry.hull->patch_constant_function)
      subject.report.Add(Rule::kMetaWellFormed, entry, "names no patch constant function");
    if (entry.function && subject.is_library() && subject.RoleOf(entry.function).entry != &entry) {
      subject.report.Add(
          Rule::kStrictStageState, entry, "goes unseen, since {}",
          is_primary ? "a library's first record is for the library itself" : "a later one has the same function");
    }
    if (entry.function || (is_primary && subject.is_library())) continue;
    subject.report.Add(is_primary ? Rule::kMetaEntryFunction : Rule::kStrictStageState, entry,
                       "has no function with a body");
  }
}

void CheckNames(const Subject& subject) {
  const auto check = [&](const Place& place, std::string_view name) {
    if (name.find('\0') != std::string_view::npos)
      subject.report.Add(Rule::kStrictName, place, "has a name with a zero byte, at which the parts cut it off");
  };
  for (const dxil::EntryPoint& entry : subject.metadata->entry_points) {
    const auto check_id = [&](const std::optional<dxil::NodeId>& id) {
      if (id) check(entry, id->name);
    };
    check(entry, entry.name);
    check_id(entry.node_state.id);
    check_id(entry.node_state.share_input_of);
    for (const dxil::NodeIo& output : entry.node_state.outputs) check_id(output.output_id);
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      for (const dxil::SignatureElement& element : entry.signatures.Of(kind)) check({kind, element}, element.name);
    }
  }
  for (const dxil::ResourceClass kind : dxil::kResourceClasses) {
    for (const dxil::Resource& resource : subject.metadata->resources.Of(kind)) check(resource, resource.name);
  }
}

}  // namespace

void CheckNamedMetadata(const Subject& subject) {
  const ir::Module& module = subject.module;
  for (const ir::NamedMetadata& named : module.named_metadata) {
    const std::string_view name = module.strings[named.name];
    const bool is_known = subject.is_finished
                              ? std::count(std::begin(kProgramMetadata), std::end(kProgramMetadata), name) != 0
                              : IsDxilNamedMetadata(name);
    if (is_known) continue;
    subject.report.Add(Rule::kMetaKnown, named.operands.empty() ? ir::MdId() : named.operands[0],
                       "a program has no !{} metadata; remove it", name);
  }
  if (subject.is_finished && module.triple != dxil::kTriple)
    subject.report.Add(Rule::kMetaTarget, {}, "the target triple must be {}", dxil::kTriple);
}

// The view merges the two tags and cannot be read if their operands are too few, so this goes by the nodes.
void CheckWaveSizeTags(const Subject& subject) {
  const ir::Module& module = subject.module;
  const bool has_waves = subject.is_library() || subject.target.shader_model.kind == ShaderKind::kCompute;
  for (const ir::MdId entry : module.Named(dxil::kEntryPointsName)) {
    const Slice<ir::MdId> tags =
        module.metadata.operands(module.metadata.OperandOrNull(entry, dxil::kEntryPropertiesOperand));
    if (!subject.Spend(tags.size())) return;
    size_t seen = 0;
    for (size_t index = 0; index + 1 < tags.size(); index += 2) {
      const bool is_range = module.AsUnsigned(tags[index]) == dxil::kWaveSizeRangeTag;
      if (!is_range && (module.AsUnsigned(tags[index]) != dxil::kWaveSizeTag || !has_waves)) continue;
      const size_t count = module.metadata.operands(tags[index + 1]).size();
      const auto fail = [&](Rule rule, std::string_view cause) { subject.report.Add(rule, entry, "{}", cause); };
      if (++seen == 2) fail(Rule::kSmWaveSizeTagDuplicate, "the entry point states its wave size twice");
      if (is_range && count != 3)
        fail(Rule::kSmWaveSizeRangeExpectsThreeParams, "tag 23 takes the least, greatest and preferred wave size");
      if (is_range && !subject.AtLeast(8))
        fail(Rule::kSmWaveSizeRangeNeedsSM68Plus, "tag 23 needs shader model 6.8; before that, tag 11 gives one size");
      if (!is_range && count != 1) fail(Rule::kSmWaveSizeExpectsOneParam, "tag 11 takes one wave size");
      if (!is_range && (!subject.AtLeast(6) || subject.AtLeast(8)))
        fail(Rule::kSmWaveSizeNeedsSM66or67, "tag 11 is for shader models 6.6 and 6.7; from 6.8, tag 23 gives a range");
    }
  }
}

void CheckMetadata(const Subject& subject) {
  const dxil::Metadata& metadata = *subject.metadata;
  CheckProfile(subject);
  CheckVersion(subject, dxil::kVersionName, metadata.dxil_version);
  if (metadata.validator_version) CheckVersion(subject, dxil::kValidatorVersionName, *metadata.validator_version);
  for (const std::string_view name :
       {dxil::kVersionName, dxil::kValidatorVersionName, dxil::kShaderModelName, dxil::kViewIdStateName}) {
    CheckNodeCount(subject, name, 1, 1);
  }
  CheckNodeCount(subject, dxil::kTypeAnnotationsName, 0, 2);
  if (!subject.is_library()) CheckNodeCount(subject, dxil::kEntryPointsName, 1, 1);
  for (const dxil::Irregularity& irregularity : metadata.irregularities) {
    const Rule rule = irregularity.is_unknown_tag ? Rule::kMetaUnknownTag : Rule::kMetaWellFormed;
    subject.report.Add(irregularity.is_in_later_payload ? Rule::kStrictEnumValue : rule, irregularity.node, "{}",
                       irregularity.cause);
  }
  CheckTypeAnnotations(subject);
  CheckPayloadAnnotations(subject);
  CheckEntryFunctions(subject);
  CheckNames(subject);
}

}  // namespace dxilkit::passes
