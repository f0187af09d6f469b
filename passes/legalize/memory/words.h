// Exact loads and stores of any size and alignment in an array of 32-bit words.
#pragma once

#include <cstdint>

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

// Both are of numbers. Only words that hold a byte of the value are touched.
ir::Value LoadFromWords(IndexBuilder& indices, const WordArray& words, const WordAccess& access, ir::TypeId type);
void StoreToWords(IndexBuilder& indices, const WordArray& words, const WordAccess& access, ir::Value value);

}  // namespace dxilkit::passes
