// The rules for single instructions.
#include <algorithm>
#include <string>

#include "ir/analysis/reached_values.h"
#include "ir/support/bits.h"
#include "ir/transform/remap.h"
#include "passes/support/census.h"
#include "passes/support/legal_names.h"
#include "passes/support/legal_types.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kGenericSpace = Number(dxil::AddressSpace::kGenericPointer);
constexpr uint32_t kNodeRecordSpace = Number(dxil::AddressSpace::kNodeRecord);

// Most instructions have only these types, and need no more than a glance.
bool IsEverydayType(TypeId type) {
  return type == ir::kFloat || type == ir::kI32 || type == ir::kI1 || type == ir::kVoid;
}

bool DerivesAddress(Opcode opcode) { return opcode == Opcode::kGep || opcode == Opcode::kBitCast; }

class InstructionChecker {
 public:
  InstructionChecker(const Subject& subject, TypeRules& type_rules)
      : subject_(subject),
        module_(subject.module),
        types_(module_.types),
        type_rules_(type_rules),
        attachment_rules_(subject),
        legal_(subject.target, subject.origin.is_dxil),
        uses_(module_.global_id_count()),
        is_constant_checked_(module_.constants.size()),
        is_call_info_checked_(module_.call_info_count(), !subject.is_finished) {}

  std::vector<GlobalUse> Run() && {
    for (const GlobalId id : module_.functions) {
      function_id_ = id;
      function_ = &module_[id];
      roots_.Clear();
      const ir::Function& body = function_->body;
      for (const BlockId block : body.blocks()) {
        for (inst_ = body[block].first; inst_ && !subject_.report.is_full(); inst_ = body[inst_].next)
          Check(body[inst_]);
      }
    }
    FindOtherUses();
    return std::move(uses_);
  }

 private:
  InstView View() const { return {module_, *function_, inst_}; }
  Place Here() const { return {function_id_, inst_}; }

  // One fault of a rule is enough for an instruction.
  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Fail(Rule rule, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    const std::vector<Fault>& faults = subject_.report.faults();
    for (auto fault = faults.rbegin(); fault != faults.rend(); ++fault) {
      if (fault->diagnostic.global != function_id_ || fault->diagnostic.inst != inst_) break;
      if (fault->rule == rule) return;
    }
    subject_.report.AddFormatted(rule, Here(), TextOf(format), fmt::make_format_args(arguments...));
  }

  void FindOtherUses() {
    ir::ReachedValues named(module_);
    for (const auto* list : {&module_.variables, &module_.aliases, &module_.functions}) {
      for (const GlobalId id : *list) named.AddHeadOf(module_[id]);
    }
    // This looks into the constants.
    while (named.TakeNewGlobal()) continue;
    std::vector<bool> is_used_anywhere;
    for (const auto* list : {&module_.variables, &module_.functions}) {
      for (const GlobalId id : *list) {
        GlobalUse& use = uses_[id.index()];
        use.is_named_by_global = named.Has(id);
        use.is_used = use.is_named_by_global || use.is_operand || use.is_called || use.is_in_constant;
        if (use.is_used || (module_[id].is_function() && !module_[id].is_declaration())) continue;
        if (is_used_anywhere.empty()) is_used_anywhere = ir::FindUsedGlobals(module_);
        use.is_used = is_used_anywhere[id.index()];
      }
    }
  }

  GlobalUse& UseOf(Value global) {
    GlobalUse& use = uses_[global.index()];
    if (!use.first.global) use.first = Here();
    return use;
  }

  void Check(const ir::Inst& inst) {
    const Opcode opcode = inst.opcode;
    const absl::Span<const Value> operands = function_->body.OperandSpan(inst);
    if (function_->body.has_attachments() && !function_->body.attachments(inst_).empty())
      attachment_rules_.Check(function_id_, View());
    if ((inst.flags & ~ir::InfoOf(opcode).flags_37) != 0)
      Fail(Rule::kBitcodeValid, "a flag of this instruction is newer than LLVM 3.7");
    if (opcode == Opcode::kCall) return CheckCall(inst, operands);
    if (!ir::IsBinary(opcode) && !ir::IsCompare(opcode) && opcode != Opcode::kBr) CheckOpcode(inst);
    if (!IsEverydayType(inst.type)) CheckResultType(inst);
    for (size_t index = 0; index < operands.size(); ++index) CheckOperand(opcode, operands, index);
  }

