// Integers of illegal widths are carried in one or more limbs of a legal width. The bits of the top limb past the
// integer's own width hold anything, until a user that can see them asks for an extension.
#include <algorithm>
#include <bit>

#include "ir/support/bits.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/values/limbs.h"
#include "passes/legalize/values/passes.h"
#include "passes/legalize/values/splitter.h"
#include "passes/legalize/values/wide_operations.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

using ir::FoldingBuilder;

// Marks a zext that only fills an argument's limb, so that its high bits may be anything. None outlives the pass.
constexpr uint32_t kAnyHighBits = ir::kExact;

enum class Extension : uint8_t { kNone, kZero, kSign };

struct LimbPlan {
  bool IsIllegal(TypeId type) const { return legal.IsIllegalInt(types, type) || (splits_i64 && type == ir::kI64); }
  // A legal integer is its own limb.
  uint32_t LimbWidth(TypeId type) const {
    if (!IsIllegal(type)) return types.width(type);
    return uses_i64 && types.width(type) > 32 ? 64 : 32;
  }
  size_t LimbCount(TypeId type) const { return (types.width(type) + LimbWidth(type) - 1) / LimbWidth(type); }
  uint32_t SpareBits(TypeId type) const {
    return static_cast<uint32_t>(LimbCount(type)) * LimbWidth(type) - types.width(type);
  }
  PartTypes LimbTypes(TypeId type) const { return PartTypes(LimbCount(type), types.Int(LimbWidth(type))); }

  ir::TypePool& types;
  LegalTypes legal;
  // 64-bit integers are a feature that a GPU may lack, so limbs are that wide only if the module needs it anyway.
  bool uses_i64 = false;
  bool splits_i64 = false;
};

Limbs CutIntoLimbs(ir::Rewriter& rewriter, const LimbPlan& plan, Value whole, uint32_t extension_flags) {
  ir::Module& module = rewriter.module();
  const TypeId type = rewriter.TypeOf(whole);
  const uint32_t width = plan.LimbWidth(type);
  const TypeId limb = module.types.Int(width);
  if (module.IsUndefOrPoison(whole)) return Limbs(plan.LimbCount(type), module.Undef(limb));
  Limbs limbs;
  if (module.Is(whole, ir::ConstantKind::kInt) || module.Is(whole, ir::ConstantKind::kWide)) {
    const std::vector<uint64_t> words = module.WordsOf(whole);
    for (uint32_t bit = 0; bit < module.types.width(type); bit += width) {
      limbs.push_back(module.Int(limb, words[bit / 64] >> bit % 64));
    }
    return limbs;
  }
  if (module.types.width(type) < width) {
    return {rewriter.Emit({.opcode = Opcode::kZExt, .flags = extension_flags, .type = limb}, {whole})};
  }
  for (uint32_t bit = 0; bit < module.types.width(type); bit += width) {
    const Value shifted = bit == 0 ? whole : rewriter.Binary(Opcode::kLShr, whole, module.Int(type, bit));
    limbs.push_back(rewriter.Cast(Opcode::kTrunc, shifted, limb));
  }
  return limbs;
}

Value JoinLimbs(FoldingBuilder& math, TypeId type, absl::Span<const Value> limbs) {
  if (math.module().IsUndefOrPoison(limbs[0]) && limbs.size() == 1) return math.module().Undef(type);
  Value whole = math.module().Zero(type);
  uint32_t bit = 0;
  for (const Value limb : limbs) {
    whole = math.Or(whole, math.Shl(math.Resize(limb, math.WidthOf(whole)), bit));
    bit += math.WidthOf(limb);
  }
  return whole;
}

class IntegerSplitter : public Splitter {
 public:
  IntegerSplitter(ir::Rewriter& rewriter, PassContext& context, const LimbPlan& plan)
      : Splitter(rewriter, context), plan_(plan), math_(rewriter) {}

  Limbs TakeApart(Value whole) override { return CutIntoLimbs(rewriter_, plan_, whole, 0); }
  Value Join(TypeId type, absl::Span<const Value> limbs) override { return JoinLimbs(math_, type, limbs); }

 private:
  bool Concerns(InstView inst) override {
    if (inst.opcode() == Opcode::kCall) return false;
    if (plan_.IsIllegal(inst.type())) return true;
    for (size_t index = 0; index < inst.operand_count(); ++index) {
      if (plan_.IsIllegal(inst.operand_type(index))) return true;
    }
    return false;
  }

