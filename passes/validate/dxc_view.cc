#include "passes/validate/dxc_view.h"

#include <algorithm>

#include "passes/validate/subject.h"

namespace dxilkit::passes {
namespace {

class DxcView {
 public:
  DxcView(const ir::Module& module, const dxil::Metadata& stated, Report& report)
      : module_(module), stated_(stated), report_(report) {}

  std::optional<dxil::Metadata> Load() && {
    for (size_t entry = 0; entry < stated_.entry_points.size(); ++entry) {
      LoadEarlyDepth(entry);
      LoadPackedTypes(entry);
    }
    LoadTextureBuffers();
    LoadResourceTable();
    return std::move(seen_);
  }

 private:
  dxil::Metadata& Seen() { return seen_ ? *seen_ : seen_.emplace(stated_); }

  // The flag goes to the first byte of whatever state the stage has.
  void LoadEarlyDepth(size_t index) {
    const dxil::EntryPoint& entry = stated_.entry_points[index];
    const bool has_other_state = entry.hull || entry.domain || entry.geometry || entry.mesh || entry.amplification ||
                                 (entry.ray_payload_size && dxil::IsRaytracing(stated_.StageOf(entry)));
    if ((entry.shader_flags & MaskOf(dxil::ShaderFlag::kForceEarlyDepthStencil)) == 0 || !has_other_state) return;
    report_.Add(Rule::kStrictStageState, entry, "has the flag for early depth, 8, but is no pixel shader");
    const auto overwrite = []<typename Word>(Word& word) { word = static_cast<Word>((Number(word) & ~0xFFU) | 1); };
    dxil::EntryPoint& seen = Seen().entry_points[index];
    if (seen.ray_payload_size) overwrite(*seen.ray_payload_size);
    if (seen.domain) overwrite(seen.domain->domain);
    if (seen.geometry) overwrite(seen.geometry->input_primitive);
    if (seen.mesh) overwrite(seen.mesh->max_vertex_count);
    if (seen.amplification) overwrite(seen.amplification->payload_size);
  }

  void LoadPackedTypes(size_t entry) {
    using enum dxil::ComponentType;
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      const dxil::Signature& signature = stated_.entry_points[entry].signatures.Of(kind);
      for (size_t index = 0; index < signature.size(); ++index) {
        if (signature[index].type != kPackedS8x32 && signature[index].type != kPackedU8x32) continue;
        report_.Add(Rule::kStrictEnumValue, {kind, signature[index]}, "has a packed type; make it 5 (uint)");
        Seen().entry_points[entry].signatures.Of(kind)[index].type = kU32;
      }
    }
  }

  void LoadTextureBuffers() {
    const auto marks_it = [&](const dxil::UnknownTag& pair) {
      return pair.tag == 0 && module_.AsUnsigned(pair.value).value_or(0) != 0;
    };
    const std::vector<dxil::Resource>& buffers = stated_.resources.Of(dxil::ResourceClass::kCBuffer);
    for (size_t index = 0; index < buffers.size(); ++index) {
      if (std::ranges::none_of(buffers[index].unknown_tags, marks_it)) continue;
      report_.Add(Rule::kStrictEnumValue, buffers[index], "is marked as a tbuffer by tag 0, but a tbuffer is an SRV");
      Seen().resources.Of(dxil::ResourceClass::kCBuffer)[index].kind = dxil::ResourceKind::kTBuffer;
    }
  }

  // It is found only through the entry point.
  void LoadResourceTable() {
    const dxil::EntryPoint& entry = stated_.primary();
    if (stated_.resources.empty() || module_.metadata.OperandOrNull(entry.node, dxil::kEntryResourcesOperand)) return;
    report_.Add(Rule::kStrictResourceTable, entry, "does not name the resource table, so it goes unseen");
    Seen().resources = {};
  }

  const ir::Module& module_;
  const dxil::Metadata& stated_;
  Report& report_;
  std::optional<dxil::Metadata> seen_;
};

}  // namespace

std::optional<dxil::Metadata> AsDxcLoadsIt(const ir::Module& module, const dxil::Metadata& stated, Report& report) {
  return DxcView(module, stated, report).Load();
}

}  // namespace dxilkit::passes
