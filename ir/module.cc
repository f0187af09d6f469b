#include "ir/module.h"

#include <algorithm>
#include <cstring>

namespace dxilkit::ir {
namespace {

constexpr auto kFixedKindCount = static_cast<uint32_t>(std::size(kFixedAttachmentKinds));

// The first few numbers keep names short; then one that is likely free, so that many clashes stay cheap.
template <typename IsTaken>
std::string WithFreeNumber(std::string_view name, size_t likely_free, IsTaken is_taken) {
  constexpr size_t kShortTries = 8;
  std::string candidate(name);
  for (size_t tries = 0; is_taken(candidate); ++tries) {
    candidate = std::string(name) + "." + std::to_string(tries < kShortTries ? tries : likely_free + tries);
  }
  return candidate;
}

}  // namespace

Module Module::WithoutBodies() const {
  Module copy(static_cast<const ModuleTables&>(*this));
  copy.hints = {};
  for (size_t i = 0; i < globals_.size(); ++i) copy.globals_.push_back({GlobalHead(globals_[i])});
  return copy;
}

Module Module::CopyWithRoom() const {
  // From this length on, room that stays unused costs little but address space.
  constexpr size_t kLongFunction = 4096;
  Module copy(static_cast<const ModuleTables&>(*this));
  for (size_t i = 0; i < globals_.size(); ++i) {
    const Function& body = globals_[i].body;
    copy.globals_.push_back({GlobalHead(globals_[i])});
    if (body.inst_id_count() >= kLongFunction)
      copy.globals_[i].body.Reserve(2 * body.inst_id_count(), 2 * body.operand_pool().size(),
                                    2 * body.block_id_count());
    copy.globals_[i].body = body;
  }
  return copy;
}

GlobalId Module::AddGlobal(Global&& global) {
  const GlobalId id = NewGlobal(std::move(global));
  PlaceGlobal(id);
  return id;
}

GlobalId Module::NewGlobal(Global&& global) {
  const auto id = NextId<GlobalId>(globals_);
  if (global.name) global_by_name_.Set(global.name, id);
  globals_.push_back(std::move(global));
  return id;
}

void Module::PlaceGlobal(GlobalId id) {
  const Global& global = (*this)[id];
  (global.is_function() ? functions : global.is_variable() ? variables : aliases).push_back(id);
}

GlobalId Module::AddVariable(std::string_view name, TypeId value_type, uint32_t address_space) {
  return AddGlobal({{.kind = GlobalKind::kVariable,
                     .name = strings.InternName(name),
                     .type = PointerTo(value_type, address_space),
                     .value_type = value_type}});
}

GlobalId Module::AddFunction(std::string_view name, TypeId function_type, AttrListId attributes) {
  return AddGlobal({{.kind = GlobalKind::kFunction,
                     .name = strings.InternName(name),
                     .type = PointerTo(function_type),
                     .value_type = function_type,
                     .attributes = attributes}});
}

void Module::Rename(GlobalId id, StringId name) {
  StringId& current = (*this)[id].name;
  if (current && FindGlobal(current) == id) global_by_name_.Set(current, GlobalId());
  current = name;
  if (current) global_by_name_.Set(current, id);
}

std::string Module::UniqueName(std::string_view name) const {
  return WithFreeNumber(name, globals_.size(), [&](std::string_view candidate) { return bool{FindGlobal(candidate)}; });
}

std::vector<GlobalId> Module::Definitions() const {
  std::vector<GlobalId> definitions;
  definitions.reserve(functions.size());
  std::copy_if(functions.begin(), functions.end(), std::back_inserter(definitions),
               [&](GlobalId id) { return !(*this)[id].body.empty(); });
  return definitions;
}

size_t Module::CountInsts() const {
  size_t count = 0;
  for (const GlobalId function : functions) count += (*this)[function].body.CountInsts();
  return count;
}

TypeId Module::AddStruct(std::string_view name, absl::Span<const TypeId> fields, bool is_packed) {
  const auto find = [&](std::string_view candidate) { return types.FindStruct(strings.Find(candidate)); };
  const auto has_these_fields = [&](TypeId type) {
    return !types[type].is_opaque && types[type].is_packed == is_packed && types.members(type).span() == fields;
  };
  const std::string free_name = WithFreeNumber(name, types.size(), [&](std::string_view candidate) {
    return find(candidate) && !has_these_fields(find(candidate));
  });
  if (const TypeId existing = find(free_name)) return existing;
  const TypeId type = types.NewStruct(strings.InternName(free_name));
  types.SetBody(type, fields, is_packed);
  return type;
}

CallInfoId Module::InternCallInfo(const CallInfo& info) {
  const auto next = static_cast<uint32_t>(call_infos_.size());
  const uint32_t hash =
      Hasher().Add(info.function_type.index(), info.attributes.index()).Add(info.calling_convention).Finish();
  const uint32_t index =
      call_info_table_.FindOrInsert(hash, next, [&](uint32_t candidate) { return call_infos_[candidate] == info; });
  if (index == next) call_infos_.push_back(info);
  return CallInfoId(index);
}

uint32_t Module::InternIndices(absl::Span<const uint32_t> indices) {
  if (indices.size() == 1 && indices[0] < kFirstIndexList) return indices[0];
  const std::string_view bytes(reinterpret_cast<const char*>(indices.data()), indices.size() * sizeof(uint32_t));
  return kFirstIndexList | strings.Intern(bytes).index();
}

Indices Module::IndicesOf(uint32_t extra) const {
  if (extra < kFirstIndexList) return {extra};
  const std::string_view bytes = strings[StringId(extra - kFirstIndexList)];
  Indices indices(bytes.size() / sizeof(uint32_t));
  std::memcpy(indices.data(), bytes.data(), bytes.size());
  return indices;
}

std::optional<std::string_view> Module::AsString(MdId id) const {
  return metadata.Is(id, MdKind::kString) ? std::optional(strings[metadata.string(id)]) : std::nullopt;
}

absl::Span<const MdId> Module::Named(std::string_view name) const {
  for (const NamedMetadata& named : named_metadata) {
    if (strings[named.name] == name) return named.operands;
  }
  return {};
}

bool Module::HasNamed(std::string_view name) const {
  return std::any_of(named_metadata.begin(), named_metadata.end(),
                     [&](const NamedMetadata& named) { return strings[named.name] == name; });
}

void Module::SetNamed(std::string_view name, std::vector<MdId> operands) {
  const StringId id = strings.Intern(name);
  for (NamedMetadata& named : named_metadata) {
    if (named.name == id) return named.operands.swap(operands);
  }
  named_metadata.push_back({id, std::move(operands)});
}

void Module::RemoveNamed(std::string_view name) {
  std::erase_if(named_metadata, [&](const NamedMetadata& named) { return strings[named.name] == name; });
}

uint32_t Module::AttachmentKind(std::string_view name) {
  if (const std::optional<uint32_t> kind = FindAttachmentKind(name)) return *kind;
  const uint32_t kind = attachment_kind_count();
  attachment_kinds_.push_back(strings.Intern(name));
  attachment_kind_by_name_.Set(attachment_kinds_.back(), kind);
  return kind;
}

std::optional<uint32_t> Module::FindAttachmentKind(std::string_view name) const {
  for (uint32_t kind = 0; kind < kFixedKindCount; ++kind) {
    if (kFixedAttachmentKinds[kind] == name) return kind;
  }
  const uint32_t kind = attachment_kind_by_name_.Get(strings.Find(name));
  return kind != 0 ? std::optional(kind) : std::nullopt;
}

std::string_view Module::AttachmentKindName(uint32_t kind) const {
  return kind < kFixedKindCount ? kFixedAttachmentKinds[kind] : strings[attachment_kinds_[kind - kFixedKindCount]];
}

uint32_t Module::attachment_kind_count() const {
  return kFixedKindCount + static_cast<uint32_t>(attachment_kinds_.size());
}

void Module::ResetAttachmentKinds() {
  attachment_kinds_.clear();
  attachment_kind_by_name_.Clear();
}

std::optional<Attribute> Module::FindAttribute(AttrListId list, uint32_t slot, std::string_view key) const {
  for (const Attribute attribute : attributes[attributes.SetAt(list, slot)]) {
    if (attribute.has_key() && strings[attribute.key] == key) return attribute;
  }
  return std::nullopt;
}

AttrListId Module::FunctionAttributes(absl::Span<const AttrKind> kinds) {
  absl::InlinedVector<Attribute, 4> set;
  for (const AttrKind kind : kinds) set.push_back({.kind = kind});
  return attributes.List({{kFunctionSlot, attributes.Set(set, strings)}});
}

}  // namespace dxilkit::ir
