// What a call of one of the barrier operations asks for. A flag that is no constant asks for nothing.
#pragma once

#include "ir/dxil/ops/ops.h"
#include "ir/inst_view.h"

namespace dxilkit::dxil {

bool NeedsGroup(const ir::InstView& barrier, Op op);
bool NamesNodeMemory(const ir::InstView& barrier, Op op);
bool HasReorderScope(const ir::InstView& barrier, Op op);
// Whether a linker can turn a barrierByMemoryType into a plain barrier that does something.
bool HasPlainForm(const ir::InstView& barrier);

}  // namespace dxilkit::dxil
