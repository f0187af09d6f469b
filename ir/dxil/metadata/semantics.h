// System-value semantics: their names, and what each means at each point of the pipeline.
#pragma once

#include <string_view>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::dxil {

// The canonical spelling, such as "SV_Position"; empty for arbitrary and unknown kinds.
std::string_view SemanticName(SemanticKind kind);

// Ignores case; `name` has no index. An unknown "SV_" name is kInvalid, any other name kArbitrary.
SemanticKind SemanticKindOf(std::string_view name);

SigPointKind SigPointOf(ShaderKind stage, SignatureKind signature);

SemanticInterpretationKind InterpretationOf(SemanticKind kind, SigPointKind point);
SemanticInterpretationKind InterpretationOf(SemanticKind kind, ShaderKind stage, SignatureKind signature);

// The kind as the pipeline takes it: a system value that means nothing there is kInvalid, and one that is only passed
// on is kArbitrary.
SemanticKind KindAt(SemanticKind kind, ShaderKind stage, SignatureKind signature);

}  // namespace dxilkit::dxil
