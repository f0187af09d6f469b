#include "bitcode/read/reader_state.h"

#include "absl/base/attributes.h"
#include "bitcode/codes.h"
#include "ir/diagnostic.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {

using ir::Opcode;
using ir::OpcodeClass;
using ir::TypeId;

ReaderState::ReaderState(std::string_view bytes, const Limits& input_limits)
    : limits(input_limits), stream(bytes, limits) {
  // What a small shader needs. This spares it many small allocations.
  constexpr size_t kUsualEntries = 64;
  values.reserve(4 * kUsualEntries);
  metadata.reserve(2 * kUsualEntries);
  attachment_kinds.reserve(std::size(ir::kFixedAttachmentKinds) + 4);
  module.constants.Reserve(kUsualEntries);
  module.metadata.ReserveRoom(kUsualEntries, 2 * kUsualEntries);
  module.strings.Reserve(kUsualEntries / 2);
}

ABSL_ATTRIBUTE_NOINLINE std::string ReaderState::Spell(TypeId type) const { return ir::DescribeType(module, type); }

TypeId ReaderState::FailUndefinedType(uint64_t number) {
  stream.Fail("type {} is not defined", number);
  return ir::kI32;
}

TypeId ReaderState::PointeeOf(TypeId pointer) {
  if (module.types.IsPointer(pointer) && module.types.pointee(pointer)) return module.types.pointee(pointer);
  stream.Fail("expected a {}pointer, not {}", is_modern() ? "typed " : "", Spell(pointer));
  return ir::kI32;
}

ir::AttrListId ReaderState::AttributesAt(uint64_t number) {
  if (number - 1 < attribute_lists.size()) return attribute_lists[static_cast<size_t>(number - 1)];
  if (number != 0) stream.Fail("attribute list {} is not defined", number);
  return {};
}

ir::Align ReaderState::DecodeAlign(uint64_t code) {
  if (code <= (is_modern() ? ir::Align::kMaxCode : ir::Align::kMaxCode37))
    return ir::Align::FromCode(static_cast<uint32_t>(code));
  stream.Fail("an alignment of 2 to the power of {} is too large", code - 1);
  return {};
}

Opcode ReaderState::TakeBinaryOpcode(TypeId operand_type) {
  const uint64_t number = stream.Take();
  const bool is_float = module.types.IsFloat(module.types.ScalarOf(operand_type));
  const Opcode opcode =
      is_float ? DecodeOpcode<OpcodeClass::kFloatBinary>(number) : DecodeOpcode<OpcodeClass::kIntBinary>(number);
  if (opcode == Opcode::kUnreachable) stream.Fail("there is no binary operation {} on {}", number, Spell(operand_type));
  return opcode;
}

Opcode ReaderState::TakeCastOpcode() {
  const uint64_t number = stream.Take();
  constexpr uint64_t kPointerToAddress = 13;  // The same as ptrtoint, but for what an optimizer may assume.
  const Opcode opcode =
      is_modern() && number == kPointerToAddress ? Opcode::kPtrToInt : DecodeOpcode<OpcodeClass::kCast>(number);
  if (opcode == Opcode::kUnreachable) stream.Fail("unknown cast {}", number);
  return opcode;
}

ir::Inst ReaderState::TakeCompare(TypeId operand_type) {
  const uint64_t number = stream.Take();
  const auto predicate = static_cast<ir::Predicate>(number);
  const bool is_float = module.types.IsFloat(module.types.ScalarOf(operand_type));
  const TypeId result = ir::CompareType(module.types, operand_type);
  if (!result || number > UINT8_MAX || !(is_float ? ir::IsFloatPredicate(predicate) : ir::IsIntPredicate(predicate))) {
    stream.Fail("there is no predicate {} on {}", number, Spell(operand_type));
    return {};
  }
  return {.opcode = is_float ? Opcode::kFCmp : Opcode::kICmp, .code = static_cast<uint32_t>(number), .type = result};
}

ir::Value ReaderState::Resolve(ValueReference reference, const Place& place) {
  if (reference.number >= values.size()) {
    stream.FailAt(place, Error("value {} is not defined", reference.number));
    return {};
  }
  const TypedValue found = values[static_cast<size_t>(reference.number)];
  if (reference.type && found.type != reference.type) {
    stream.FailAt(place,
                  Error("value {} has type {}, not {}", reference.number, Spell(found.type), Spell(reference.type)));
  }
  return found.value;
}

ir::MdId ReaderState::NodeOrNullAt(uint64_t number) {
  if (number == 0) return {};
  const ir::MdId id = number <= metadata.size() ? metadata[static_cast<size_t>(number - 1)].id : ir::MdId();
  if (!module.metadata.IsNode(id)) stream.Fail("metadata {} is not a node", number - 1);
  return id;
}

ir::MdId ReaderState::TakeNode() {
  const uint64_t number = stream.Take();
  if (number == UINT64_MAX) stream.Fail("metadata {} is not a node", number);
  return NodeOrNullAt(number + 1);
}

ir::Attachment ReaderState::TakeAttachment() {
  const uint64_t number = stream.Take();
  if (const std::optional<StringId> name = is_modern() ? unused_attachment_kinds.Take(number) : std::nullopt)
    attachment_kinds[number] = module.AttachmentKind(module.strings[*name]);
  const auto kind = attachment_kinds.find(number);
  if (kind != attachment_kinds.end()) return {kind->second, TakeNode()};
  stream.Fail("attachment kind {} is not defined", number);
  return {};
}

}  // namespace dxilkit::bitcode