  void Rewrite(InstView inst) override {
    if (!Afford(CostOf(inst))) return;
    const Opcode opcode = inst.opcode();
    if (ir::IsIntBinary(opcode)) return Binary(inst);
    switch (opcode) {
      case Opcode::kTrunc:
      case Opcode::kZExt:
      case Opcode::kSExt:
        return Resize(inst);
      case Opcode::kICmp:
        return Compare(inst);
      case Opcode::kSelect:
        return Select(inst);
      case Opcode::kFreeze:
        return Freeze(inst);
      case Opcode::kPhi:
        return DissolvePhi(inst, plan_.LimbTypes(inst.type()));
      case Opcode::kSwitch:
        return Switch(inst);
      case Opcode::kFPToUI:
      case Opcode::kFPToSI:
        return FromFloat(inst);
      case Opcode::kUIToFP:
      case Opcode::kSIToFP:
        return ToFloat(inst);
      case Opcode::kBitCast:
        if (inst.operand_type(0) == inst.type()) Dissolve(inst.id(), Get(inst.operand(0), Extension::kNone));
        return;
      case Opcode::kGep:
        return ResizeIndices(inst, 1, Extension::kSign);
      case Opcode::kAlloca:
      case Opcode::kExtractElement:
      case Opcode::kInsertElement:
        return ResizeIndices(inst, inst.operand_count() - 1, Extension::kZero);
      default:
        return;
    }
  }

  uint64_t CostOf(InstView inst) const {
    uint64_t limbs = plan_.IsIllegal(inst.type()) ? plan_.LimbCount(inst.type()) : 0;
    for (size_t index = 0; index < inst.operand_count(); ++index) {
      const TypeId type = inst.operand_type(index);
      if (plan_.IsIllegal(type)) limbs += plan_.LimbCount(type) - 1;
    }
    return inst.opcode() == Opcode::kMul ? limbs * limbs / 4 : limbs;
  }

  SideTable<ir::InstId, Value>& TopsOf(Extension extension) {
    return extension == Extension::kZero ? zero_extended_tops_ : sign_extended_tops_;
  }

  // The top limb with this extension, if that takes no new instruction.
  Value FreeTop(Value value, Extension extension) {
    if (const Value known = TopsOf(extension).Get(value.inst())) return known;
    const Value top = PartsOf(value).back();
    const uint32_t spare = plan_.SpareBits(rewriter_.TypeOf(value));
    if (top.is_constant()) return Extend(top, spare, extension);
    const ir::BitFacts facts = math_.bits().Of(top);
    const bool is_extended = extension == Extension::kZero
                                 ? std::bit_width(facts.maybe_ones) + spare <= math_.WidthOf(top)
                                 : facts.sign_bits > spare;
    return is_extended ? top : Value();
  }

  Value Extend(Value top, uint32_t spare, Extension extension) {
    if (extension == Extension::kSign) return math_.AShr(math_.Shl(top, spare), spare);
    return math_.And(top, module_.Int(rewriter_.TypeOf(top), LowBits(UINT64_MAX, math_.WidthOf(top) - spare)));
  }

  Limbs Get(Value value, Extension extension) {
    const TypeId type = rewriter_.TypeOf(value);
    if (!plan_.IsIllegal(type)) return {value};
    const Slice<Value> parts = PartsOf(value);
    Limbs limbs(parts.begin(), parts.end());
    if (extension == Extension::kNone) return limbs;
    Value top = FreeTop(value, extension);
    if (!top) {
      top = AfterDefinition(limbs.back(), [&] { return Extend(limbs.back(), plan_.SpareBits(type), extension); });
      if (value.is_inst()) TopsOf(extension).Set(value.inst(), top);
    }
    limbs.back() = top;
    return limbs;
  }

  // An extension that both have for nothing, of those allowed; else none.
  Extension SharedExtension(Value left, Value right, bool allows_zero, bool allows_sign) {
    const auto is_free = [&](Extension extension) { return FreeTop(left, extension) && FreeTop(right, extension); };
    if (allows_zero && is_free(Extension::kZero)) return Extension::kZero;
    return allows_sign && is_free(Extension::kSign) ? Extension::kSign : Extension::kNone;
  }

  void Finish(InstView inst, const Limbs& limbs, Extension extension) {
    if (!plan_.IsIllegal(inst.type())) return rewriter_.Replace(inst.id(), limbs[0]);
    Dissolve(inst.id(), limbs);
    if (extension != Extension::kNone) TopsOf(extension).Set(inst.id(), limbs.back());
  }

  // Where an operation cannot wrap, extended operands give an extended result.
  Extension ExtensionFor(InstView inst) {
    switch (inst.opcode()) {
      case Opcode::kUDiv:
      case Opcode::kURem:
      case Opcode::kLShr:
        return Extension::kZero;
      case Opcode::kSDiv:
      case Opcode::kSRem:
      case Opcode::kAShr:
        return Extension::kSign;
      default:
        break;
    }
    const bool is_bitwise = ir::IsBitwise(inst.opcode());
    return SharedExtension(inst.operand(0), inst.operand(1), is_bitwise || inst.inst().Has(ir::kNoUnsignedWrap),
                           is_bitwise || inst.inst().Has(ir::kNoSignedWrap));
  }

