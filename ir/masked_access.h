// The parts of a call of llvm.masked.*, in the forms of LLVM 15 to 22.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ir/intrinsics.h"

namespace dxilkit::ir {

struct MaskedAccess {
  // Where the lanes lie: each at its own place behind one pointer, each behind a pointer of its own, or those that the
  // mask picks side by side.
  enum class Spread : uint8_t { kInPlace, kScattered, kCompact };

  Spread spread = Spread::kInPlace;
  bool is_store = false;
  // Positions of arguments. `data` is what a store writes, or what a load gives in the other lanes.
  size_t pointer = 0;
  size_t mask = 0;
  size_t data = 0;
  uint64_t alignment = 1;  // Of each pointer.
};

constexpr bool IsMasked(Intrinsic id) { return id >= Intrinsic::kMaskedLoad && id <= Intrinsic::kCompressStore; }

// For any instruction. Nothing if its types do not fit, or its lanes are not a power of two of whole bytes.
std::optional<MaskedAccess> AsMaskedAccess(const Module& module, const InstView& inst);

}  // namespace dxilkit::ir
