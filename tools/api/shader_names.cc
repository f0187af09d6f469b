#include "tools/api/shader_names.h"

#include <fmt/format.h>

#include <algorithm>

#include "dxilkit/run.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/interp/shader/entry.h"
#include "ir/interp/shader/handle.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "tools/api/constant_members.h"
#include "tools/api/shader_state.h"

namespace dxilkit {

using interp::FirstSlotOf;

absl::Status detail::NamesState::Read(const container::Shader& shader) {
  file_name = shader.options().file_name;
  RETURN_IF_ERROR(shader.ExpectModule());
  RETURN_IF_ERROR(ir::Verify(shader.module()));
  RETURN_IF_ERROR(shader.owner().metadata_status());
  ASSIGN_OR_RETURN(named, shader.NamedModule());
  RETURN_IF_ERROR(named->metadata_status());
  kinds.Learn(shader.module(), shader.owner().metadata()->resources);
  return absl::OkStatus();
}

const dxil::Resource* detail::NamesState::ResourceAt(const BufferSlot& slot) const {
  for (const dxil::Resource* resource : resources().InBindingOrder()) {
    if (interp::HasSlot(*resource, slot)) return resource;
  }
  return nullptr;
}

absl::StatusOr<BufferSlot> detail::NamesState::SlotOf(std::string_view resource) const {
  if (const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(resource)) return *slot;
  std::string_view rest = resource;
  const std::string_view name = TakeUntil(rest, '[');
  std::vector<std::string_view> names;
  for (const dxil::Resource* known : resources().InBindingOrder()) {
    if (known->name.empty()) continue;
    names.push_back(known->name);
    if (known->name != name) continue;
    const std::optional<uint32_t> index = resource == name ? 0 : ParseWhole<uint32_t>(TakeUntil(rest, ']'));
    if (!index || !rest.empty() || *index >= known->range_size)
      return Error("{} takes an index below {}, in brackets", name, known->range_size);
    BufferSlot slot = FirstSlotOf(*known);
    slot.number += *index;
    return slot;
  }
  return NotFound(Error(
      "'{}' is no register such as t0, u1,space2 or heap7, and {}", resource,
      names.empty() ? "the shader keeps no names" : fmt::format("the resources' names are {}", Join(names, ", "))));
}

absl::StatusOr<std::vector<ConstantSetting>> detail::NamesState::SetWords(
    std::string_view place, const std::vector<std::string_view>& numbers) const {
  ASSIGN_OR_RETURN(const BufferSlot slot, SlotOf(TakeUntil(place, '+')));
  std::optional<uint32_t> offset = ParseWhole<uint32_t>(place);
  if (!offset) return Error("'{}' is no offset in bytes", place);
  std::vector<ConstantSetting> settings;
  for (const std::string_view number : numbers) {
    const bool is_hex = number.find_first_of("xX") != std::string_view::npos;
    const bool reads_float = kinds.At(ResourceAt(slot), *offset) == interp::WordKind::kFloat;
    absl::StatusOr<std::string> bytes = ComponentBytes(number, dxil::ComponentType::kI32, false);
    const bool is_whole = number.find_first_not_of("-0123456789") == std::string_view::npos;
    if (!is_hex && (reads_float || (!bytes.ok() && !is_whole)))
      bytes = ComponentBytes(number, dxil::ComponentType::kF32, false);
    RETURN_IF_ERROR(bytes.status());
    settings.push_back({slot, *offset, *std::move(bytes)});
    *offset += sizeof(uint32_t);
  }
  return settings;
}

absl::StatusOr<std::vector<ConstantSetting>> detail::NamesState::SetMember(
    std::string_view path, const std::vector<std::string_view>& numbers) const {
  const dxil::MemberLayout layout(named->module(), *named->metadata());
  std::string_view rest = path;
  const absl::StatusOr<BufferSlot> slot = SlotOf(TakeUntil(rest, '.'));
  if (const dxil::Resource* buffer = slot.ok() && !rest.empty() ? ResourceAt(*slot) : nullptr)
    return detail::SetMember(layout, *buffer, *slot, rest, numbers);
  std::optional<absl::StatusOr<std::vector<ConstantSetting>>> found;
  for (const dxil::Resource* buffer : resources().InBindingOrder()) {
    if (buffer->kind != dxil::ResourceKind::kCBuffer && buffer->kind != dxil::ResourceKind::kTBuffer) continue;
    absl::StatusOr<std::vector<ConstantSetting>> settings =
        detail::SetMember(layout, *buffer, FirstSlotOf(*buffer), path, numbers);
    if (absl::IsNotFound(settings.status())) continue;
    if (found) return Error("several constant buffers have such a member: put the buffer's name before it");
    found = std::move(settings);
  }
  if (found) return *found;
  return NotFound(Error("no constant buffer has this name or member; without reflection, name a byte, as in b0+12"));
}

absl::StatusOr<std::vector<ConstantSetting>> detail::NamesState::Set(std::string_view member,
                                                                     std::string_view values) const {
  std::vector<std::string_view> numbers;
  do numbers.push_back(TakeUntil(values, ','));
  while (!values.empty());
  absl::StatusOr<std::vector<ConstantSetting>> settings =
      member.find('+') != std::string_view::npos ? SetWords(member, numbers) : SetMember(member, numbers);
  RETURN_IF_ERROR(At(member, settings.status()));
  return settings;
}

absl::StatusOr<ShaderNames> ShaderNames::Of(const Shader& shader) {
  auto state = std::make_shared<detail::NamesState>();
  const absl::Status read = state->Read(detail::ShaderState::Of(shader));
  RETURN_IF_ERROR(container::InFile(state->file_name, read));
  ShaderNames names;
  names.state_ = std::move(state);
  return names;
}

std::optional<BufferSlot> ShaderNames::ParseRegister(std::string_view text) {
  constexpr std::string_view kHeap = "heap";
  if (EqualsIgnoreCase(text.substr(0, kHeap.size()), kHeap)) {
    if (const auto number = ParseWhole<uint32_t>(text.substr(kHeap.size())))
      return BufferSlot{interp::kHeapLetter, *number};
  }
  const std::optional<dxil::Register> parsed = dxil::ParseRegister(text);
  if (!parsed) return std::nullopt;
  return BufferSlot{dxil::RegisterLetter(parsed->resource_class), parsed->slot, parsed->space};
}

absl::StatusOr<BufferSlot> ShaderNames::SlotOf(std::string_view resource) const {
  absl::StatusOr<BufferSlot> slot = state_->SlotOf(resource);
  if (slot.ok()) return slot;
  return container::InFile(state_->file_name, absl::InvalidArgumentError(slot.status().message()));
}

bool ShaderNames::Declares(const BufferSlot& slot) const {
  return slot.letter == interp::kHeapLetter || state_->ResourceAt(slot) != nullptr;
}

TexelFormat ShaderNames::FormatOf(const BufferSlot& slot) const {
  const dxil::Resource* resource = state_->ResourceAt(slot);
  if (resource == nullptr) return TexelFormat::kRgba32Float;
  return interp::NaturalFormat(interp::StoredPropertiesOf(state_->named->module(), *resource)).format;
}

absl::StatusOr<std::vector<ConstantSetting>> ShaderNames::Set(std::string_view member, std::string_view values) const {
  absl::StatusOr<std::vector<ConstantSetting>> settings = state_->Set(member, values);
  if (settings.ok()) return settings;
  return container::InFile(state_->file_name, absl::InvalidArgumentError(settings.status().message()));
}

}  // namespace dxilkit
