#include "ir/inst_view.h"

namespace dxilkit::ir {

void Forwarding::Clear() {
  insts_.Clear();
  arguments_.Clear();
}

void Forwarding::ResolveAll(absl::Span<Value> values) {
  if (!arguments_.empty()) {
    for (Value& value : values) value = Resolve(value);
    return;
  }
  // Shortening a chain does not move the table.
  const absl::Span<const Value> next = insts_.entries();
  if (next.empty()) return;
  for (Value& value : values) {
    const uint32_t index = value.raw() - Value(InstId(0)).raw();
    if (index < next.size() && next[index]) value = Compress(value);
  }
}

Value Forwarding::Compress(Value value) {
  Value end = value;
  size_t links = 0;
  for (Value next; (next = Next(end)); ++links) end = next;
  if (links <= 2) return end;
  for (Value next; (next = Next(value)) != end; value = next) Set(value, end);
  return end;
}

Values InstView::OperandRange(size_t first, size_t end) const {
  const Value* const stored = function_->body.operands(id_).data();
  Values values(stored + first, stored + end);
  if (forwarding_ != nullptr) forwarding_->ResolveAll(absl::MakeSpan(values));
  return values;
}

}  // namespace dxilkit::ir
