#include "passes/legalize/memory/words.h"

#include <algorithm>

#include "ir/support/bits.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kWordBits = 32;
constexpr uint64_t kByteShift = 3;
constexpr ir::Align kWordAlign = ir::Align::FromBytes(kWordBytes);

// Up to four bytes of an access, held in the low bits of an i32.
class Chunk {
 public:
  Chunk(IndexBuilder& indices, const WordArray& words, const WordAccess& access, uint64_t distance)
      : indices_(indices),
        builder_(indices.builder()),
        words_(words),
        offset_(access.offset.Plus(distance)),
        size_(std::min(kWordBytes, access.size - distance)),
        flags_(access.flags) {
    const Value byte = access.alignment >= kWordBytes ? indices.Constant(0) : indices.Remainder(offset_, kWordBytes);
    shift_ = indices.Binary(Opcode::kShl, byte, kByteShift);
    const std::optional<uint64_t> known_byte = builder_.module().AsUnsigned(byte);
    may_straddle_ = known_byte ? *known_byte + size_ > kWordBytes : size_ > access.alignment;
  }

  // The bits above the chunk are arbitrary.
  Value Load() {
    const Value low = indices_.Binary(Opcode::kLShr, LoadWord(WordAt(0)), shift_);
    if (!may_straddle_) return low;
    return indices_.Binary(Opcode::kOr, low, ShiftByRest(Opcode::kShl, LoadWord(WordAt(size_ - 1))));
  }

  // The bits above the chunk must be zero.
  void Store(Value bits) {
    const Value mask = indices_.Constant(LowBits(UINT64_MAX, static_cast<uint32_t>(size_ * kByteBits)));
    const Value low_bits = indices_.Binary(Opcode::kShl, bits, shift_);
    const Value low_mask = indices_.Binary(Opcode::kShl, mask, shift_);
    Merge(WordAt(0), low_bits, low_mask);
    if (!may_straddle_) return;
    // If the chunk ends in its first word after all, this mask is empty.
    const Value high_bits = ShiftByRest(Opcode::kLShr, bits);
    const Value high_mask = ShiftByRest(Opcode::kLShr, mask);
    Merge(WordAt(size_ - 1), high_bits, high_mask);
  }

 private:
  Value WordAt(uint64_t byte) {
    return PointerToCell(indices_, words_.root, words_.type, offset_.Plus(byte), kWordBytes);
  }
  Value LoadWord(Value pointer) { return builder_.Load(ir::kI32, pointer, kWordAlign, flags_); }

  // By 32 - shift. That may be 32, which takes two steps.
  Value ShiftByRest(Opcode opcode, Value value) {
    if (const std::optional<uint64_t> shift = builder_.module().AsUnsigned(shift_)) {
      return indices_.Binary(opcode, value, kWordBits - *shift);
    }
    const Value rest = indices_.Binary(Opcode::kXor, shift_, kWordBits - 1);
    return indices_.Binary(opcode, indices_.Binary(opcode, value, 1), rest);
  }

  void Merge(Value pointer, Value bits, Value mask) {
    const Value kept = indices_.Binary(Opcode::kXor, mask, UINT32_MAX);
    if (builder_.module().IsZero(kept)) {
      builder_.Store(bits, pointer, kWordAlign, flags_);
    } else if (words_.is_shared) {
      builder_.AtomicRmw(ir::RmwOp::kAnd, pointer, kept);
      if (!builder_.module().IsZero(bits)) builder_.AtomicRmw(ir::RmwOp::kOr, pointer, bits);
    } else {
      const Value others = indices_.Binary(Opcode::kAnd, LoadWord(pointer), kept);
      builder_.Store(indices_.Binary(Opcode::kOr, others, bits), pointer, kWordAlign, flags_);
    }
  }

  IndexBuilder& indices_;
  ir::Builder& builder_;
  const WordArray& words_;
  Offset offset_;
  uint64_t size_;
  uint32_t flags_;
  Value shift_;  // Bits from the start of the first word.
  bool may_straddle_;
};

}  // namespace

Value PointerToCell(IndexBuilder& indices, Value root, ir::TypeId type, const Offset& offset, uint64_t unit) {
  if (!indices.builder().types().IsArray(type)) return root;
  return indices.Gep(type, root, {indices.Constant(0), indices.Quotient(offset, unit)});
}

Value LoadFromWords(IndexBuilder& indices, const WordArray& words, const WordAccess& access, ir::TypeId type) {
  ir::FoldingBuilder& math = indices.math();
  if (access.size <= kWordBytes) return math.Reinterpret(Chunk(indices, words, access, 0).Load(), type);
  const ir::TypeId integer = math.module().types.Int(math.module().types.width(type));
  Value result = math.module().Zero(integer);
  for (uint32_t distance = 0; distance < access.size; distance += kWordBytes) {
    const Value chunk = math.Reinterpret(Chunk(indices, words, access, distance).Load(), integer);
    result = math.Or(result, math.Shl(chunk, distance * kByteBits));
  }
  return math.Reinterpret(result, type);
}

void StoreToWords(IndexBuilder& indices, const WordArray& words, const WordAccess& access, Value value) {
  ir::FoldingBuilder& math = indices.math();
  value = math.Reinterpret(value, math.module().types.Int(math.WidthOf(value)));
  for (uint32_t distance = 0; distance < access.size; distance += kWordBytes) {
    const Value bits = math.Reinterpret(math.LShr(value, distance * kByteBits), ir::kI32);
    Chunk(indices, words, access, distance).Store(bits);
  }
}

}  // namespace dxilkit::passes