  void Binary(InstView inst) {
    const Opcode opcode = inst.opcode();
    const Extension extension = ExtensionFor(inst);
    Extension of_right = extension;
    if (ir::IsShift(opcode)) {
      of_right = plan_.LimbCount(inst.type()) == 1 ? Extension::kZero : Extension::kNone;
    } else if (extension == Extension::kNone && ir::IsAddSubOrMul(opcode) && inst.operand(1).is_constant()) {
      of_right = Extension::kSign;
    }
    const Limbs left = Get(inst.operand(0), extension);
    Finish(inst, BinaryOfLimbs(math_, opcode, left, Get(inst.operand(1), of_right)), extension);
  }

  Value Compare(Predicate predicate, Value left, Value right) {
    Extension extension = ir::IsSigned(predicate) ? Extension::kSign : SharedExtension(left, right, true, true);
    if (extension == Extension::kNone) extension = Extension::kZero;
    const Limbs first = Get(left, extension);
    return CompareLimbs(math_, predicate, first, Get(right, extension));
  }

  void Compare(InstView inst) {
    rewriter_.Replace(inst.id(), Compare(inst.inst().predicate(), inst.operand(0), inst.operand(1)));
  }

  void Select(InstView inst) {
    const Extension extension = SharedExtension(inst.operand(1), inst.operand(2), true, true);
    Limbs limbs = Get(inst.operand(1), extension);
    const Limbs others = Get(inst.operand(2), extension);
    for (size_t limb = 0; limb < limbs.size(); ++limb) {
      limbs[limb] = math_.Select(inst.condition(), limbs[limb], others[limb]);
    }
    Finish(inst, limbs, extension);
  }

  void Freeze(InstView inst) {
    Limbs limbs = Get(inst.operand(0), Extension::kNone);
    for (Value& limb : limbs) limb = rewriter_.Unary(Opcode::kFreeze, limb);
    Finish(inst, limbs, Extension::kNone);
  }

  // A trunc that is known to lose nothing keeps its operand's extension.
  Extension ExtensionFor(InstView cast, ir::Inst shape) {
    if (shape.opcode == Opcode::kSExt) return Extension::kSign;
    if (shape.opcode == Opcode::kZExt) return shape.Has(kAnyHighBits) ? Extension::kNone : Extension::kZero;
    const auto is_free = [&](Extension extension) {
      return !plan_.IsIllegal(cast.operand_type(0)) || FreeTop(cast.operand(0), extension);
    };
    if (shape.Has(ir::kNoUnsignedWrap) && is_free(Extension::kZero)) return Extension::kZero;
    return shape.Has(ir::kNoSignedWrap) && is_free(Extension::kSign) ? Extension::kSign : Extension::kNone;
  }

  void Resize(InstView inst) {
    const Extension extension = ExtensionFor(inst, inst.inst());
    const Limbs limbs = ResizeLimbs(math_, Get(inst.operand(0), extension), plan_.LimbWidth(inst.type()),
                                    plan_.LimbCount(inst.type()), extension == Extension::kSign);
    Finish(inst, limbs, extension);
  }

  // With several limbs, it switches on the number of the case that matches.
  void Switch(InstView inst) {
    const Value value = inst.condition();
    const bool has_one_limb = plan_.LimbCount(inst.operand_type(0)) == 1;
    const Extension extension =
        FreeTop(value, Extension::kSign) && !FreeTop(value, Extension::kZero) ? Extension::kSign : Extension::kZero;
    Value selector = has_one_limb ? Get(value, extension)[0] : module_.Int32(0);
    for (uint32_t index = 0; index < inst.case_count(); ++index) {
      const Value label = has_one_limb ? Get(inst.case_value(index), extension)[0] : module_.Int32(index + 1);
      if (!has_one_limb)
        selector = math_.Select(Compare(Predicate::kEq, value, inst.case_value(index)), label, selector);
      rewriter_.SetOperand(inst.id(), 2 * size_t{index} + 2, label);
    }
    rewriter_.SetOperand(inst.id(), 0, selector);
  }

  void FromFloat(InstView inst) {
    if (plan_.LimbCount(inst.type()) > 1) return;
    const Value limb = math_.Cast(inst.opcode(), inst.operand(0), plan_.LimbTypes(inst.type())[0]);
    Finish(inst, {limb}, Extension::kNone);
  }

