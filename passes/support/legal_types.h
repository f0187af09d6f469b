// Which types of value a target allows.
#pragma once

#include <cstdint>

#include "ir/dxil/metadata/target.h"
#include "ir/types.h"

namespace dxilkit::passes {

class LegalTypes {
 public:
  // In a module that was DXIL to begin with, i16 may be HLSL's min16int, which need not wrap.
  LegalTypes(const dxil::Target& target, bool input_is_dxil)
      : has_i16_(target.native_16bit || input_is_dxil),
        least_lanes_(target.is_library()    ? 1
                     : target.AtLeast(6, 9) ? 2
                                            : UINT64_MAX) {}

  bool IsLegalWidth(uint32_t width) const {
    return width == 32 || width == 1 || width == 64 || (width == 16 && has_i16_);
  }
  bool IsIllegalInt(const ir::TypePool& types, ir::TypeId type) const {
    return types.IsInt(type) && !IsLegalWidth(types.width(type));
  }
  bool IsIllegalVector(const ir::TypePool& types, ir::TypeId type) const {
    if (!types.IsVector(type)) return false;
    const ir::TypeId lane = types.element(type);
    return types.length(type) < least_lanes_ || IsIllegalInt(types, lane) || types.IsPointer(lane);
  }

 private:
  bool has_i16_;
  uint64_t least_lanes_;
};

}  // namespace dxilkit::passes