  void CheckCall(const ir::Inst& inst, absl::Span<const Value> operands) {
    const Value callee = operands.back();
    if (callee.is_global() && module_[callee.global()].is_function()) {
      UseOf(callee).is_called = true;
    } else {
      Fail(Rule::kInstrAllowed, "DXIL has only direct calls");
    }
    if (inst.tail_kind() == ir::TailKind::kNoTail) Fail(Rule::kBitcodeValid, "notail is newer than LLVM 3.7");
    if (!is_call_info_checked_[inst.call_info().index()]) {
      is_call_info_checked_[inst.call_info().index()] = true;
      const ir::CallInfo info = module_[inst.call_info()];
      CheckLlvmAttributes(subject_, Here(), info.attributes, info.function_type);
    }
    const InstId last_argument = operands.size() > 1 ? operands[operands.size() - 2].inst() : InstId();
    if (last_argument && module_.types.IsPointer(function_->body[last_argument].type))
      CheckInAllocaArgument(subject_, Here(), View());
    if (inst.tail_kind() == ir::TailKind::kMustTail) CheckMustTail(subject_, Here(), View());
    if (inst.type == ir::kVoid && operands.size() == 3 && IsLifetimeMarker(View().callee_name()) &&
        !module_.AsUnsigned(operands[0]))
      Fail(Rule::kBitcodeValid, "the size in a lifetime marker must be a constant");
    for (const Value argument : operands.first(operands.size() - 1)) {
      if (argument.is_constant_or_global()) {
        CheckConstant(argument);
      } else if (IsMarkerCast(argument) && !IsLifetimeMarker(View().callee_name())) {
        Fail(Rule::kTypesI8, "only lifetime markers may take a pointer to i8");
      }
    }
  }

  void CheckOperand(Opcode opcode, absl::Span<const Value> operands, size_t index) {
    const Value operand = operands[index];
    if (operand.is_inst() && IsEverydayType(function_->body[operand.inst()].type)) return;
    if (operand.is_block()) return;
    const TypeId type = module_.TypeOf(*function_, operand);
    if (!IsEverydayType(type)) CheckValueType(type);
    if (IsMarkerCast(operand)) Fail(Rule::kTypesI8, "only lifetime markers may take a pointer to i8");
    if (operand.is_local()) return;
    CheckConstant(operand);
    const bool is_allowed = opcode == Opcode::kShuffleVector ? operand == operands[1] : AllowsUndef(opcode, index);
    if ((IsUndef(operand) && !is_allowed) || IsExpressionOfUndef(operand)) {
      Fail(Rule::kInstrNoReadingUninitialized, "DXIL allows no undef operand here; give it a value");
    }
    if (index == 1 && module_.AsUnsigned(operand) == 0) CheckZeroDivisor(opcode);
  }

  bool IsUndef(Value value) const { return module_.Is(value, ir::ConstantKind::kUndef); }
  bool IsExpressionOfUndef(Value value) const {
    if (!module_.Is(value, ir::ConstantKind::kExpression)) return false;
    const absl::Span<const Value> operands = module_.constants.operands(value).span();
    return std::any_of(operands.begin(), operands.end(), [&](Value operand) { return IsUndef(operand); });
  }

  void CheckZeroDivisor(Opcode opcode) {
    if (opcode == Opcode::kUDiv || opcode == Opcode::kSDiv) {
      Fail(opcode == Opcode::kUDiv ? Rule::kInstrNoUDivByZero : Rule::kInstrNoIDivByZero,
           "it divides by the constant zero");
    } else if (opcode == Opcode::kURem || opcode == Opcode::kSRem) {
      Fail(Rule::kSuspectRemainderByZero, "it takes a remainder by the constant zero");
    }
  }

