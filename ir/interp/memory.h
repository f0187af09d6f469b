// Byte-addressed memory as one thread sees it. A pointer may access only the object that it was derived from.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ir/interp/cell.h"
#include "ir/interp/shapes.h"

namespace dxilkit::interp {

// What is left of the limits on a run.
struct Budget {
  bool TakeSteps(uint64_t count) { return Take(steps, count); }
  bool TakeMemory(uint64_t count, uint64_t size) { return Take(memory_bytes, SaturatingMultiply(count, size)); }
  static bool Take(uint64_t& left, uint64_t amount) {
    if (amount > left) return false;
    left -= amount;
    return true;
  }

  uint64_t steps = 0;
  uint64_t memory_bytes = 0;
};
inline constexpr uint64_t kBytesPerStep = 16;
inline constexpr char kOutOfSteps[] = "the run exceeds the step limit";
inline constexpr char kOutOfMemory[] = "the run exceeds the memory limit";

struct Byte {
  uint8_t bits = 0;
  uint8_t undefined = 0;
  bool is_poison = false;
  uint32_t object = 0;  // Of the pointer that it is part of.
};
using Bytes = absl::Span<Byte>;

void ReadCells(Bytes bytes, absl::Span<const CellPlace> places, Cell* cells);
// Bits that no cell covers stay as they are.
void WriteCells(Bytes bytes, absl::Span<const CellPlace> places, const Cell* cells);

// A copy shares the contents of every object with the original, until one of them writes to a private object.
class Memory {
 public:
  enum class Access : uint8_t { kRead, kWrite };
  enum class Sharing : uint8_t { kPrivate, kGroup, kConstant, kExternal };

  Memory(uint32_t pointer_bits, const Rules& rules);

  // What memory holds before it is written.
  Byte blank() const { return blank_; }
  // Objects are numbered from 1, in the order of these calls.
  Fault Allocate(uint64_t size, Sharing sharing, Budget& budget, Cell& pointer);
  uint32_t object_count() const { return static_cast<uint32_t>(objects_.size()); }
  void ReleaseFrom(uint32_t object, Budget& budget);
  Cell PointerTo(uint32_t object) const { return {.bits = objects_[object].address, .object = object}; }
  Bytes ContentsOf(uint32_t object) { return absl::MakeSpan(*objects_[object].bytes); }
  // Gives this memory, and its later copies, their own groupshared objects.
  Fault StartGroup(Budget& budget);

  Fault Locate(const Cell& pointer, uint64_t size, uint64_t alignment, Access access, Budget& budget, Bytes& bytes);
  // Shortcuts for a defined word at a defined address of 32 bits. False, with nothing done, where Locate has work to
  // do.
  bool TryToLoad(const Cell& pointer, uint32_t& word) const {
    const Byte* bytes = FindWord(pointer);
    if (bytes == nullptr) return false;
    uint32_t bits = 0;
    uint32_t flaws = 0;
    for (uint32_t byte = 0; byte < sizeof(word); ++byte) {
      bits |= uint32_t{bytes[byte].bits} << byte * kByteBits;
      flaws |= bytes[byte].undefined | uint32_t{bytes[byte].is_poison};
    }
    word = bits;
    return flaws == 0;
  }
  bool TryToStore(const Cell& pointer, uint32_t word, bool is_own_memory) const {
    Byte* bytes = FindWord(pointer);
    if (bytes == nullptr) return false;
    const Object& object = objects_[pointer.object];
    const bool is_unshared = is_own_memory && object.sharing == Sharing::kPrivate && object.bytes.use_count() == 1;
    if (!is_unshared && object.sharing != Sharing::kGroup) return false;
    for (uint32_t byte = 0; byte < sizeof(word); ++byte) bytes[byte] = {static_cast<uint8_t>(word >> byte * kByteBits)};
    return true;
  }
  // Makes `pointer` lead to a private copy of the `size` bytes that it leads to.
  Fault Duplicate(uint64_t size, Budget& budget, Cell& pointer);
  // Into a variable that is only declared, as a library's resources are. It has no contents and no bounds.
  bool IsExternal(const Cell& pointer) const;
  uint64_t OffsetOf(const Cell& pointer) const;
  // Inside its object or just past the end.
  bool IsInBounds(const Cell& pointer) const;
  // For inttoptr: the object that holds an address, or 0.
  uint32_t ObjectAt(uint64_t address) const;
  // Either way the contents are forgotten.
  Fault SetAlive(const Cell& pointer, bool is_alive, Budget& budget);

 private:
  struct Object {
    uint64_t address = 0;
    std::shared_ptr<std::vector<Byte>> bytes;
    Sharing sharing = Sharing::kConstant;
    bool is_alive = true;
  };
  static Fault Unshare(Object& object, Budget& budget);
  const Object* Find(const Cell& pointer) const {
    return pointer.object != 0 && pointer.object < objects_.size() ? &objects_[pointer.object] : nullptr;
  }
  Byte* FindWord(const Cell& pointer) const {
    const Object* object = Find(pointer);
    if (object == nullptr || !object->is_alive) return nullptr;
    const uint64_t offset = static_cast<uint32_t>(pointer.bits - object->address);
    return offset + sizeof(uint32_t) <= object->bytes->size() ? object->bytes->data() + offset : nullptr;
  }

  std::vector<Object> objects_;
  uint32_t pointer_bits_;
  uint64_t next_address_;
  Byte blank_;
};

}  // namespace dxilkit::interp
