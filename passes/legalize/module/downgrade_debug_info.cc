// Modern debug info becomes LLVM 3.7's. There a function and a variable do not point to their description: it points
// to them, and the compile unit lists it.
#include <algorithm>
#include <map>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/dwarf.h"
#include "ir/dxil/edit/strip.h"
#include "ir/transform/remap.h"
#include "passes/legalize/module/debug_calls.h"
#include "passes/legalize/module/passes.h"

namespace dxilkit::passes {
namespace {

namespace dwarf = ir::dwarf;
using ir::FieldType;
using ir::MdId;
using ir::MdKind;

constexpr uint64_t kTagMember = 0x0d;
constexpr uint64_t kTagTypedef = 0x16;
constexpr uint64_t kTagVariable = 0x34;
constexpr uint64_t kEncodingUnsigned = 0x07;
constexpr uint64_t kLineTablesOnly = 2;

bool IsModern(const ir::MetadataPool& metadata, MdId node) {
  return ir::IsModernNode(metadata.kind(node), metadata.operands(node).size(), metadata.integers(node).size());
}

bool IsModernName(dwarf::Group group, uint64_t value) {
  const dwarf::Name* name = dwarf::Find(group, value);
  return name != nullptr && name->is_modern;
}

uint64_t LegacyInteger(MdKind kind, FieldType type, uint64_t value) {
  switch (type) {
    case FieldType::kFlags:
      return value & dwarf::kLegacyFlagsMask;
    case FieldType::kLanguage:
      return IsModernName(dwarf::Group::kLanguage, value) ? dwarf::kLanguageCPlusPlus : value;
    case FieldType::kEncoding:
      return IsModernName(dwarf::Group::kEncoding, value) ? kEncodingUnsigned : value;
    case FieldType::kEmissionKind:
      return std::min(value, kLineTablesOnly);
    case FieldType::kTag:
      if (kind != MdKind::kDerivedType) return value;
      // A static member; and qualifiers such as _Atomic, which then read as the type that they qualify.
      return value == kTagVariable ? kTagMember : IsModernName(dwarf::Group::kTag, value) ? kTagTypedef : value;
    default:
      return value;
  }
}

class DebugDowngrader {
 public:
  explicit DebugDowngrader(ir::Module& module) : module_(module), metadata_(module.metadata) {}

  absl::Status Run() {
    DowngradeDebugCalls(module_);
    AddRoots();
    while (!pending_.empty()) {
      const MdId node = pending_.back();
      pending_.pop_back();
      RETURN_IF_ERROR(Downgrade(node));
      for (const MdId operand : metadata_.operands(node)) Add(operand);
    }
    for (auto& [unit, subprograms] : subprograms_of_unit_) {
      const Slice<MdId> listed = metadata_.operands(Field(unit, "subprograms"));
      subprograms.insert(subprograms.end(), listed.begin(), listed.end());
      std::sort(subprograms.begin(), subprograms.end());
      subprograms.erase(std::unique(subprograms.begin(), subprograms.end()), subprograms.end());
      SetField(unit, "subprograms", metadata_.Tuple(subprograms));
    }
    ir::MergeEqualMetadata(module_);
    return absl::OkStatus();
  }

 private:
  MdId Field(MdId node, std::string_view key) const {
    const ir::DebugField* field = node ? ir::FindDebugField(metadata_.kind(node), key) : nullptr;
    return field != nullptr ? metadata_.OperandOrNull(node, field->index) : MdId();
  }
  void SetField(MdId node, std::string_view key, MdId value) {
    metadata_.SetOperand(node, ir::FindDebugField(metadata_.kind(node), key)->index, value);
  }

  void Add(MdId node) {
    if (!metadata_.IsNode(node) || is_seen_.Get(node) != 0) return;
    is_seen_.Set(node, 1);
    pending_.push_back(node);
  }

  void AddRoots() {
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      for (const MdId node : named.operands) Add(node);
    }
    for (const auto* list : {&module_.variables, &module_.functions}) {
      for (const ir::GlobalId id : *list) AddGlobal(id);
    }
  }

