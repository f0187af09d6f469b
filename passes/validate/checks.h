// The checks of each topic, but for those of single operations: see op_call.h.
#pragma once

#include <optional>
#include <vector>

#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/inst_view.h"
#include "passes/validate/subject.h"

namespace dxilkit::passes {

// Legal code. These need no metadata.

// How instructions use each global, by id. CheckInstructions fills it in.
struct GlobalUse {
  bool is_operand = false;
  bool is_called = false;
  bool is_in_constant = false;
  bool is_named_by_global = false;  // In an initializer or the like.
  bool is_used = false;             // In any way.
  Place first;                      // The first instruction that names it.
};

// Which types memory may have. It remembers its verdicts.
class TypeRules {
 public:
  explicit TypeRules(const Subject& subject) : subject_(subject), verdicts_(subject.module.types.size()) {}

  // Reports it if memory cannot have this type, and says whether it can as far as DXC's validator looks.
  bool CheckStorage(TypeId type, const Place& place);

 private:
  struct Verdict {
    bool is_known = false;
    Rule rule{};
    const char* reason = nullptr;  // Null if there is no fault.
  };
  Verdict AsMember(TypeId type);
  Verdict Judge(TypeId type);
  Verdict JudgeStruct(TypeId type);

  const Subject& subject_;
  std::vector<Verdict> verdicts_;
};

std::vector<GlobalUse> CheckInstructions(const Subject& subject, TypeRules& types);
void CheckVariables(const Subject& subject, TypeRules& types, absl::Span<const GlobalUse> uses);
void CheckFunctions(const Subject& subject, absl::Span<const GlobalUse> uses);
void CheckControlFlow(const Subject& subject, absl::Span<const GlobalUse> uses);
void CheckGroupShared(const Subject& subject);
void CheckNamedMetadata(const Subject& subject);

// The metadata on instructions. It remembers the nodes that it has seen.
class AttachmentRules {
 public:
  explicit AttachmentRules(const Subject& subject) : subject_(subject) {}
  void Check(GlobalId function, const InstView& inst);

 private:
  void CheckPrecise(const Place& place, const InstView& inst, ir::MdId node);
  void CheckNonUniform(const Place& place, const InstView& inst, ir::MdId node);
  void CheckHints(const Place& place, const InstView& inst, ir::MdId node);
  void CheckLoop(const Place& place, ir::MdId node);
  void CheckAliasType(const Place& place, ir::MdId node);
  void CheckRange(const Place& place, const InstView& inst, ir::MdId node);

  const Subject& subject_;
  // With the order in which they were seen: a chain that comes to a node of its own is a cycle.
  HashMap<ir::MdId, size_t> seen_loops_;
  HashMap<ir::MdId, size_t> seen_alias_types_;
};

// In LLVM these two start with null operands, which ours leave out. So neither can pass for a tuple.
inline bool HidesNullOperands(const ir::MetadataPool& pool, ir::MdId node) {
  return pool.Is(node, ir::MdKind::kBasicType) || pool.Is(node, ir::MdKind::kSubroutineType);
}

constexpr bool IsLifetimeMarker(std::string_view name) {
  return name == "llvm.lifetime.start" || name == "llvm.lifetime.end";
}

// What LLVM 3.7's verifier demands beyond ir::Verify.
void CheckLlvmLayout(const Subject& subject);
void CheckLlvmGlobals(const Subject& subject);
void CheckLlvmAttributes(const Subject& subject, const Place& place, ir::AttrListId list, TypeId function_type);
// For a call whose last argument is a pointer.
void CheckInAllocaArgument(const Subject& subject, const Place& place, const InstView& call);
void CheckMustTail(const Subject& subject, const Place& place, const InstView& call);
void CheckLlvmOrdering(const Subject& subject, const Place& place, const InstView& inst);

// Metadata. All but the first need the view.

void CheckWaveSizeTags(const Subject& subject);
void CheckMetadata(const Subject& subject);
void CheckStageState(const Subject& subject, const dxil::EntryPoint& entry);
void CheckResourceTable(const Subject& subject);
void CheckCBuffers(const Subject& subject);
void CheckSignatures(const Subject& subject, const dxil::EntryPoint& entry, bool reads_view_id);
void CheckElement(const Subject& subject, ShaderKind stage, dxil::SignatureKind signature,
                  const dxil::SignatureElement& element);
// The shader flags, and what each entry's code needs of it.
void CheckNeeds(const Subject& subject, const dxil::Requirements& requirements);

// Calls of operations, and the signatures that they use.
void CheckOperationCalls(const Subject& subject);

constexpr bool IsInterpolated(dxil::InterpolationMode mode) {
  return mode > dxil::InterpolationMode::kConstant && mode < dxil::InterpolationMode::kInvalid;
}
// 0 for an unknown primitive.
uint32_t VertexCountOf(dxil::InputPrimitive primitive);
// The streams that have a topology.
uint32_t ActiveStreamsOf(const dxil::EntryPoint& entry);
dxil::TessellatorDomain DomainOf(ShaderKind stage, const dxil::EntryPoint& entry);

}  // namespace dxilkit::passes
