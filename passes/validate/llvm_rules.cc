// What LLVM 3.7's verifier demands of attributes, linkage, orderings and its own metadata. Passes do not rely on these,
// so ir::Verify leaves them out.
#include <algorithm>
#include <bit>
#include <initializer_list>

#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using enum ir::AttrKind;

constexpr uint64_t SetOf(std::initializer_list<ir::AttrKind> kinds) {
  uint64_t set = 0;
  for (const ir::AttrKind kind : kinds) set |= uint64_t{1} << Number(kind);
  return set;
}

constexpr uint64_t kForIntegers = SetOf({kSignExt, kZeroExt});
constexpr uint64_t kForPointerParameters = SetOf({kByVal, kInAlloca, kNest, kNoCapture, kSRet, kReadNone, kReadOnly});
constexpr uint64_t kForPointers = SetOf({kNoAlias, kNonNull, kDereferenceable, kDereferenceableOrNull});
constexpr uint64_t kForValues =
    kForIntegers | kForPointerParameters | kForPointers | SetOf({kAlign, kInReg, kReturned});
constexpr uint64_t kForFunctions = ~kForValues | SetOf({kReadNone, kReadOnly});
constexpr uint64_t kExclusive[] = {kForIntegers,
                                   SetOf({kReadNone, kReadOnly}),
                                   SetOf({kNoInline, kAlwaysInline}),
                                   SetOf({kOptNone, kOptSize}),
                                   SetOf({kOptNone, kMinSize}),
                                   SetOf({kSRet, kReturned}),
                                   SetOf({kByVal, kInAlloca, kNest, kSRet})};

std::string_view FirstKeyword(uint64_t set) {
  const auto first = static_cast<size_t>(std::countr_zero(set));
  return first < std::size(ir::kAttributes) ? ir::kAttributes[first].keyword : "";
}

uint64_t AttributesAllowedIn(const ir::TypePool& types, TypeId function_type, uint32_t slot) {
  if (slot == ir::kFunctionSlot) return kForFunctions;
  const Slice<TypeId> signature = types.members(function_type);
  if (slot >= signature.size()) return types[function_type].is_variadic ? kForValues : 0;
  const TypeId type = signature[slot];
  uint64_t allowed = SetOf({kAlign, kInReg}) | (types.IsInt(type) ? kForIntegers : 0);
  if (types.IsPointer(type)) allowed |= kForPointers | (slot != ir::kReturnSlot ? kForPointerParameters : 0);
  if (slot != ir::kReturnSlot && type == signature[0]) allowed |= SetOf({kReturned});
  return slot > ir::ParameterSlot(1) ? allowed & ~SetOf({kSRet}) : allowed;
}

const char* FindLinkageFault(const ir::Module& module, GlobalId id) {
  using enum ir::Linkage;
  const ir::Global& global = module[id];
  if (global.is_declaration() && global.linkage != kExternal && global.linkage != kExternWeak)
    return "without a definition it must have external linkage";
  if (global.is_declaration() && (global.comdat || !global.attachments.empty()))
    return "a declaration can have no comdat and no metadata";
  if (global.linkage == kAppending && !module.types.IsArray(global.value_type)) return "only an array can be appending";
  if (global.linkage == kCommon && (global.is_constant || !global.initializer || !module.IsZero(global.initializer)))
    return "only a variable that starts as zeros can be common";
  if (global.dll_storage == ir::DllStorage::kImport && !global.is_declaration())
    return "a definition cannot be imported";
  if (global.is_function() && !global.is_declaration() && module.NameOf(id).starts_with("llvm."))
    return "a function with a body cannot have a name that starts with llvm.";
  return nullptr;
}

void CheckModuleFlags(const Subject& subject) {
  constexpr uint64_t kRequire = 3, kFirstAppend = 5, kLastBehavior = 6;
  const ir::Module& module = subject.module;
  HashSet<ir::MdId> keys;
  for (const ir::MdId flag : module.Named("llvm.module.flags")) {
    const Slice<ir::MdId> operands = module.metadata.operands(flag);
    const uint64_t behavior = operands.size() == 3 ? module.AsUnsigned(operands[0]).value_or(0) : 0;
    if (behavior == 0 || behavior > kLastBehavior || !module.AsString(operands[1])) {
      subject.report.Add(Rule::kBitcodeValid, flag, "a module flag must be a behavior from 1 to 6, a name and a value");
    } else if ((behavior == kRequire || behavior >= kFirstAppend) && !module.metadata.IsNode(operands[2])) {
      subject.report.Add(Rule::kBitcodeValid, flag, "with behavior {}, a module flag's value must be a node", behavior);
    } else if (behavior != kRequire && !keys.insert(operands[1])) {
      subject.report.Add(Rule::kBitcodeValid, flag, "the module flag \"{}\" stands twice",
                         *module.AsString(operands[1]));
    }
  }
}

}  // namespace