  void ToFloat(InstView inst) {
    if (plan_.LimbCount(inst.operand_type(0)) > 1) return;
    const Extension extension = inst.opcode() == Opcode::kSIToFP ? Extension::kSign : Extension::kZero;
    rewriter_.SetOperand(inst.id(), 0, Get(inst.operand(0), extension)[0]);
  }

  void ResizeIndices(InstView inst, size_t first, Extension extension) {
    for (size_t index = first; index < inst.operand_count(); ++index) {
      if (!plan_.IsIllegal(inst.operand_type(index))) continue;
      const bool is_cut = math_.WidthOf(inst.operand(index)) > 32;
      const Limbs limbs = Get(inst.operand(index), is_cut ? Extension::kNone : extension);
      rewriter_.SetOperand(inst.id(), index, math_.Resize(limbs[0], 32));
    }
  }

  const LimbPlan& plan_;
  FoldingBuilder math_;
  SideTable<ir::InstId, Value> zero_extended_tops_;
  SideTable<ir::InstId, Value> sign_extended_tops_;
};

absl::Status SplitIntegers(ir::Module& module, PassContext& context, const LimbPlan& plan) {
  const auto parts_of = [&](const SignatureSlot& slot) -> std::optional<PartTypes> {
    if (!plan.IsIllegal(slot.type) || plan.LimbCount(slot.type) > kMaxSlotParts) return std::nullopt;
    return plan.LimbTypes(slot.type);
  };
  const auto split = [&](ir::Rewriter& rewriter, const SignatureSlot&, Value whole) {
    return CutIntoLimbs(rewriter, plan, whole, kAnyHighBits);
  };
  const auto join = [&](ir::Rewriter& rewriter, const SignatureSlot& slot, absl::Span<const Value> limbs) {
    FoldingBuilder math(rewriter);
    return JoinLimbs(math, slot.type, limbs);
  };
  RETURN_IF_ERROR(ChangeSignatures(module, context, {parts_of, split, join}));
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    ir::KeepReachable(rewriter);
    ExpandWideOperations(rewriter, [&](TypeId type) { return plan.IsIllegal(type) && plan.LimbCount(type) > 1; });
    return IntegerSplitter(rewriter, context, plan).Run();
  });
}

// Whether an instruction does more with an i64 than move its halves about or use it as an index.
bool NeedsI64(InstView inst) {
  const Opcode opcode = inst.opcode();
  if (opcode == Opcode::kGep || opcode == Opcode::kExtractElement || opcode == Opcode::kAlloca) {
    return inst.type() == ir::kI64;
  }
  const bool is_fixed_shift = ir::IsShift(opcode) && inst.operand(1).is_constant();
  if (is_fixed_shift || ir::IsBitwise(opcode) || opcode == Opcode::kPhi || opcode == Opcode::kSelect ||
      opcode == Opcode::kICmp || ir::IsIntResize(opcode)) {
    return false;
  }
  if (inst.type() == ir::kI64) return true;
  for (size_t index = 0; index < inst.operand_count(); ++index) {
    if (inst.operand(index).is_local() && inst.operand_type(index) == ir::kI64) return true;
  }
  return false;
}

bool NeedsI64(const ir::Module& module) {
  bool needs = false;
  for (const ir::GlobalId function : module.Definitions()) {
    const Slice<TypeId> signature = module.types.members(module[function].value_type);
    needs = needs || std::count(signature.begin(), signature.end(), ir::kI64) != 0;
    ir::ForEachInst(module, function, [&](InstView inst) { needs = needs || NeedsI64(inst); });
  }
  return needs;
}

}  // namespace

bool HasIllegalIntegers(const ir::Module& module, const Census& census) {
  const LegalTypes legal = census.legal_types();
  return census.AnyValueType([&](TypeId type) { return legal.IsIllegalInt(module.types, type); });
}

absl::Status LegalizeIntegers(ir::Module& module, PassContext& context) {
  return SplitIntegers(module, context, {module.types, context.legal_types(), NeedsI64(module)});
}

absl::Status SplitPackedI64(ir::Module& module, PassContext& context) {
  // Dividing or converting an integer of 33 to 63 bits is itself done in i64, which this pass would then misread.
  const auto is_other_wide = [&](TypeId type) {
    return module.types.IsInt(type) && type != ir::kI64 && module.types.width(type) > 32;
  };
  const Census census(module, context.origin());
  const bool has_i64 = census.AnyValueType([](TypeId type) { return type == ir::kI64; });
  if (!has_i64 || census.AnyValueType(is_other_wide) || NeedsI64(module)) return absl::OkStatus();
  return SplitIntegers(module, context, {.types = module.types, .legal = context.legal_types(), .splits_i64 = true});
}

}  // namespace dxilkit::passes
