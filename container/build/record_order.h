// The order of a signature's records: by stream, row and name. Two elements of one name in one row tie. DXC's sort is
// unstable, so ties fall as the standard library of its build has them fall, and each build's validator wants its own.
#pragma once

#include <cstdint>

#include "container/format/signature.h"

namespace dxilkit::container {

// They are the same up to 16 records, and the first is stable up to 32.
enum class TieOrder : uint8_t { kWindows, kLinux };

void SortRecords(TieOrder order, SignaturePart& part);
// Puts each run of tied records in the order that `before` has them in, if it has them all.
void KeepTies(const SignaturePart& before, SignaturePart& sorted);

}  // namespace dxilkit::container
