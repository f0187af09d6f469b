#include "ir/debug_node.h"

#include <fmt/format.h>

#include <bit>

namespace dxilkit::ir {

DebugNode::DebugNode(const DebugKind& node_kind)
    : kind(node_kind),
      operands(kind.modern_operand_count),
      integers(kind.modern_integer_count),
      is_modern(kind.record_code == 0) {
  for (const DebugField& field : kind.fields) {
    if (!field.is_operand()) integers[field.index] = field.default_value;
  }
}

void DebugNode::Complete() {
  const auto integer = [&](std::string_view key) -> uint64_t& {
    return integers[FindDebugField(kind.kind, key)->index];
  };
  const auto has = [&](std::string_view key) { return Has(*FindDebugField(kind.kind, key)); };
  if (kind.kind == MdKind::kLocalVariable && (is_modern || !has("tag"))) {
    is_modern = true;
    integer("tag") = integer("arg") != 0 ? dwarf::kTagArgVariable : dwarf::kTagAutoVariable;
  }
  if (kind.kind == MdKind::kSubprogram && is_modern && has("spFlags")) {
    for (const PackedField& field : kPackedSubprogramFields) {
      integer(field.word) = (integer("spFlags") & field.value) >> std::countr_zero(field.value);
      integer("spFlags") &= ~field.value;
    }
  }
  if (is_modern) return;
  if (kind.list == DebugList::kNone) operands.resize(kind.operand_count);
  integers.resize(kind.integer_count);
}

const DebugField* AlternativeOf(const DebugKind& kind, const DebugField& field) {
  for (const DebugField& other : kind.fields) {
    if (other.has(DebugField::kAlternative) && other.key == field.key) return &other;
  }
  return nullptr;
}

std::string QuotedWord(std::string_view bytes) {
  std::string quoted = "\"";
  for (const char c : bytes) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    quoted += is_plain ? std::string(1, c) : fmt::format("\\{:02X}", static_cast<uint8_t>(c));
  }
  return quoted + '"';
}

}  // namespace dxilkit::ir
