#include "container/reflect/code_hash.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "container/format/bytes.h"
#include "container/format/hash.h"
#include "ir/dxil/edit/strip.h"
#include "ir/text/printer.h"
#include "ir/transform/remap.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kStatedAttachments[] = {"llvm.loop", "dx.precise", "dx.nonuniform", "dx.controlflow.hints"};

ir::AttrListId StatedAttributes(ir::Module& module, ir::AttrListId list) {
  std::vector<ir::Attribute> stated;
  for (const std::string_view key : {"fp32-denorm-mode", "waveops-include-helper-lanes"}) {
    if (const auto attribute = module.FindAttribute(list, ir::kFunctionSlot, key)) stated.push_back(*attribute);
  }
  return module.attributes.WithSet({}, ir::kFunctionSlot, module.attributes.Set(stated, module.strings));
}

void KeepStatedFacts(ir::Module& module, ir::Global& function) {
  function.attributes = StatedAttributes(module, function.attributes);
  function.attachments.clear();
  function.body.EditAttachments([&](ir::Attachment attachment) {
    const bool is_stated = std::ranges::count(kStatedAttachments, module.AttachmentKindName(attachment.kind)) != 0;
    return is_stated ? attachment : ir::Attachment();
  });
  for (const ir::InstId id : function.body.AllInsts()) {
    ir::Inst& inst = function.body[id];
    if (inst.opcode != ir::Opcode::kCall) continue;
    inst.code = static_cast<uint32_t>(ir::TailKind::kNone);
    inst.extra = module.InternCallInfo({module[inst.call_info()].function_type}).index();
  }
}

// What the author chose, and not what follows from the code by the rules of some validator.
dxil::Metadata StatedMetadata(ir::Module& module, const dxil::Metadata& all) {
  using enum dxil::ShaderFlag;
  const bool is_library = all.shader_model.is_library();
  dxil::Metadata stated{.dxil_version = dxil::DxilVersionOf(all.shader_model),
                        .shader_model = all.shader_model,
                        .resources = all.resources,
                        .payload_annotations = all.payload_annotations,
                        .entry_points = all.entry_points};
  for (std::vector<dxil::Resource>& list : stated.resources.lists) {
    for (dxil::Resource& resource : list) {
      resource.atomic64_use = false;
      resource.unknown_tags.clear();
      if (is_library) continue;
      resource.name.clear();
      resource.symbol = module.Undef(module.types.Pointer(ir::kI8));
    }
  }
  for (dxil::EntryPoint& entry : stated.entry_points) {
    entry.shader_flags &= MaskOf(kDisableMathRefactoring) | MaskOf(kForceEarlyDepthStencil) |
                          MaskOf(kAllResourcesBound) | MaskOf(kUseNativeLowPrecision);
    entry.root_signature.reset();
    entry.unknown_tags.clear();
    if (!is_library) entry.name.clear();
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      for (dxil::SignatureElement& element : entry.signatures.Of(kind)) {
        absl::AsciiStrToUpper(&element.name);
        element.usage_mask = element.dynamic_index_mask = 0;
        element.unknown_tags.clear();
      }
    }
  }
  return stated;
}

// A library is linked by the names that it shows, so those stay.
void DropNames(ir::Module& module, bool is_library) {
  for (uint32_t index = 0; index < module.types.size(); ++index) {
    if (module.types[ir::TypeId(index)].is_identified) module.types.SetName(ir::TypeId(index), {});
  }
  for (const std::vector<ir::GlobalId>* list : {&module.variables, &module.functions}) {
    for (const ir::GlobalId id : *list) {
      ir::Global& global = module[id];
      const bool is_shown =
          (global.is_function() && global.is_declaration()) || (is_library && !IsLocal(global.linkage));
      if (!is_shown) module.Rename(id, StringId());
      if (!global.is_function()) continue;
      global.body.ClearInstAndBlockNames();
      for (uint32_t index = 0; index < module.types.parameters(global.value_type).size(); ++index)
        global.body.SetName(ir::Value::Argument(index), {});
    }
  }
}

}  // namespace

ir::Module EssenceOf(const dxil::ShaderModule& shader) {
  ir::Module module = shader.module();
  module.hints = {};
  module.triple = module.data_layout = module.source_filename = "";
  dxil::StripDebugInfo(module);
  if (shader.metadata() != nullptr) dxil::RemoveUnusedVariables(module, *shader.metadata());
  module.named_metadata.clear();
  std::vector<ir::GlobalId> declarations = module.functions;
  std::erase_if(declarations, [&](ir::GlobalId function) { return !module[function].is_declaration(); });
  std::ranges::sort(declarations, {},
                    [&](ir::GlobalId function) { return std::pair(module.NameOf(function), function); });
  module.functions = module.Definitions();
  module.functions.insert(module.functions.end(), declarations.begin(), declarations.end());
  ir::RemoveUnusedGlobals(module, declarations);
  for (const ir::GlobalId function : module.functions) KeepStatedFacts(module, module[function]);
  ir::ReorderAttachmentKinds(module, kStatedAttachments);
  return module;
}

absl::StatusOr<std::string> CodeHashOf(const dxil::ShaderModule& shader, const Limits& limits) {
  RETURN_IF_ERROR(shader.metadata_status());
  ir::Module module = EssenceOf(shader);
  dxil::WriteMetadata(module, StatedMetadata(module, *shader.metadata()), nullptr);
  DropNames(module, shader.metadata()->shader_model.is_library());
  std::string text;
  RETURN_IF_ERROR(text::PrintModule(module, {.limits = limits}, text));
  return ToHex(BytesOf(Md5(text)));
}

}  // namespace dxilkit::container
