#include "bitcode/encodable.h"

#include <fmt/format.h>

#include "ir/diagnostic.h"

namespace dxilkit::bitcode {
namespace {

using ir::Opcode;

constexpr std::string_view kLegalizeFirst = "; legalize the module first";
constexpr std::string_view kLowerFirst = "; lower the module first";

std::string Modern(std::string_view construct, std::string_view remedy = {}) {
  return fmt::format("LLVM 3.7 bitcode cannot hold {}{}", construct, remedy);
}

Obstacle ObstacleInFlags(Opcode opcode, uint32_t flags) {
  if ((flags & ~ir::InfoOf(opcode).flags_37) == 0) return std::nullopt;
  return Modern(fmt::format("a newer flag on {}", ir::InfoOf(opcode).keyword), kLegalizeFirst);
}

Obstacle ObstacleIn(ir::Align align) {
  if (align.code() <= ir::Align::kMaxCode37) return std::nullopt;
  return Modern(fmt::format("an alignment of {}", align.bytes()));
}

Obstacle ObstacleInConvention(uint32_t convention) {
  if (convention <= kMaxCallingConvention) return std::nullopt;
  return Modern(fmt::format("calling convention {}", convention));
}

bool HasConstantRecord(Opcode opcode) {
  return ir::IsBinary(opcode) || ir::IsCast(opcode) || ir::IsCompare(opcode) || opcode == Opcode::kGep ||
         opcode == Opcode::kSelect || opcode == Opcode::kExtractElement || opcode == Opcode::kInsertElement ||
         opcode == Opcode::kShuffleVector;
}

}  // namespace

Obstacle ObstacleIn(const ir::Module& module, ir::TypeId type) {
  const ir::TypeKind kind = module.types.kind(type);
  if (kind == ir::TypeKind::kPointer && !module.types.pointee(type))
    return Modern("the opaque pointer type", kLegalizeFirst);
  if (kind == ir::TypeKind::kToken) return Modern("the type token", kLowerFirst);
  if (kind == ir::TypeKind::kTarget) return Modern("the type " + ir::DescribeType(module, type), kLowerFirst);
  return std::nullopt;
}

Obstacle ObstacleIn(const ir::Module& module, ir::Value constant) {
  const ir::Constant contents = module.constants[constant];
  if (contents.kind == ir::ConstantKind::kPoison) return Modern("poison", kLegalizeFirst);
  if (contents.kind != ir::ConstantKind::kExpression) return std::nullopt;
  if (!HasConstantRecord(contents.opcode))
    return Modern(fmt::format("a constant {}", ir::InfoOf(contents.opcode).keyword));
  return ObstacleInFlags(contents.opcode, contents.flags);
}

Obstacle ObstacleIn(const ir::Module& module, ir::AttrSetId set) {
  for (const ir::Attribute& attribute : module.attributes[set]) {
    const std::string_view key = module.strings[attribute.key];
    if (attribute.kind == ir::AttrKind::kModern) return Modern(fmt::format("the attribute {}", key), kLegalizeFirst);
    if (key.find('\0') != std::string_view::npos ||
        module.strings[attribute.text].find('\0') != std::string_view::npos) {
      return Modern("an attribute with a zero byte in its text");
    }
  }
  return std::nullopt;
}

Obstacle ObstacleIn(const ir::Module& module, ir::MdId metadata) {
  const ir::MetadataPool& pool = module.metadata;
  const ir::MdKind kind = pool.kind(metadata);
  if (kind == ir::MdKind::kPending) return "metadata is used but not defined";
  if (!ir::IsDebugKind(kind)) return std::nullopt;
  if (ir::IsModernNode(kind, pool.operands(metadata).size(), pool.integers(metadata).size())) {
    return Modern(fmt::format("a newer form of {}", ir::DebugKindOf(kind).name), kLegalizeFirst);
  }
  if (kind != ir::MdKind::kLocation) return std::nullopt;
  const ir::MdId inlined_at = pool.operands(metadata)[ir::kLocationInlinedAt];
  if (pool.IsNode(pool.operands(metadata)[ir::kLocationScope]) && (!inlined_at || pool.IsNode(inlined_at)))
    return std::nullopt;
  return "the scope and inlinedAt of a DILocation must be nodes";
}

Obstacle ObstacleIn(const ir::Global& global) {
  if (global.is_dso_local) return Modern("dso_local", kLegalizeFirst);
  if (global.unnamed_addr == ir::UnnamedAddr::kLocal) return Modern("local_unnamed_addr", kLegalizeFirst);
  if (!global.attachments.empty() && (!global.is_function() || global.is_declaration())) {
    return Modern("metadata attached to a variable or declaration", kLegalizeFirst);
  }
  if (global.kind == ir::GlobalKind::kAlias && !global.initializer) return "the alias has no aliasee";
  if (Obstacle obstacle = ObstacleIn(global.align)) return obstacle;
  return ObstacleInConvention(global.calling_convention);
}

Obstacle ObstacleIn(const ir::CallInfo& call) { return ObstacleInConvention(call.calling_convention); }

Obstacle ObstacleIn(const ir::Inst& inst) {
  const Opcode opcode = inst.opcode;
  if (opcode == Opcode::kFreeze) return Modern("freeze", kLegalizeFirst);
  if (ir::IsModern(opcode)) return Modern(ir::InfoOf(opcode).keyword, kLegalizeFirst);
  if (opcode == Opcode::kCall && inst.tail_kind() == ir::TailKind::kNoTail) return Modern("notail", kLegalizeFirst);
  if (opcode == Opcode::kAtomicRmw && ir::IsFloatUpdate(inst.rmw_op())) {
    return Modern(fmt::format("atomicrmw {}", ir::kRmwOpKeywords[inst.code]));
  }
  if (opcode == Opcode::kAlloca || opcode == Opcode::kLoad || opcode == Opcode::kStore) {
    if (Obstacle obstacle = ObstacleIn(inst.align())) return obstacle;
  }
  return ObstacleInFlags(opcode, inst.flags);
}

Obstacle ObstacleInHeader(const ir::Module& module) {
  if (module.source_filename.empty()) return std::nullopt;
  return Modern("source_filename", kLegalizeFirst);
}

}  // namespace dxilkit::bitcode
