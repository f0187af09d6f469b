// Exact loads and stores of any size and alignment in an array of 32-bit words.
#pragma once

#include <cstdint>
#include <vector>

#include "passes/memory/index_builder.h"

namespace dxilkit::passes {

struct WordArray {
  ir::Value root;
  ir::TypeId type;  // An array of i32, or one i32.
  // Other threads may write the other bytes of a word at the same time.
  bool is_shared = false;
};

struct WordAccess {
  Offset offset;
  uint64_t alignment = 1;  // Known to divide the offset.
  uint64_t size = 0;
  uint32_t flags = 0;  // Of the loads and stores.
};

// The pointer to one element of an array of `type`; the root itself if that is no array.
ir::Value PointerToCell(IndexBuilder& indices, ir::Value root, ir::TypeId type, const Offset& offset, uint64_t unit);

// The words that hold the bytes of an access; no others are touched. It sees the bytes in chunks of four. Those are the
// words themselves if the place of the first byte in its word is known, and else they start at that byte.
class WordSpan {
 protected:
  WordSpan(IndexBuilder& indices, const WordArray& words, const WordAccess& access);

  ir::Value WordOf(size_t chunk) { return WordAt(chunk == 0 ? 0 : chunk * kWordBytes - lead_); }
  // The last chunk may reach into one more word, or this is its first once more.
  ir::Value LastWord() { return WordAt(access_.size - 1); }
  ir::Value LoadWord(ir::Value pointer);
  // By 32 - shift.
  ir::Value ShiftByRest(ir::Opcode opcode, ir::Value value);

  IndexBuilder& indices_;
  WordArray words_;
  WordAccess access_;
  uint64_t lead_ = 0;  // The bytes of the first chunk that come before the access.
  ir::Value shift_;    // The bits of a word before a chunk; none if chunks are words.
  bool may_overhang_ = false;
  ir::Values chunks_;

 private:
  ir::Value WordAt(uint64_t byte);
};

class LoadedBytes : WordSpan {
 public:
  // Emits the loads.
  LoadedBytes(IndexBuilder& indices, const WordArray& words, const WordAccess& access);

  // The number of `size` bytes that lies `distance` into the access.
  ir::Value Read(uint64_t distance, uint64_t size, ir::TypeId type);

 private:
  ir::Value ReadWord(uint64_t distance, uint64_t size);
};

class StoredBytes : WordSpan {
 public:
  StoredBytes(IndexBuilder& indices, const WordArray& words, const WordAccess& access);

  // No two numbers overlap.
  void Write(uint64_t distance, uint64_t size, ir::Value number);
  // Emits the stores. Bytes that were not written stay as they are.
  void Store();

 private:
  void Merge(ir::Value pointer, ir::Value bits, ir::Value mask);

  std::vector<uint32_t> masks_;  // By chunk.
};

}  // namespace dxilkit::passes
