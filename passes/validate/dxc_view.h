// Where DXC's loader takes metadata for something other than it says. Its validator judges what it loaded.
#pragma once

#include <optional>

#include "ir/dxil/metadata/metadata.h"
#include "passes/validate/report.h"

namespace dxilkit::passes {

// Nothing if it is loaded as stated. Each difference is a fault under one of our own rules.
std::optional<dxil::Metadata> AsDxcLoadsIt(const ir::Module& module, const dxil::Metadata& stated, Report& report);

}  // namespace dxilkit::passes