void CheckLlvmAttributes(const Subject& subject, const Place& place, ir::AttrListId list, TypeId function_type) {
  const ir::AttributePool& pool = subject.module.attributes;
  for (const ir::AttrSlot slot : pool[list]) {
    if (!subject.Spend(pool[slot.set].size())) return;
    uint64_t set = 0;
    for (const ir::Attribute attribute : pool[slot.set]) set |= attribute.has_key() ? 0 : SetOf({attribute.kind});
    uint64_t misplaced = set & ~AttributesAllowedIn(subject.module.types, function_type, slot.slot);
    if (!place.inst) misplaced |= set & SetOf({kBuiltin});
    if (misplaced != 0) {
      subject.report.Add(Rule::kBitcodeValid, place, "the attribute {} does not apply where it stands",
                         FirstKeyword(misplaced));
    }
    for (const uint64_t exclusive : kExclusive) {
      const uint64_t both = set & exclusive;
      if (std::popcount(both) < 2) continue;
      subject.report.Add(Rule::kBitcodeValid, place, "the attributes {} and {} contradict each other",
                         FirstKeyword(both), FirstKeyword(both & (both - 1)));
    }
    if ((set & SetOf({kOptNone, kNoInline})) == SetOf({kOptNone}))
      subject.report.Add(Rule::kBitcodeValid, place, "the attribute optnone needs noinline beside it");
  }
}

void CheckLlvmOrdering(const Subject& subject, const Place& place, const InstView& inst) {
  using enum ir::Ordering;
  const ir::Atomic atomic = inst.inst().atomic();
  const Opcode opcode = inst.opcode();
  const bool is_update = opcode == Opcode::kAtomicRmw || opcode == Opcode::kCmpXchg;
  if (!is_update && atomic.ordering == kNotAtomic) return;
  const auto is_for_loads = [](ir::Ordering ordering) { return ordering != kRelease && ordering != kAcqRel; };
  bool fits = is_update                 ? atomic.ordering >= kMonotonic
              : opcode == Opcode::kLoad ? is_for_loads(atomic.ordering)
                                        : atomic.ordering != kAcquire && atomic.ordering != kAcqRel;
  if (opcode == Opcode::kCmpXchg) {
    fits &= atomic.failure_ordering >= kMonotonic && atomic.failure_ordering <= atomic.ordering &&
            is_for_loads(atomic.failure_ordering);
  }
  if (!fits) subject.report.Add(Rule::kBitcodeValid, place, "this kind of instruction cannot have that ordering");
  const TypeId type = inst.accessed_type();
  const ir::TypePool& types = subject.module.types;
  const bool is_word = types.IsInt(type) && types.width(type) >= 8 && std::has_single_bit(types.width(type));
  if (!is_word) subject.report.Add(Rule::kBitcodeValid, place, "{} cannot be accessed atomically", subject.Spell(type));
  if (!is_update && inst.inst().align().code() == 0)
    subject.report.Add(Rule::kBitcodeValid, place, "an atomic load or store must state its alignment");
}

void CheckLlvmGlobals(const Subject& subject) {
  const ir::Module& module = subject.module;
  for (const auto* list : {&module.variables, &module.functions}) {
    for (const GlobalId id : *list) {
      if (const char* fault = FindLinkageFault(module, id)) subject.report.Add(Rule::kBitcodeValid, id, "{}", fault);
      if (module[id].is_function()) CheckLlvmAttributes(subject, id, module[id].attributes, module[id].value_type);
    }
  }
  for (const ir::MdId ident : module.Named("llvm.ident")) {
    if (module.metadata.operands(ident).size() != 1 || !module.AsString(module.metadata.operands(ident)[0]))
      subject.report.Add(Rule::kBitcodeValid, ident, "each node of !llvm.ident must hold one string");
  }
  CheckModuleFlags(subject);
}

}  // namespace dxilkit::passes
