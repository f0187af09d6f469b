#include "ir/interp/memory.h"

#include <algorithm>

namespace dxilkit::interp {
namespace {

// Objects start at a multiple of this and never touch. Addresses are reused late, so that a stale pointer misses the
// object that has taken its number.
constexpr uint64_t kSpacing = 256;
constexpr uint64_t kLastAddress = uint64_t{1} << 31;

// Calls `visit(byte, first bit in the byte, first bit in the cell, count)` for each byte that a cell touches.
template <typename Visit>
void ForEachPiece(Bytes bytes, CellPlace place, Visit visit) {
  for (uint32_t done = 0; done < place.width;) {
    const uint64_t position = place.bit_offset + done;
    const auto first = static_cast<uint32_t>(position % kByteBits);
    const uint32_t count = std::min(kByteBits - first, place.width - done);
    visit(bytes[position / kByteBits], first, done, count);
    done += count;
  }
}

}  // namespace

void ReadCells(Bytes bytes, absl::Span<const CellPlace> places, Cell* cells) {
  for (const CellPlace place : places) {
    Cell cell{.object = bytes[place.bit_offset / kByteBits].object};
    ForEachPiece(bytes, place, [&](const Byte& byte, uint32_t first, uint32_t done, uint32_t count) {
      cell.bits |= LowBits(byte.bits >> first, count) << done;
      cell.undefined |= LowBits(byte.undefined >> first, count) << done;
      cell.is_poison |= byte.is_poison;
      if (byte.object != cell.object) cell.object = 0;
    });
    *cells++ = cell;
  }
}

void WriteCells(Bytes bytes, absl::Span<const CellPlace> places, const Cell* cells) {
  for (const CellPlace place : places) {
    const Cell& cell = *cells++;
    ForEachPiece(bytes, place, [&](Byte& byte, uint32_t first, uint32_t done, uint32_t count) {
      const uint64_t kept = ~(LowBits(UINT64_MAX, count) << first);
      byte.bits = static_cast<uint8_t>((byte.bits & kept) | LowBits(cell.bits >> done, count) << first);
      byte.undefined = static_cast<uint8_t>((byte.undefined & kept) | LowBits(cell.undefined >> done, count) << first);
      byte.is_poison = cell.is_poison || (first != 0 && byte.is_poison);
      byte.object = cell.object;
    });
  }
}

Memory::Memory(uint32_t pointer_bits, const Rules& rules)
    : objects_(1), pointer_bits_(pointer_bits), next_address_(kSpacing) {
  if (!rules.undefined_is_zero) blank_.undefined = UINT8_MAX;
}

Fault Memory::Allocate(uint64_t size, Sharing sharing, Budget& budget, Cell& pointer) {
  if (size >= kLastAddress || !budget.TakeMemory(1, size * sizeof(Byte) + sizeof(Object))) return kOutOfMemory;
  if (!budget.TakeSteps(size / kSpacing)) return kOutOfSteps;
  if (next_address_ >= kLastAddress) next_address_ = kLastAddress / 2;
  objects_.push_back(
      {LowBits(next_address_, pointer_bits_), std::make_shared<std::vector<Byte>>(size, blank_), sharing});
  next_address_ += RoundUp(size + 1, kSpacing);
  pointer = PointerTo(object_count() - 1);
  return nullptr;
}

void Memory::ReleaseFrom(uint32_t object, Budget& budget) {
  while (object_count() > object) {
    budget.memory_bytes += objects_.back().bytes->size() * sizeof(Byte) + sizeof(Object);
    objects_.pop_back();
  }
}

Fault Memory::Unshare(Object& object, Budget& budget) {
  if (!budget.TakeMemory(object.bytes->size(), sizeof(Byte))) return kOutOfMemory;
  if (!budget.TakeSteps(object.bytes->size() / kSpacing)) return kOutOfSteps;
  object.bytes = std::make_shared<std::vector<Byte>>(*object.bytes);
  return nullptr;
}

Fault Memory::StartGroup(Budget& budget) {
  for (Object& object : objects_) {
    if (object.sharing != Sharing::kGroup) continue;
    if (const Fault fault = Unshare(object, budget)) return fault;
  }
  return nullptr;
}

bool Memory::IsExternal(const Cell& pointer) const {
  return Find(pointer) != nullptr && Find(pointer)->sharing == Sharing::kExternal;
}

uint64_t Memory::OffsetOf(const Cell& pointer) const {
  return LowBits(pointer.bits - objects_[pointer.object].address, pointer_bits_);
}

Fault Memory::Locate(const Cell& pointer, uint64_t size, uint64_t alignment, Access access, Budget& budget,
                     Bytes& bytes) {
  if (!pointer.is_defined()) return pointer.is_poison ? "the address is poison" : "the address is undefined";
  if (Find(pointer) == nullptr) return "the address is in no variable";
  if (IsExternal(pointer)) return "the variable is only declared";
  Object& object = objects_[pointer.object];
  const uint64_t offset = OffsetOf(pointer);
  if (SaturatingAdd(offset, size) > object.bytes->size()) return "the access is out of bounds";
  if (!object.is_alive) return "the variable's lifetime has ended";
  if (alignment != 0 && offset % alignment != 0) return "the address lacks the stated alignment";
  if (access == Access::kWrite) {
    if (object.sharing == Sharing::kConstant) return "the variable is constant";
    if (object.sharing == Sharing::kPrivate && object.bytes.use_count() > 1) {
      if (const Fault fault = Unshare(object, budget)) return fault;
    }
  }
  bytes = {object.bytes->data() + offset, static_cast<size_t>(size)};
  return nullptr;
}

Fault Memory::Duplicate(uint64_t size, Budget& budget, Cell& pointer) {
  Bytes original;
  if (const Fault fault = Locate(pointer, size, 0, Access::kRead, budget, original)) return fault;
  if (!budget.TakeSteps(size / kBytesPerStep)) return kOutOfSteps;
  if (const Fault fault = Allocate(size, Sharing::kPrivate, budget, pointer)) return fault;
  std::copy(original.begin(), original.end(), ContentsOf(pointer.object).begin());
  return nullptr;
}

bool Memory::IsInBounds(const Cell& pointer) const {
  const Object* object = Find(pointer);
  return object == nullptr ? pointer.bits == 0 : IsExternal(pointer) || OffsetOf(pointer) <= object->bytes->size();
}

uint32_t Memory::ObjectAt(uint64_t address) const {
  for (uint32_t object = 1; object < object_count(); ++object) {
    if (OffsetOf({.bits = address, .object = object}) <= objects_[object].bytes->size()) return object;
  }
  return 0;
}

Fault Memory::SetAlive(const Cell& pointer, bool is_alive, Budget& budget) {
  if (Find(pointer) == nullptr) return nullptr;
  Object& object = objects_[pointer.object];
  object.is_alive = true;
  Bytes bytes;
  const Fault fault = Locate(PointerTo(pointer.object), object.bytes->size(), 0, Access::kWrite, budget, bytes);
  if (!budget.TakeSteps(bytes.size() / kSpacing)) return kOutOfSteps;
  std::fill(bytes.begin(), bytes.end(), blank_);
  object.is_alive = is_alive;
  return fault;
}

}  // namespace dxilkit::interp
