// What a module was when a run of passes began. Some passes remove the evidence, so the runner keeps it.
#pragma once

#include <algorithm>

#include "ir/dxil/metadata/target.h"
#include "ir/module.h"

namespace dxilkit::passes {

// Whether its i1 and i16 are meant as the validator takes them. A shader that was converted from DXBC has no triple.
inline bool HasDxilTypes(const ir::Module& module) {
  return module.triple == dxil::kTriple ||
         (module.triple.empty() && !module.uses_opaque_pointers && module.HasNamed("dx.shaderModel"));
}

struct Origin {
  explicit Origin(const ir::Module& module)
      : is_dxil(HasDxilTypes(module) && module.HasNamed("dx.shaderModel")),
        has_entry(module.HasNamed("dx.entryPoints") ||
                  std::any_of(module.functions.begin(), module.functions.end(), [&](ir::GlobalId function) {
                    return module.FindAttribute(module[function].attributes, ir::kFunctionSlot, "hlsl.shader");
                  })) {}

  // Not a front end's output, but a shader from DXC or the like.
  bool is_dxil;
  // Without an entry it is only a set of functions, whose signatures are not ours to change or judge.
  bool has_entry;
};

}  // namespace dxilkit::passes
