// Writes the blocks of attribute groups and attribute lists.
#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"

namespace dxilkit::bitcode {
namespace {

void AddTerminated(WriterState& state, std::string_view text) {
  state.AddSignedText<uint64_t>(text);
  state.Add(0);
}

void AddAttribute(WriterState& state, const ir::Attribute& attribute) {
  if (attribute.kind == ir::AttrKind::kString) {
    const std::string_view text = state.module.strings[attribute.text];
    state.Add(text.empty() ? attribute_form::kKey : attribute_form::kKeyAndText);
    AddTerminated(state, state.module.strings[attribute.key]);
    if (!text.empty()) AddTerminated(state, text);
    return;
  }
  const ir::AttrInfo& info = ir::InfoOf(attribute.kind);
  state.Add(info.takes_integer ? attribute_form::kKeywordAndInteger : attribute_form::kKeyword);
  state.Add(info.bitcode);
  if (info.takes_integer) state.Add(attribute.integer);
}

}  // namespace

void WriteAttributes(WriterState& state) {
  const Numbering& numbers = state.numbers;
  if (numbers.attribute_lists().empty()) return;
  state.stream.EnterBlock(block::kAttributeGroups, kNarrowIds);
  for (const ir::AttrSlot group : numbers.attribute_groups()) {
    state.Add(numbers.OfGroup(group));
    state.Add(group.slot);
    for (const ir::Attribute& attribute : state.module.attributes[group.set]) AddAttribute(state, attribute);
    state.Emit(attribute_code::kGroup);
  }
  state.stream.ExitBlock();

  state.stream.EnterBlock(block::kAttributeLists, kNarrowIds);
  for (const ir::AttrListId list : numbers.attribute_lists()) {
    for (const ir::AttrSlot group : state.module.attributes[list]) state.Add(numbers.OfGroup(group));
    state.Emit(attribute_code::kList);
  }
  state.stream.ExitBlock();
}

}  // namespace dxilkit::bitcode
