// Makes up what a run was not given: the same for the same seed and slot, and such as a real program might bind.
// Floats are mostly from 0 to 1, and integers below 2, 4, 8 or 16 by the seed, so that loops end and indices hit.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "absl/status/status.h"
#include "dxilkit/run_data.h"
#include "ir/interp/shader/entry.h"
#include "ir/interp/shader/handle.h"
#include "ir/interp/shader/word_kinds.h"

namespace dxilkit::interp {

class Dice {
 public:
  Dice(uint64_t seed, std::string_view name);
  uint32_t Below(uint32_t end) { return static_cast<uint32_t>((Next() >> 32) * end >> 32); }
  // From 0 to before 1, exact as a float.
  double Fraction() { return static_cast<double>(Next() >> 40) * 0x1p-24; }
  double Real();
  uint32_t Integer() { return Below(integer_end_); }

 private:
  uint64_t Next();
  uint64_t state_;
  uint32_t integer_end_;
};

class Inventor {
 public:
  Inventor(uint64_t seed, const WordKinds& kinds, uint64_t max_bytes)
      : seed_(seed), kinds_(kinds), bytes_left_(max_bytes) {}

  // Random indices into the heap collide, so another kind of resource at a made-up one's index lies in another space.
  BufferSlot PlaceOf(const Handle& handle) const;
  // Adds the handle's buffer or texture unless it is there. Every shader that asks for a slot gets what the first got.
  absl::Status Provide(const Handle& handle, const Entry& entry, BoundResources& resources);
  Sampler SamplerFor(const BufferSlot& slot);
  Dice DiceFor(std::string_view name);

  // As they were before any shader wrote to them.
  const BoundResources& made() const { return made_; }
  bool was_used() const { return was_used_; }

 private:
  Buffer MakeBuffer(const Handle& handle, const Entry& entry, const FormatInfo* format);
  absl::StatusOr<Texture> MakeTexture(const Handle& handle);

  uint64_t seed_;
  const WordKinds& kinds_;
  uint64_t bytes_left_;
  BoundResources made_;
  std::map<BufferSlot, uint32_t> heap_kinds_;  // Of the first resource made up at each index.
  bool was_used_ = false;
};

}  // namespace dxilkit::interp
