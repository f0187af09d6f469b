#include "ir/inst_view.h"

namespace dxilkit::ir {

void Forwarding::Clear() {
  insts_.Clear();
  arguments_.Clear();
}

Value Forwarding::Compress(Value value) {
  Value end = value;
  while (const Value next = Next(end)) end = next;
  while (value != end) {
    const Value next = Next(value);
    Set(value, end);
    value = next;
  }
  return end;
}

Values InstView::OperandRange(size_t first, size_t end) const {
  Values values;
  for (size_t index = first; index < end; ++index) values.push_back(operand(index));
  return values;
}

}  // namespace dxilkit::ir