  void AddGlobal(ir::GlobalId id) {
    ir::Global& global = module_[id];
    MdId description = ir::FindAttachment(global.attachments, ir::kDebugAttachment);
    ir::SetAttachment(global.attachments, {ir::kDebugAttachment, {}});
    if (metadata_.Is(description, MdKind::kGlobalVariableExpression)) description = Field(description, "var");
    if (metadata_.Is(description, MdKind::kGlobalVariable)) SetField(description, "variable", metadata_.Wrap(id));
    if (metadata_.Is(description, MdKind::kSubprogram) && !global.is_declaration()) {
      SetField(description, "function", metadata_.Wrap(id));
      Add(description);
    }
    for (const ir::InstId inst : global.body.AllInsts()) {
      Add(global.body.location(inst));
      for (const ir::Value operand : global.body.operands(inst)) Add(operand.metadata());
      if (assignment_kind_) global.body.SetAttachment(inst, {*assignment_kind_, {}});
      for (const ir::Attachment attachment : global.body.attachments(inst)) Add(attachment.node);
    }
  }

  // The members of a list that `keep` maps to something.
  template <typename Keep>
  MdId Filter(MdId list, Keep keep) {
    std::vector<MdId> kept;
    for (const MdId member : metadata_.operands(list)) {
      if (const MdId mapped = keep(member)) kept.push_back(mapped);
    }
    return kept.empty() ? MdId() : metadata_.Tuple(kept);
  }

  MdId WithoutExpression(MdId variable) const {
    return metadata_.Is(variable, MdKind::kGlobalVariableExpression) ? Field(variable, "var") : variable;
  }

  void Relink(MdId node) {
    if (metadata_.kind(node) == MdKind::kSubprogram) {
      if (const MdId unit = Field(node, "unit"); metadata_.Is(unit, MdKind::kCompileUnit)) {
        subprograms_of_unit_[unit].push_back(node);
        Add(unit);
      }
      const auto variable = [&](MdId member) { return metadata_.Is(member, MdKind::kLocalVariable) ? member : MdId(); };
      if (Field(node, "retainedNodes")) SetField(node, "variables", Filter(Field(node, "retainedNodes"), variable));
    } else if (metadata_.kind(node) == MdKind::kCompileUnit) {
      const auto type = [&](MdId member) { return metadata_.Is(member, MdKind::kSubprogram) ? MdId() : member; };
      SetField(node, "retainedTypes", Filter(Field(node, "retainedTypes"), type));
      SetField(node, "globals", Filter(Field(node, "globals"), [&](MdId member) { return WithoutExpression(member); }));
    }
  }

  bool HasModernGlobals(MdId node) const {
    return metadata_.kind(node) == MdKind::kCompileUnit &&
           metadata_.Is(metadata_.OperandOrNull(Field(node, "globals"), 0), MdKind::kGlobalVariableExpression);
  }

  absl::Status Downgrade(MdId node) {
    if (!IsModern(metadata_, node) && !HasModernGlobals(node)) return absl::OkStatus();
    const ir::DebugKind& kind = ir::DebugKindOf(metadata_.kind(node));
    if (kind.record_code == 0) {
      const std::string message =
          fmt::format("LLVM 3.7 has no form for this !{}; the pass strip-debug removes all debug info", kind.name);
      return ir::ToStatus(module_, {{.node = node, .message = message}});
    }
    Relink(node);
    absl::InlinedVector<MdId, 24> operands(metadata_.operands(node).begin(), metadata_.operands(node).end());
    absl::InlinedVector<uint64_t, 12> integers(metadata_.integers(node).begin(), metadata_.integers(node).end());
    operands.resize(kind.operand_count);
    integers.resize(kind.integer_count);
    for (const ir::DebugField& field : kind.record_fields) {
      if (!field.is_operand()) integers[field.index] = LegacyInteger(kind.kind, field.type, integers[field.index]);
    }
    metadata_.Define(node, kind.kind, metadata_.is_distinct(node), operands, integers);
    return absl::OkStatus();
  }

  ir::Module& module_;
  ir::MetadataPool& metadata_;
  const std::optional<uint32_t> assignment_kind_ = module_.FindAttachmentKind("DIAssignID");
  SideTable<MdId, uint8_t> is_seen_;
  std::vector<MdId> pending_;
  std::map<MdId, std::vector<MdId>> subprograms_of_unit_;
};

}  // namespace

bool HasModernDebugInfo(const ir::Module& module, const Census&) {
  for (uint32_t index = 0; index < module.metadata.size(); ++index) {
    if (IsModern(module.metadata, MdId(index))) return true;
  }
  return false;
}

absl::Status DowngradeDebugInfo(ir::Module& module, PassContext&) { return DebugDowngrader(module).Run(); }

absl::Status StripDebug(ir::Module& module, PassContext&) {
  dxil::StripDebugInfo(module);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
