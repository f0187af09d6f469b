// The llvm.* intrinsics that the interpreter knows.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/interp/cell.h"

namespace dxilkit::interp {

struct Intrinsic {
  enum class Kind : uint8_t {
    // Those up to kPassThrough only compute a value.
    kInteger,
    kReal,
    kWithOverflow,
    kReduce,
    kSaturatingCast,
    kPassThrough,
    kIgnored,
    kAssume,
    kCopy,
    kMove,
    kFill,
    kLifetimeStart,
    kLifetimeEnd,
  };
  bool is_pure() const { return kind <= Kind::kPassThrough; }

  Kind kind = Kind::kIgnored;
  uint8_t row = 0;
  bool is_signed = false;
};

// False for a name that is not known, or a declaration whose types are not those of the intrinsic.
bool FindIntrinsic(std::string_view name, const Shape& result, absl::Span<const Shape* const> parameters,
                   Intrinsic& found);

void EvaluateIntrinsic(Intrinsic intrinsic, const Operation& call, const Rules& rules);

}  // namespace dxilkit::interp
