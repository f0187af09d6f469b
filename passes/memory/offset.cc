#include "passes/memory/offset.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "ir/inst_view.h"
#include "ir/support/bits.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

// How far the facts about an index are traced. It keeps the cost per GEP constant.
constexpr int kMaxDepth = 4;
constexpr size_t kMaxPhiInputs = 3;
constexpr uint32_t kOffsetBits = 32;

class IndexFacts {
 public:
  IndexFacts(const ir::Module& module, const ir::Global& function) : module_(module), function_(function) {}

  // Adds `value * scale` to `offset`, taking the value apart down to `depth`.
  void AddProduct(Offset& offset, Value value, uint64_t scale, int depth, uint64_t count = 0) const {
    if (const std::optional<uint64_t> number = SignedConstant(value)) return offset.Add(*number * scale);
    if (module_.IsUndefOrPoison(value)) return;
    if (depth > 0 && value.is_inst() && AddOperands(offset, View(value), scale, depth - 1)) return;
    const uint64_t bound = SaturatingAdd(UpperBound(value, kMaxDepth), 1);
    if (bound < SignBit(value) && (count == 0 || bound < count)) count = bound;
    offset.Add(Term{.value = value,
                    .scale = static_cast<int32_t>(scale),
                    .count = count < kAnyAlignment ? static_cast<uint32_t>(count) : 0,
                    .trailing_zeros = TrailingZeros(value, kMaxDepth)});
  }

 private:
  ir::InstView View(Value value) const { return {module_, function_, value.inst()}; }
  uint32_t WidthOf(Value value) const { return module_.types.width(module_.TypeOf(function_, value)); }
  uint64_t SignBit(Value value) const { return uint64_t{1} << (std::clamp(WidthOf(value), 1U, kOffsetBits) - 1); }

  ABSL_ATTRIBUTE_ALWAYS_INLINE std::optional<uint64_t> SignedConstant(Value value) const {
    if (module_.Is(value, ir::ConstantKind::kWide)) return module_.WordsOf(value)[0];
    return module_.AsSigned(value);
  }

  bool AddOperands(Offset& offset, const ir::InstView& inst, uint64_t scale, int depth) const {
    if (inst.opcode() == Opcode::kSExt || (inst.opcode() == Opcode::kZExt && WidthOf(inst.operand(0)) >= kOffsetBits)) {
      AddProduct(offset, inst.operand(0), scale, depth);
      return true;
    }
    if (!ir::IsIntBinary(inst.opcode()) || !IsExact(inst)) return false;
    if (inst.opcode() == Opcode::kAdd || inst.opcode() == Opcode::kOr) {
      AddProduct(offset, inst.operand(0), scale, depth);
      AddProduct(offset, inst.operand(1), scale, depth);
      return true;
    }
    const std::optional<uint64_t> factor = FactorOf(inst);
    if (factor) AddProduct(offset, inst.operand(0), scale * *factor, depth);
    return factor.has_value();
  }

  // Of a multiplication by a constant, or a shift that stands for one.
  std::optional<uint64_t> FactorOf(const ir::InstView& inst) const {
    const std::optional<uint64_t> number = SignedConstant(inst.operand(1));
    if (inst.opcode() == Opcode::kMul) return number;
    if (inst.opcode() != Opcode::kShl || !number || *number >= kOffsetBits) return std::nullopt;
    return uint64_t{1} << *number;
  }

  // The result, taken as signed, is that of arithmetic without a limit.
  bool IsExact(const ir::InstView& inst) const {
    if (inst.opcode() == Opcode::kOr) return inst.inst().Has(ir::kDisjoint);
    return inst.inst().Has(ir::kNoSignedWrap) || UpperBound(inst.value(), kMaxDepth) < SignBit(inst.value());
  }

  // Of the value taken as unsigned. Arithmetic that may have wrapped gets the type's own bound.
  uint64_t UpperBound(Value value, int depth) const {
    if (const std::optional<uint64_t> number = module_.AsUnsigned(value)) return *number;
    const uint64_t most = LowBits(UINT64_MAX, std::min(WidthOf(value), 64U));
    if (depth == 0 || !value.is_inst() || WidthOf(value) > 64) return most;
    const ir::InstView inst = View(value);
    const auto bound = [&](size_t operand) { return UpperBound(inst.operand(operand), depth - 1); };
    switch (inst.opcode()) {
      case Opcode::kZExt:
      case Opcode::kTrunc:
        return std::min(most, bound(0));
      case Opcode::kAnd:
        return std::min(bound(0), bound(1));
      case Opcode::kURem:
        return std::min(most, bound(1) - 1);
      case Opcode::kLShr:
        return bound(0) >> std::min<uint64_t>(inst.ConstantOperand(1).value_or(0), 63);
      case Opcode::kAdd:
      case Opcode::kOr:
        return std::min(most, SaturatingAdd(bound(0), bound(1)));
      case Opcode::kMul:
      case Opcode::kShl:
        return std::min(most, SaturatingMultiply(bound(0), FactorOf(inst).value_or(UINT64_MAX)));
      case Opcode::kSelect:
        return std::max(bound(1), bound(2));
      default:
        return most;
    }
  }

