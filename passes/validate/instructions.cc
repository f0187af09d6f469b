// The rules for single instructions.
#include <string>

#include "ir/data_layout.h"
#include "ir/support/bits.h"
#include "ir/support/status.h"
#include "passes/support/census.h"
#include "passes/support/legal_names.h"
#include "passes/support/legal_types.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kGenericSpace = static_cast<uint32_t>(dxil::AddressSpace::kGenericPointer);
constexpr uint32_t kNodeRecordSpace = static_cast<uint32_t>(dxil::AddressSpace::kNodeRecord);

// Most instructions have only these types, and need no more than a glance.
bool IsEverydayType(TypeId type) {
  return type == ir::kFloat || type == ir::kI32 || type == ir::kI1 || type == ir::kVoid;
}

class InstructionChecker {
 public:
  InstructionChecker(const Subject& subject, TypeRules& type_rules)
      : subject_(subject),
        module_(subject.module),
        types_(module_.types),
        type_rules_(type_rules),
        legal_(subject.target, subject.origin.is_dxil),
        layout_(module_),
        uses_(module_.global_id_count()),
        is_constant_checked_(module_.constants.size()) {}

  std::vector<GlobalUse> Run() && {
    for (const ir::GlobalId id : module_.functions) {
      function_id_ = id;
      function_ = &module_[id];
      const ir::Function& body = function_->body;
      for (const ir::BlockId block : body.blocks()) {
        for (inst_ = body[block].first; inst_ && !subject_.report.is_full(); inst_ = body[inst_].next)
          Check(body[inst_]);
      }
    }
    return std::move(uses_);
  }

 private:
  InstView View() const { return {module_, *function_, inst_}; }
  std::string Spell(TypeId type) const { return ir::DescribeType(module_, type); }