  void CheckConstant(Value value, bool is_nested = false) {
    if (value.is_global()) {
      (is_nested ? UseOf(value).is_in_constant : UseOf(value).is_operand) = true;
      return;
    }
    if (!value.is_constant()) return;
    const ir::Constant constant = module_.constants[value];
    if (constant.kind == ir::ConstantKind::kPoison) Fail(Rule::kBitcodeValid, "poison is newer than LLVM 3.7");
    if (!constant.has_operands() || is_constant_checked_[value.index()]) return;
    is_constant_checked_[value.index()] = true;
    if (constant.kind == ir::ConstantKind::kExpression &&
        (constant.opcode == Opcode::kPtrToInt || constant.opcode == Opcode::kIntToPtr)) {
      Fail(Rule::kStrictInstruction, "DXIL has no {}", ir::InfoOf(constant.opcode).keyword);
    }
    for (const Value operand : module_.constants.operands(value)) CheckConstant(operand, true);
  }

  void CheckValueType(TypeId type) {
    const TypeId scalar = types_.ScalarOf(type);
    if (legal_.IsIllegalInt(types_, scalar)) {
      const Rule rule = scalar != type ? Rule::kStrictType : type == ir::kI8 ? Rule::kTypesI8 : Rule::kTypesIntWidth;
      Fail(rule, "DXIL has no {} values{}", subject_.Spell(scalar),
           scalar == ir::kI16 ? " without native 16-bit types" : "");
    } else if (types_.IsPointer(scalar) && !types_.pointee(scalar)) {
      Fail(Rule::kBitcodeValid, "this pointer has no pointee type");
    } else if (ir::IsForeign(types_.kind(scalar))) {
      Fail(Rule::kStrictType, "DXIL has no type {}", subject_.Spell(scalar));
    }
  }

  TypeId WithoutArrays(TypeId type) const {
    while (types_.IsArray(type)) type = types_.element(type);
    return type;
  }

  void CheckResultType(const ir::Inst& inst) {
    CheckValueType(inst.type);
    if (!ir::MovesLanes(inst.opcode) && inst.opcode != Opcode::kLoad && legal_.IsIllegalVector(types_, inst.type)) {
      Fail(Rule::kStrictType, "computing with {} needs a library, or shader model 6.9 and two or more lanes of numbers",
           subject_.Spell(inst.type));
    }
    const TypeId pointee = types_.IsPointer(inst.type) ? types_.pointee(inst.type) : TypeId();
    const TypeId element = WithoutArrays(pointee ? pointee : inst.type);
    if (element == ir::kI8 && element != inst.type && !IsMarkerCast(inst_))
      Fail(Rule::kTypesI8, "DXIL has no i8 memory");
    if (!pointee) return;
    const bool is_checked_as_storage = inst.opcode == Opcode::kAlloca || inst.opcode == Opcode::kGep;
    if (types_.IsInt(element) && !is_checked_as_storage) type_rules_.CheckStorage(element, Here());
    if (types_.address_space(inst.type) == ir::kGroupSharedSpace && !RootOf(inst_).is_global()) {
      Fail(Rule::kInstrFailToResloveTGSMPointer,
           "a groupshared pointer must come from one variable, through GEPs and casts only");
    }
  }

  // What an address comes from through GEPs and casts. Code that cannot run may have a cycle of them.
  Value RootOf(Value address) {
    ir::Values path;
    while (address.is_inst() && DerivesAddress(function_->body[address.inst()].opcode)) {
      if (const Value known = roots_.Get(address.inst())) {
        address = known;
        break;
      }
      roots_.Set(address.inst(), address);
      path.push_back(address);
      address = function_->body.operands(address.inst())[0];
    }
    while (module_.Is(address, ir::ConstantKind::kExpression) && DerivesAddress(module_.constants[address].opcode))
      address = module_.constants.operands(address)[0];
    for (const Value step : path) roots_.Set(step.inst(), address);
    return address;
  }

