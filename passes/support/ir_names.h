// The names of the IR that nearly every line of a pass uses.
#pragma once

#include "ir/inst_view.h"
#include "ir/transform/builder.h"

namespace dxilkit::passes {

using ir::BlockId;
using ir::GlobalId;
using ir::InstId;
using ir::InstView;
using ir::Opcode;
using ir::Predicate;
using ir::TypeId;
using ir::Value;
using ir::Values;

}  // namespace dxilkit::passes
