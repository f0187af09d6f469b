#include "passes/legalize/memory/words.h"

#include <algorithm>

#include "ir/support/bits.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kWordBits = 32;
constexpr uint64_t kByteShift = 3;
constexpr ir::Align kWordAlign = ir::Align::FromBytes(kWordBytes);

}  // namespace

Value PointerToCell(IndexBuilder& indices, Value root, ir::TypeId type, const Offset& offset, uint64_t unit) {
  if (!indices.builder().types().IsArray(type)) return root;
  return indices.Gep(type, root, {indices.Constant(0), indices.Quotient(offset, unit)});
}

WordSpan::WordSpan(IndexBuilder& indices, const WordArray& words, const WordAccess& access)
    : indices_(indices), words_(words), access_(access) {
  const Value byte =
      access.alignment >= kWordBytes ? indices.Constant(0) : indices.Remainder(access.offset, kWordBytes);
  if (const std::optional<uint64_t> known = indices.builder().module().AsUnsigned(byte)) {
    lead_ = *known;
  } else {
    shift_ = indices.Binary(Opcode::kShl, byte, kByteShift);
    may_overhang_ = (access.size - 1) % kWordBytes >= access.alignment;
  }
  chunks_.assign(RoundUp(lead_ + access.size, kWordBytes) / kWordBytes, indices.Constant(0));
}

Value WordSpan::WordAt(uint64_t byte) {
  return PointerToCell(indices_, words_.root, words_.type, access_.offset.Plus(byte), kWordBytes);
}

Value WordSpan::LoadWord(Value pointer) {
  return indices_.builder().Load(ir::kI32, pointer, kWordAlign, access_.flags);
}

// That may be 32, which takes two steps.
Value WordSpan::ShiftByRest(Opcode opcode, Value value) {
  const Value rest = indices_.Binary(Opcode::kXor, shift_, kWordBits - 1);
  return indices_.Binary(opcode, indices_.Binary(opcode, value, 1), rest);
}

LoadedBytes::LoadedBytes(IndexBuilder& indices, const WordArray& words, const WordAccess& access)
    : WordSpan(indices, words, access) {
  for (size_t chunk = 0; chunk < chunks_.size(); ++chunk) chunks_[chunk] = LoadWord(WordOf(chunk));
  for (size_t chunk = 0; shift_ && chunk < chunks_.size(); ++chunk) {
    chunks_[chunk] = indices_.Binary(Opcode::kLShr, chunks_[chunk], shift_);
    if (chunk + 1 == chunks_.size() && !may_overhang_) break;
    const Value next = chunk + 1 < chunks_.size() ? chunks_[chunk + 1] : LoadWord(LastWord());
    chunks_[chunk] = indices_.Binary(Opcode::kOr, chunks_[chunk], ShiftByRest(Opcode::kShl, next));
  }
}

// The bits above `size` bytes are arbitrary.
Value LoadedBytes::ReadWord(uint64_t distance, uint64_t size) {
  const uint64_t chunk = (lead_ + distance) / kWordBytes;
  const uint64_t skipped = (lead_ + distance) % kWordBytes;
  const Value low = indices_.Binary(Opcode::kLShr, chunks_[chunk], skipped * kByteBits);
  if (skipped + size <= kWordBytes) return low;
  return indices_.Binary(Opcode::kOr, low,
                         indices_.Binary(Opcode::kShl, chunks_[chunk + 1], kWordBits - skipped * kByteBits));
}

Value LoadedBytes::Read(uint64_t distance, uint64_t size, ir::TypeId type) {
  ir::FoldingBuilder& math = indices_.math();
  if (size <= kWordBytes) return math.Reinterpret(ReadWord(distance, size), type);
  const ir::TypeId integer = math.module().types.Int(math.module().types.width(type));
  Value result = math.module().Zero(integer);
  for (uint32_t done = 0; done < size; done += kWordBytes) {
    const Value word = ReadWord(distance + done, std::min(kWordBytes, size - done));
    result = math.Or(result, math.Shl(math.Reinterpret(word, integer), done * kByteBits));
  }
  return math.Reinterpret(result, type);
}