  // A cast to i8*, as the lifetime markers of shader model 6.6 take.
  bool IsMarkerCast(Value value) const {
    if (!value.is_inst() || value.is_wrapped()) return false;
    const ir::Inst& inst = function_->body[value.inst()];
    return inst.opcode == Opcode::kBitCast && types_.IsPointer(inst.type) && types_.pointee(inst.type) &&
           WithoutArrays(types_.pointee(inst.type)) == ir::kI8 && subject_.AtLeast(6);
  }

  void CheckOpcode(const ir::Inst& inst) {
    switch (inst.opcode) {
      case Opcode::kUnreachable:
        if (!HasLibraryCode() || !FollowsFinalOp(module_, *function_, inst_))
          Fail(Rule::kInstrAllowed, "unreachable must follow a DXIL operation that does not return");
        return;
      case Opcode::kExtractElement:
      case Opcode::kInsertElement:
      case Opcode::kShuffleVector:
        if (!HasLibraryCode() && !subject_.AtLeast(9))
          Fail(Rule::kInstrAllowed, "{} needs a library or shader model 6.9", ir::InfoOf(inst.opcode).keyword);
        return;
      case Opcode::kAlloca:
        if (!View().operand(0).is_constant()) Fail(Rule::kStrictInstruction, "the size of an alloca must be constant");
        return CheckAccess(inst, inst.element_type());
      case Opcode::kLoad:
      case Opcode::kStore:
        if (subject_.is_finished) CheckLlvmOrdering(subject_, Here(), View());
        return CheckAccess(inst, View().accessed_type());
      case Opcode::kGep:
        return CheckGep(inst);
      case Opcode::kExtractValue:
        return CheckExtractValue();
      case Opcode::kBitCast:
        return CheckBitCast(inst);
      case Opcode::kAddrSpaceCast:
        if (SpaceOf(inst.type) != kGenericSpace && SpaceOf(View().operand_type(0)) != kGenericSpace) {
          Fail(Rule::kInstrNoGenericPtrAddrSpaceCast,
               "an addrspacecast must be to or from the generic address space, 4");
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
        return Fail(Rule::kInstrAllowed, "DXIL has no {} instruction", ir::InfoOf(inst.opcode).keyword);
      default:
        return;
    }
  }

  uint32_t SpaceOf(TypeId pointer) const { return types_.address_space(types_.ScalarOf(pointer)); }

  // Mesh and amplification shaders may have it too, for their payloads.
  bool HasLibraryCode() const {
    return !subject_.origin.has_entry || subject_.is_library() || dxil::IsMeshLike(subject_.target.shader_model.kind);
  }

  void CheckAccess(const ir::Inst& inst, TypeId type) {
    if (!IsEverydayType(type)) type_rules_.CheckStorage(type, Here());
    if (inst.align().code() > ir::Align::kMaxCode37)
      Fail(Rule::kBitcodeValid, "its alignment is more than LLVM 3.7 allows");
  }

  void CheckExtractValue() {
    const Value whole = View().operand(0);
    const TypeId type = module_.TypeOf(*function_, whole);
    if (dxil::IsResultStruct(module_, type)) return;
    if (whole.is_inst() && function_->body[whole.inst()].opcode == Opcode::kCmpXchg) return;
    Fail(Rule::kInstrExtractValue, "extractvalue works only on the result of a DXIL operation or cmpxchg, not on {}",
         subject_.Spell(type));
  }

  void CheckGep(const ir::Inst& inst) {
    if (!types_.IsPointer(inst.type) || !types_.pointee(inst.type)) return;
    if (!type_rules_.CheckStorage(types_.pointee(inst.type), Here())) return;
    const InstView gep = View();
    const ir::DataLayout& layout = subject_.layout;
    TypeId type = inst.element_type();
    uint64_t offset = 0;
    for (size_t at = 1; at < gep.operand_count(); ++at) {
      const std::optional<int64_t> index = module_.AsSigned(gep.operand(at));
      if (!index) return;
      const auto count = static_cast<uint64_t>(*index);
      const TypeId member = at == 1                 ? type
                            : types_.IsStruct(type) ? types_.MemberAt(type, count)
                                                    : types_.element(type);
      offset += at != 1 && types_.IsStruct(type) ? layout.OffsetOf(type, count) : count * layout.AllocSize(member);
      type = member;
    }
    const uint64_t size = layout.AllocSize(inst.element_type());
    if (SaturatingAdd(offset, layout.AllocSize(type)) <= size) return;
    // DXC's validator adds in 32 bits, so it misses an index of -1, and its compiler emits that.
    const bool wraps = static_cast<uint32_t>(offset + layout.AllocSize(type)) <= static_cast<uint32_t>(size);
    Fail(wraps ? Rule::kSuspectInBounds : Rule::kInstrInBoundsAccess,
         "this constant GEP goes to byte {} of the {} that its operand points to, which has {} bytes",
         static_cast<int64_t>(offset), subject_.Spell(inst.element_type()), size);
  }

  void CheckBitCast(const ir::Inst& inst) {
    TypeId from = View().operand_type(0);
    TypeId to = inst.type;
    if (types_.IsPointer(from) && types_.IsPointer(to)) {
      if (types_.pointee(to) == ir::kI8 && SpaceOf(to) == 0 && subject_.AtLeast(6)) return;
      from = types_.pointee(from);
      to = types_.pointee(to);
      if (!from || !to) return;
      if (subject_.layout.AllocSize(from) != subject_.layout.AllocSize(to)) {
        return Fail(Rule::kInstrPtrBitCast, "a pointer cast must keep the size, but this is from {} to {}",
                    subject_.Spell(from), subject_.Spell(to));
      }
      from = WithoutArrays(from);
      to = WithoutArrays(to);
    }
    if ((types_.IsStruct(from) || types_.IsStruct(to)) && !subject_.is_library()) {
      return Fail(Rule::kInstrStructBitCast, "only a library may cast a pointer to a struct");
    }
    if (!subject_.target.native_16bit && std::min(subject_.layout.StoreSize(from), subject_.layout.StoreSize(to)) < 4) {
      Fail(Rule::kInstrMinPrecisonBitCast, "a bitcast of less than 32 bits needs native 16-bit types");
    }
  }

  void CheckAtomic(const ir::Inst& inst) {
    if (subject_.is_finished) CheckLlvmOrdering(subject_, Here(), View());
    const uint32_t space = SpaceOf(View().operand_type(0));
    if (space != ir::kGroupSharedSpace && space != kNodeRecordSpace) {
      Fail(Rule::kInstrAtomicOpNonGroupsharedOrRecord,
           "atomic instructions work only on groupshared memory and node records");
    }
    if (inst.opcode == Opcode::kAtomicRmw && ir::IsFloatUpdate(inst.rmw_op()))
      Fail(Rule::kBitcodeValid, "DXIL has no floating-point atomicrmw");
    if (View().accessed_type() == ir::kI64 && !subject_.AtLeast(6))
      Fail(Rule::kSmOpcodeInInvalidFunction, "64-bit atomics need shader model 6.6");
    if (const GlobalId variable = RootOf(View().pointer()).global(); variable && module_[variable].is_constant)
      Fail(Rule::kInstrAtomicConst, "it changes @{}, which is a constant", module_.NameOf(variable));
  }

  const Subject& subject_;
  const ir::Module& module_;
  const ir::TypePool& types_;
  TypeRules& type_rules_;
  AttachmentRules attachment_rules_;
  LegalTypes legal_;
  std::vector<GlobalUse> uses_;
  std::vector<bool> is_constant_checked_;
  std::vector<bool> is_call_info_checked_;
  GlobalId function_id_;
  const ir::Global* function_ = nullptr;
  SideTable<InstId, Value> roots_;
  InstId inst_;
};

}  // namespace

std::vector<GlobalUse> CheckInstructions(const Subject& subject, TypeRules& types) {
  return InstructionChecker(subject, types).Run();
}

}  // namespace dxilkit::passes