  // A loop's counter has the zeros that its start and its steps share, so `counter` itself takes none away.
  uint32_t TrailingZeros(Value value, int depth, Value counter = {}) const {
    if (value == counter) return kOffsetBits;
    if (const std::optional<uint64_t> number = module_.AsUnsigned(value)) {
      return static_cast<uint32_t>(std::countr_zero(static_cast<uint32_t>(*number)));
    }
    if (depth == 0 || !value.is_inst()) return 0;
    const ir::InstView inst = View(value);
    const auto zeros = [&](size_t operand) { return TrailingZeros(inst.operand(operand), depth - 1, counter); };
    switch (inst.opcode()) {
      case Opcode::kZExt:
      case Opcode::kSExt:
      case Opcode::kTrunc:
        return zeros(0);
      case Opcode::kAnd:
        return std::max(zeros(0), zeros(1));
      case Opcode::kAdd:
      case Opcode::kSub:
      case Opcode::kOr:
      case Opcode::kXor:
        return std::min(zeros(0), zeros(1));
      case Opcode::kMul:
        return std::min(kOffsetBits, zeros(0) + zeros(1));
      case Opcode::kShl:
        return std::min(kOffsetBits,
                        zeros(0) + static_cast<uint32_t>(inst.ConstantOperand(1).value_or(0) % kOffsetBits));
      case Opcode::kSelect:
        return std::min(zeros(1), zeros(2));
      case Opcode::kPhi: {
        uint32_t least = inst.incoming_count() <= kMaxPhiInputs ? kOffsetBits : 0;
        for (size_t index = 0; index < inst.incoming_count() && least != 0; ++index)
          least = std::min(least, TrailingZeros(inst.incoming_value(index), depth - 1, value));
        return least;
      }
      default:
        return 0;
    }
  }

  const ir::Module& module_;
  const ir::Global& function_;
};

}  // namespace

uint64_t AlignmentOf(uint64_t bytes) { return uint64_t{1} << std::countr_zero(bytes | kAnyAlignment); }

void Offset::Add(const Term& term) {
  const auto same = std::find_if(terms.begin(), terms.end(), [&](const Term& old) { return old.value == term.value; });
  if (same == terms.end()) {
    if (term.scale != 0) terms.push_back(term);
    return;
  }
  same->scale = static_cast<int32_t>(int64_t{same->scale} + term.scale);
  if (same->scale == 0) terms.erase(same);
}

void Offset::Add(const Offset& other) {
  Add(static_cast<uint64_t>(other.constant));
  for (const Term& term : other.terms) Add(term);
}

Offset Offset::Plus(uint64_t bytes) const {
  Offset sum = *this;
  sum.Add(bytes);
  return sum;
}

uint64_t Offset::VariableAlignment() const {
  uint64_t alignment = kAnyAlignment;
  for (const Term& term : terms) {
    alignment = std::min(alignment, AlignmentOf(static_cast<uint64_t>(term.scale) << term.trailing_zeros));
  }
  return alignment;
}

uint64_t Offset::Alignment() const {
  return std::min(VariableAlignment(), AlignmentOf(static_cast<uint64_t>(constant)));
}

bool Offset::IsMultipleOf(uint64_t size) const {
  if (std::has_single_bit(size)) return Alignment() >= size;
  Offset rest = *this;
  rest.TakeMultiplesOf(size);
  return rest.is_zero();
}

Offset Offset::TakeMultiplesOf(uint64_t unit) {
  Offset units;
  if (unit == 0 || unit >= kAnyAlignment) return units;
  const auto divisor = static_cast<int32_t>(unit);
  units.constant = constant / divisor;
  constant %= divisor;
  if (constant < 0) {
    constant += divisor;
    --units.constant;
  }
  if (terms.empty()) return units;
  size_t kept = 0;
  for (Term term : terms) {
    if (term.scale % divisor != 0) {
      terms[kept++] = term;
      continue;
    }
    term.scale /= divisor;
    units.terms.push_back(term);
  }
  terms.resize(kept);
  return units;
}

Offset OffsetOfProduct(const ir::Module& module, const ir::Global& function, Value value, uint64_t scale) {
  Offset offset;
  IndexFacts(module, function).AddProduct(offset, value, scale, kMaxDepth);
  return offset;
}

Offset OffsetOfGep(const ir::Module& module, const ir::Global& function, const ir::DataLayout& layout,
                   ir::TypeId source_element, absl::Span<const Value> operands) {
  const IndexFacts facts(module, function);
  Offset offset;
  ir::TypeId type = source_element;
  for (size_t position = 1; position < operands.size(); ++position) {
    const Value index = operands[position];
    if (position == 1) {
      // A count of bytes hides the index that it was made from. A typed index is best left as it is.
      const uint64_t stride = layout.AllocSize(type);
      facts.AddProduct(offset, index, stride, stride == 1 ? kMaxDepth : 0);
    } else if (module.types.IsStruct(type)) {
      const uint64_t field = module.AsUnsigned(index).value_or(0);
      offset.Add(layout.OffsetOf(type, field));
      type = module.types.MemberAt(type, field);
    } else {
      facts.AddProduct(offset, index, layout.OffsetOf(type, 1), 0, module.types.length(type));
      type = module.types.element(type);
    }
  }
  return offset;
}

}  // namespace dxilkit::passes