StoredBytes::StoredBytes(IndexBuilder& indices, const WordArray& words, const WordAccess& access)
    : WordSpan(indices, words, access), masks_(chunks_.size()) {}

void StoredBytes::Write(uint64_t distance, uint64_t size, Value number) {
  ir::FoldingBuilder& math = indices_.math();
  number = math.Reinterpret(number, math.module().types.Int(math.WidthOf(number)));
  for (uint32_t done = 0; done < size; done += kWordBytes) {
    const Value bits = math.Reinterpret(math.LShr(number, done * kByteBits), ir::kI32);
    const uint64_t chunk = (lead_ + distance + done) / kWordBytes;
    const uint64_t skipped = (lead_ + distance + done) % kWordBytes * kByteBits;
    const uint64_t mask = LowBits(UINT64_MAX, static_cast<uint32_t>(std::min(kWordBytes, size - done) * kByteBits))
                          << skipped;
    chunks_[chunk] = indices_.Binary(Opcode::kOr, chunks_[chunk], indices_.Binary(Opcode::kShl, bits, skipped));
    masks_[chunk] |= static_cast<uint32_t>(mask);
    if (mask >> kWordBits == 0) continue;
    chunks_[chunk + 1] =
        indices_.Binary(Opcode::kOr, chunks_[chunk + 1], indices_.Binary(Opcode::kLShr, bits, kWordBits - skipped));
    masks_[chunk + 1] |= static_cast<uint32_t>(mask >> kWordBits);
  }
}

void StoredBytes::Store() {
  const auto mask_of = [&](size_t chunk) { return indices_.Constant(masks_[chunk]); };
  // What a word takes from its own chunk, and from the one before.
  const auto shifted = [&](Value own, Value before) {
    const Value high = indices_.Binary(Opcode::kShl, own, shift_);
    return before ? indices_.Binary(Opcode::kOr, high, ShiftByRest(Opcode::kLShr, before)) : high;
  };
  for (size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
    Value bits = chunks_[chunk];
    Value mask = mask_of(chunk);
    if (shift_) {
      bits = shifted(bits, chunk == 0 ? Value() : chunks_[chunk - 1]);
      if (chunk == 0 || (masks_[chunk] & masks_[chunk - 1]) != UINT32_MAX)
        mask = shifted(mask, chunk == 0 ? Value() : mask_of(chunk - 1));
    }
    Merge(WordOf(chunk), bits, mask);
  }
  if (!may_overhang_) return;
  // If the last chunk ends in its first word after all, this mask is empty.
  const Value bits = ShiftByRest(Opcode::kLShr, chunks_.back());
  const Value mask = ShiftByRest(Opcode::kLShr, mask_of(chunks_.size() - 1));
  Merge(LastWord(), bits, mask);
}

void StoredBytes::Merge(Value pointer, Value bits, Value mask) {
  ir::Builder& builder = indices_.builder();
  const Value kept = indices_.Binary(Opcode::kXor, mask, UINT32_MAX);
  if (builder.module().IsZero(kept)) {
    builder.Store(bits, pointer, kWordAlign, access_.flags);
  } else if (words_.is_shared) {
    builder.AtomicRmw(ir::RmwOp::kAnd, pointer, kept);
    if (!builder.module().IsZero(bits)) builder.AtomicRmw(ir::RmwOp::kOr, pointer, bits);
  } else {
    const Value others = indices_.Binary(Opcode::kAnd, LoadWord(pointer), kept);
    builder.Store(indices_.Binary(Opcode::kOr, others, bits), pointer, kWordAlign, access_.flags);
  }
}

}  // namespace dxilkit::passes