  // One fault for each instruction is enough.
  template <typename... Arguments>
  void Fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    const ir::Diagnostics& faults = subject_.report.faults();
    if (!faults.empty() && faults.back().global == function_id_ && faults.back().inst == inst_) return;
    subject_.report.Add(
        {.global = function_id_, .inst = inst_, .message = fmt::format(format, std::forward<Arguments>(arguments)...)});
  }

  void Check(const ir::Inst& inst) {
    const Opcode opcode = inst.opcode;
    const absl::Span<const Value> operands = function_->body.OperandSpan(inst);
    if (opcode != Opcode::kCall && !ir::IsBinary(opcode) && !ir::IsCompare(opcode)) CheckOpcode(inst);
    if ((inst.flags & ~ir::InfoOf(opcode).flags_37) != 0) Fail("a flag of this instruction is newer than LLVM 3.7");
    const bool has_alignment = opcode == Opcode::kAlloca || opcode == Opcode::kLoad || opcode == Opcode::kStore;
    if (has_alignment && inst.align().code() > ir::Align::kMaxCode37)
      Fail("its alignment is more than LLVM 3.7 allows");
    if (opcode == Opcode::kCall) {
      CheckCall(inst, operands);
    } else {
      if (!IsEverydayType(inst.type)) CheckResultType(inst);
      for (size_t index = 0; index < operands.size(); ++index) CheckOperand(opcode, operands[index], index);
    }
    if (function_->body.has_attachments()) CheckAttachments();
  }

  void CheckCall(const ir::Inst& inst, absl::Span<const Value> operands) {
    const Value callee = operands.back();
    if (!callee.is_global() || !module_[callee.global()].is_function()) return Fail("DXIL has only direct calls");
    uses_[callee.index()].is_called = true;
    if (inst.tail_kind() == ir::TailKind::kNoTail) Fail("notail is newer than LLVM 3.7");
    for (const Value argument : operands.first(operands.size() - 1)) {
      if (argument.is_constant_or_global()) CheckConstant(argument);
    }
  }

  void CheckOperand(Opcode opcode, Value operand, size_t index) {
    if (operand.is_inst() && IsEverydayType(function_->body[operand.inst()].type)) return;
    if (operand.is_block()) return;
    const TypeId type = module_.TypeOf(*function_, operand);
    if (!IsEverydayType(type) && opcode != Opcode::kAlloca) CheckValueType(type);
    if (operand.is_local()) return;
    CheckConstant(operand);
    if (module_.Is(operand, ir::ConstantKind::kUndef) && !AllowsUndef(opcode, index))
      Fail("DXIL allows no undef operand here");
    if ((opcode == Opcode::kUDiv || opcode == Opcode::kSDiv) && index == 1 && module_.AsUnsigned(operand) == 0) {
      Fail("it divides by the constant zero");
    }
  }

  void CheckConstant(Value value, bool is_nested = false) {
    if (value.is_global()) {
      (is_nested ? uses_[value.index()].is_in_constant : uses_[value.index()].is_operand) = true;
      return;
    }
    const ir::Constant constant = module_.constants[value];
    if (constant.kind == ir::ConstantKind::kPoison) Fail("poison is newer than LLVM 3.7");
    if (!constant.has_operands() || is_constant_checked_[value.index()]) return;
    is_constant_checked_[value.index()] = true;
    if (constant.kind == ir::ConstantKind::kExpression &&
        (constant.opcode == Opcode::kPtrToInt || constant.opcode == Opcode::kIntToPtr)) {
      Fail("DXIL has no {}", ir::InfoOf(constant.opcode).keyword);
    }
    for (const Value operand : module_.constants.operands(value)) CheckConstant(operand, true);
  }

  void CheckValueType(TypeId type) {
    const TypeId scalar = types_.ScalarOf(type);
    if (legal_.IsIllegalInt(types_, scalar)) {
      Fail("DXIL has no {} values{}", Spell(scalar), scalar == ir::kI16 ? " without native 16-bit types" : "");
    } else if (types_.IsPointer(scalar) && !types_.pointee(scalar)) {
      Fail("this pointer has no pointee type");
    } else if (ir::IsForeign(types_.kind(scalar))) {
      Fail("DXIL has no type {}", Spell(scalar));
    }
  }

  void CheckResultType(const ir::Inst& inst) {
    CheckValueType(inst.type);
    if (!ir::MovesLanes(inst.opcode) && !subject_.origin.is_dxil && legal_.IsIllegalVector(types_, inst.type))
      CheckStorage(inst.type);
    if (!types_.IsPointer(inst.type) || !types_.pointee(inst.type)) return;
    TypeId element = types_.pointee(inst.type);
    while (types_.IsArray(element)) element = types_.element(element);
    if (element == ir::kI8 && !IsMarkerCast(inst)) Fail("DXIL has no i8 memory");
    const bool is_derived = inst.opcode == Opcode::kGep || inst.opcode == Opcode::kBitCast;
    if (types_.address_space(inst.type) == ir::kGroupSharedSpace && (!is_derived || View().operand(0).is_argument())) {
      Fail("a groupshared pointer must come from one variable, through GEPs and casts only");
    }
  }

  // What else could use it is refused in its own right.
  bool IsMarkerCast(const ir::Inst& inst) const {
    return inst.opcode == Opcode::kBitCast && types_.IsPointer(inst.type) && types_.pointee(inst.type) == ir::kI8 &&
           subject_.target.AtLeast(6, 6);
  }

  void CheckStorage(TypeId type) {
    if (const char* fault = type_rules_.StorageFault(type))
      Fail("DXIL does not allow the type {} here: {}", Spell(type), fault);
  }

  void CheckOpcode(const ir::Inst& inst) {
    switch (inst.opcode) {
      case Opcode::kUnreachable:
        if (!FollowsFinalOp(module_, *function_, inst_))
          Fail("unreachable must follow a DXIL operation that does not return");
        return;
      case Opcode::kExtractElement:
      case Opcode::kInsertElement:
      case Opcode::kShuffleVector:
        return CheckLaneAccess(inst);
      case Opcode::kAlloca:
        return CheckAlloca(inst);
      case Opcode::kLoad:
      case Opcode::kStore:
        return CheckStorage(View().accessed_type());
      case Opcode::kGep:
        return CheckGep(inst);
      case Opcode::kExtractValue:
        return CheckExtractValue();
      case Opcode::kBitCast:
        return CheckBitCast(inst);
      case Opcode::kAddrSpaceCast:
        if (SpaceOf(inst.type) != kGenericSpace && SpaceOf(View().operand_type(0)) != kGenericSpace) {
          Fail("an addrspacecast must be to or from the generic address space");
        }
        return;
      case Opcode::kCmpXchg:
      case Opcode::kAtomicRmw:
        return CheckAtomic(inst);
      case Opcode::kIndirectBr:
      case Opcode::kInvoke:
      case Opcode::kResume:
      case Opcode::kPtrToInt:
      case Opcode::kIntToPtr:
      case Opcode::kFence:
      case Opcode::kVaArg:
      case Opcode::kInsertValue:
      case Opcode::kLandingPad:
      case Opcode::kFNeg:
      case Opcode::kFreeze:
        return Fail("DXIL has no {} instruction", ir::InfoOf(inst.opcode).keyword);
      default:
        return;
    }
  }

  uint32_t SpaceOf(TypeId pointer) const { return types_.address_space(types_.ScalarOf(pointer)); }

  void CheckLaneAccess(const ir::Inst& inst) {
    const dxil::Target& target = subject_.target;
    const dxil::ShaderKind stage = target.shader_model.kind;
    if (!subject_.origin.has_entry || target.is_library() || target.AtLeast(6, 9) || stage == dxil::ShaderKind::kMesh ||
        stage == dxil::ShaderKind::kAmplification) {
      return;
    }
    Fail("{} needs a library or shader model 6.9", ir::InfoOf(inst.opcode).keyword);
  }

  void CheckAlloca(const ir::Inst& inst) {
    CheckStorage(inst.element_type());
    if (!View().operand(0).is_constant()) Fail("the size of an alloca must be constant");
  }

  void CheckExtractValue() {
    const Value whole = View().operand(0);
    const TypeId type = module_.TypeOf(*function_, whole);
    if (module_.strings[types_[type].name].starts_with("dx.types.")) return;
    if (whole.is_inst() && function_->body[whole.inst()].opcode == Opcode::kCmpXchg) return;
    Fail("extractvalue works only on the result of a DXIL operation or cmpxchg, not on {}", Spell(type));
  }

  void CheckGep(const ir::Inst& inst) {
    if (!types_.IsPointer(inst.type) || !types_.pointee(inst.type)) return;
    CheckStorage(types_.pointee(inst.type));
    const InstView gep = View();
    TypeId type = inst.element_type();
    uint64_t offset = 0;
    for (size_t at = 1; at < gep.operand_count(); ++at) {
      const std::optional<int64_t> index = module_.AsSigned(gep.operand(at));
      if (!index) return;
      const auto count = static_cast<uint64_t>(*index);
      const TypeId member = at == 1                 ? type
                            : types_.IsStruct(type) ? types_.MemberAt(type, count)
                                                    : types_.element(type);
      offset += at != 1 && types_.IsStruct(type) ? layout_.OffsetOf(type, count) : count * layout_.AllocSize(member);
      type = member;
    }
    if (SaturatingAdd(offset, layout_.AllocSize(type)) > layout_.AllocSize(inst.element_type())) {
      Fail("this constant GEP leaves the {} that its operand points to", Spell(inst.element_type()));
    }
  }

  void CheckBitCast(const ir::Inst& inst) {
    if (IsMarkerCast(inst)) return;
    TypeId from = View().operand_type(0);
    TypeId to = inst.type;
    if (types_.IsPointer(from) && types_.IsPointer(to)) {
      from = types_.pointee(from);
      to = types_.pointee(to);
      if (!from || !to) return;
      if (layout_.AllocSize(from) != layout_.AllocSize(to)) {
        return Fail("a pointer cast must keep the size, but this is from {} to {}", Spell(from), Spell(to));
      }
      while (types_.IsArray(from)) from = types_.element(from);
      while (types_.IsArray(to)) to = types_.element(to);
    }
    if ((types_.IsStruct(from) || types_.IsStruct(to)) && !subject_.target.is_library()) {
      Fail("only a library may cast a pointer to a struct");
    }
    if (!subject_.target.native_16bit && (layout_.StoreSize(from) < 4 || layout_.StoreSize(to) < 4)) {
      Fail("a bitcast of less than 32 bits needs native 16-bit types");
    }
  }

  void CheckAtomic(const ir::Inst& inst) {
    const uint32_t space = SpaceOf(View().operand_type(0));
    if (space != ir::kGroupSharedSpace && space != kNodeRecordSpace)
      Fail("atomic instructions work only on groupshared memory and node records");
    if (inst.opcode == Opcode::kAtomicRmw && ir::IsFloatUpdate(inst.rmw_op()))
      Fail("DXIL has no floating-point atomicrmw");
    if (View().accessed_type() == ir::kI64 && !subject_.target.AtLeast(6, 6))
      Fail("64-bit atomics need shader model 6.6");
  }

  void CheckAttachments() {
    for (const ir::Attachment attachment : function_->body.attachments(inst_)) {
      const std::string_view kind = module_.AttachmentKindName(attachment.kind);
      // Those go with the debug info.
      if (!IsDxilAttachment(kind) && !View().callee_name().starts_with("llvm.dbg."))
        Fail("DXIL has no !{} metadata", kind);
    }
  }

  const Subject& subject_;
  const ir::Module& module_;
  const ir::TypePool& types_;
  TypeRules& type_rules_;
  LegalTypes legal_;
  ir::DataLayout layout_;
  std::vector<GlobalUse> uses_;
  std::vector<bool> is_constant_checked_;
  ir::GlobalId function_id_;
  const ir::Global* function_ = nullptr;
  ir::InstId inst_;
};

}  // namespace

std::vector<GlobalUse> CheckInstructions(const Subject& subject, TypeRules& types) {
  return InstructionChecker(subject, types).Run();
}

}  // namespace dxilkit::passes
