#include "passes/memory/initializers.h"

#include <string>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/fold.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kBytesPerConstantWord = 8;
constexpr uint64_t kBitsPerConstantWord = 64;

// The bytes of a constant. Undef and padding read as zero.
class Image {
 public:
  Image(const StorageRules& rules, uint64_t size) : rules_(rules), module_(rules.module()), bytes_(size, '\0') {}

  // False if some part has no known bytes.
  bool Write(Value constant, uint64_t offset) {
    if (!constant.is_constant()) return false;
    if (module_.IsZero(constant) || module_.IsUndefOrPoison(constant)) return true;
    const ir::Constant facts = module_.constants[constant];
    if (facts.kind == ir::ConstantKind::kExpression) {
      return facts.opcode == ir::Opcode::kIntToPtr && Write(module_.constants.operands(constant)[0], offset);
    }
    if (module_.types.IsVector(facts.type) && !rules_.HasAddressableLanes(facts.type)) {
      return WritePackedLanes(constant, offset);
    }
    if (module_.types.IsInt(facts.type) || module_.types.IsFloat(facts.type)) {
      WriteNumber(module_.WordsOf(constant), rules_.layout().StoreSize(facts.type), offset);
      return true;
    }
    if (rules_.layout().AllocSize(facts.type) == 0) return true;
    for (uint64_t index = 0; index < module_.types.MemberCount(facts.type); ++index) {
      if (!Write(module_.MemberOf(constant, index), offset + rules_.layout().OffsetOf(facts.type, index))) return false;
    }
    return true;
  }

  // Of a legal type.
  Value Read(TypeId type, uint64_t offset) const {
    if (module_.types.IsInt(type) || module_.types.IsFloat(type))
      return ReadNumber(type, offset, rules_.layout().StoreSize(type));
    if (rules_.IsHandle(type) || rules_.layout().AllocSize(type) == 0) return module_.Undef(type);
    std::vector<Value> members;
    for (uint64_t index = 0; index < module_.types.MemberCount(type); ++index) {
      members.push_back(Read(module_.types.MemberAt(type, index), offset + rules_.layout().OffsetOf(type, index)));
    }
    return module_.Aggregate(type, members);
  }

  Value ReadNumber(TypeId type, uint64_t offset, uint64_t size) const {
    uint64_t bits = 0;
    for (uint64_t byte = 0; byte < size; ++byte) {
      bits |= uint64_t{static_cast<uint8_t>(bytes_[offset + byte])} << (byte * kByteBits);
    }
    return module_.FromWords(type, {bits});
  }

 private:
  bool WritePackedLanes(Value vector, uint64_t offset) {
    const TypeId type = module_.TypeOf(vector);
    const uint64_t width = module_.types.width(module_.types.element(type));
    for (uint64_t index = 0; index < module_.types.length(type); ++index) {
      const Value lane = module_.MemberOf(vector, index);
      if (module_.IsUndefOrPoison(lane)) continue;
      if (!module_.Is(lane, ir::ConstantKind::kInt) && !module_.Is(lane, ir::ConstantKind::kWide)) return false;
      const std::vector<uint64_t> words = module_.WordsOf(lane);
      for (uint64_t bit = 0; bit < width; ++bit) {
        const uint64_t place = offset * kByteBits + index * width + bit;
        if ((words[bit / kBitsPerConstantWord] >> (bit % kBitsPerConstantWord) & 1) == 0 ||
            place / kByteBits >= bytes_.size())
          continue;
        char& byte = bytes_[place / kByteBits];
        byte = static_cast<char>(byte | 1 << (place % kByteBits));
      }
    }
    return true;
  }

  void WriteNumber(const std::vector<uint64_t>& words, uint64_t size, uint64_t offset) {
    for (uint64_t byte = 0; byte < size && offset + byte < bytes_.size(); ++byte) {
      const uint64_t word = words[byte / kBytesPerConstantWord];
      bytes_[offset + byte] = static_cast<char>(word >> (byte % kBytesPerConstantWord * kByteBits));
    }
  }

  const StorageRules& rules_;
  ir::Module& module_;
  std::string bytes_;
};

bool AppendElements(ir::Module& module, Value constant, TypeId element, std::vector<Value>& elements) {
  if (!constant) return false;
  const TypeId type = module.TypeOf(constant);
  if (type == element) {
    elements.push_back(constant);
    return true;
  }
  for (uint64_t index = 0; index < module.types.length(type); ++index) {
    if (!AppendElements(module, module.MemberOf(constant, index), element, elements)) return false;
  }
  return true;
}

}  // namespace

absl::StatusOr<Value> ReshapeInitializer(const StorageRules& rules, PassContext& context, ir::GlobalId variable,
                                         const Shape& shape) {
  ir::Module& module = rules.module();
  const Value old = module[variable].initializer;
  if (!old || module.TypeOf(old) == shape.type) return old;
  if (module.IsUndefOrPoison(old)) return module.Undef(shape.type);
  const uint64_t count = module.types.IsArray(shape.type) ? module.types.length(shape.type) : 1;
  if (module.IsZero(old) || count == 0) return module.Zero(shape.type);
  RETURN_IF_ERROR(context.Grow(count));
  std::vector<Value> elements;
  if (shape.kind == ShapeKind::kTyped) {
    if (AppendElements(module, old, module.types.element(shape.type), elements)) {
      return module.Aggregate(shape.type, elements);
    }
  } else if (shape.kind == ShapeKind::kRebuilt) {
    const uint64_t size = rules.layout().AllocSize(shape.type);
    RETURN_IF_ERROR(context.Grow(size / kWordBytes));
    if (Image image(rules, size); image.Write(old, 0)) return image.Read(shape.type, 0);
  } else if (Image image(rules, count * shape.unit); image.Write(old, 0)) {
    for (uint64_t index = 0; index < count; ++index) {
      elements.push_back(image.ReadNumber(shape.cell, index * shape.unit, shape.unit));
    }
    return shape.type == shape.cell ? elements[0] : module.Aggregate(shape.type, elements);
  }
  const ir::Diagnostic fault{.global = variable,
                             .message = "the initializer holds an address or an expression, whose bytes are unknown"};
  return ir::ToStatus(module, {fault});
}

Value ReadInitializer(const StorageRules& rules, Value initializer, const Offset& offset, TypeId type) {
  ir::Module& module = rules.module();
  if (!offset.is_constant()) return {};
  if (module.IsUndefOrPoison(initializer)) return module.Undef(type);
  if (module.IsZero(initializer)) return module.Zero(type);
  const std::optional<Path> path = FindPath(rules, module.TypeOf(initializer), offset, type, true);
  if (!path) return {};
  Value member = initializer;
  for (const Offset& index : path->indices) {
    if (!member.is_constant()) return {};
    member = module.MemberOf(member, static_cast<uint64_t>(index.constant));
  }
  if (!member || path->member == type) return member;
  return ir::FoldOperation(module, {.opcode = ir::Opcode::kBitCast, .type = type}, {member});
}

}  // namespace dxilkit::passes
