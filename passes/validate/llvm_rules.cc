// What LLVM 3.7's verifier demands of attributes, calls and orderings. Passes do not rely on these, nor on those in
// llvm_globals.cc, so ir::Verify leaves them out.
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
                                   SetOf({kByVal, kInAlloca, kNest, kSRet}),
                                   SetOf({kByVal, kInAlloca, kNest, kInReg}),
                                   SetOf({kInAlloca, kReadOnly})};
constexpr uint64_t kForOneParameter = SetOf({kNest, kReturned, kSRet});
// Those that change how an argument is passed.
constexpr uint64_t kPassing = SetOf({kByVal, kInAlloca, kInReg, kReturned, kSRet, kAlign});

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
  if (slot + 1 != signature.size()) allowed &= ~SetOf({kInAlloca});
  return slot > ir::ParameterSlot(1) ? allowed & ~SetOf({kSRet}) : allowed;
}

uint64_t KindsIn(const ir::AttributePool& pool, ir::AttrSlot slot) {
  uint64_t set = 0;
  for (const ir::Attribute attribute : pool[slot.set]) set |= attribute.has_key() ? 0 : SetOf({attribute.kind});
  return set;
}

// For each parameter, how it is passed and its alignment.
std::vector<uint64_t> PassingOf(const Subject& subject, ir::AttrListId list, size_t count) {
  const ir::Module& module = subject.module;
  std::vector<uint64_t> passing(2 * count);
  for (const ir::AttrSlot slot : module.attributes[list]) {
    const uint32_t parameter = slot.slot - ir::ParameterSlot(0);
    if (!subject.Spend(1 + module.attributes[slot.set].size())) break;
    if (parameter >= count) continue;
    passing[parameter] = KindsIn(module.attributes, slot) & kPassing;
    if ((passing[parameter] & SetOf({kAlign})) != 0)
      passing[count + parameter] = module.attributes.AlignmentOf(list, parameter);
  }
  return passing;
}

bool CanReuseFrame(const Subject& subject, const ir::Global& caller, const ir::CallInfo& call) {
  const ir::TypePool& types = subject.module.types;
  const auto is_alike = [&](TypeId a, TypeId b) {
    return a == b || (types.IsPointer(a) && types.IsPointer(b) && types.address_space(a) == types.address_space(b));
  };
  const absl::Span<const TypeId> ours = types.members(caller.value_type).span();
  return std::ranges::equal(ours, types.members(call.function_type).span(), is_alike) &&
         types[caller.value_type].is_variadic == types[call.function_type].is_variadic &&
         caller.calling_convention == call.calling_convention &&
         PassingOf(subject, caller.attributes, ours.size() - 1) == PassingOf(subject, call.attributes, ours.size() - 1);
}

bool IsReturnedAtOnce(const ir::Function& body, ir::InstId last) {
  ir::InstId next = body[last].next;
  if (body[next].opcode == Opcode::kBitCast && body.operands(next)[0] == Value(last))
    last = std::exchange(next, body[next].next);
  return body[next].opcode == Opcode::kRet && (body.operands(next).empty() || body.operands(next)[0] == Value(last));
}

}  // namespace

void CheckLlvmAttributes(const Subject& subject, const Place& place, ir::AttrListId list, TypeId function_type) {
  const ir::AttributePool& pool = subject.module.attributes;
  uint64_t taken = 0;
  for (const ir::AttrSlot slot : pool[list]) {
    if (!subject.Spend(pool[slot.set].size())) return;
    const uint64_t set = KindsIn(pool, slot);
    uint64_t misplaced = set & ~AttributesAllowedIn(subject.module.types, function_type, slot.slot);
    misplaced |= set & SetOf({place.inst ? kJumpTable : kBuiltin});
    if (!place.inst && subject.module.types.result(function_type) != ir::kVoid) misplaced |= set & SetOf({kSRet});
    misplaced |= set & taken & kForOneParameter;
    taken |= set;
    if (!place.inst && (set & SetOf({kJumpTable})) != 0 &&
        subject.module[place.global].unnamed_addr == ir::UnnamedAddr::kNo)
      subject.report.Add(Rule::kBitcodeValid, place, "the attribute jumptable needs unnamed_addr on the function");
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

void CheckInAllocaArgument(const Subject& subject, const Place& place, const InstView& call) {
  const auto last = static_cast<uint32_t>(call.argument_count() - 1);
  const auto says_so = [&](ir::AttrListId list) {
    const ir::AttributePool& pool = subject.module.attributes;
    return subject.Spend(pool[pool.SetAt(list, ir::ParameterSlot(last))].size()) &&
           pool.Has(list, ir::ParameterSlot(last), kInAlloca);
  };
  const GlobalId callee = IsLifetimeMarker(call.callee_name()) ? GlobalId() : call.called_function();
  if (!says_so(call.call_info().attributes) && !(callee && says_so(subject.module[callee].attributes))) return;
  const ir::Function& body = subject.module[place.global].body;
  for (ir::InstId source = call.operand(last).inst(); source && subject.Spend(1);
       source = body.operands(source)[0].inst()) {
    const ir::Inst& inst = body[source];
    if (inst.opcode == Opcode::kAlloca && !inst.Has(ir::kInAlloca))
      subject.report.Add(Rule::kBitcodeValid, place, "the last argument is inalloca, so its alloca must be too");
    const bool stays_inside = inst.opcode == Opcode::kGep && inst.Has(ir::kInBounds);
    if (!stays_inside && inst.opcode != Opcode::kBitCast && inst.opcode != Opcode::kAddrSpaceCast) return;
  }
}

void CheckMustTail(const Subject& subject, const Place& place, const InstView& call) {
  const ir::Global& caller = subject.module[place.global];
  if (!subject.Spend(subject.module.types.members(caller.value_type).size())) return;
  if (IsReturnedAtOnce(caller.body, call.id()) && CanReuseFrame(subject, caller, call.call_info())) return;
  subject.report.Add(Rule::kBitcodeValid, place,
                     "musttail needs a callee with its caller's signature, and a ret of the result right after it");
}

}  // namespace dxilkit::passes
