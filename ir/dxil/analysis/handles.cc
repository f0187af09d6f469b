#include "ir/dxil/analysis/handles.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "ir/dxil/ops/op_calls.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::dxil {
namespace {

// The fields of a constant struct of N integers.
template <size_t N>
std::optional<std::array<uint32_t, N>> ReadFields(const ir::Module& module, ir::Value value) {
  std::array<uint32_t, N> fields{};
  if (module.Is(value, ir::ConstantKind::kNull)) return fields;
  if (!module.Is(value, ir::ConstantKind::kAggregate) || module.constants.operands(value).size() != N) {
    return std::nullopt;
  }
  for (size_t i = 0; i < N; ++i) {
    const std::optional<uint64_t> field = module.AsUnsigned(module.constants.operands(value)[i]);
    if (!field) return std::nullopt;
    fields[i] = static_cast<uint32_t>(*field);
  }
  return fields;
}

ir::Value WriteFields(ir::Module& module, ir::TypeId type, std::initializer_list<uint32_t> fields) {
  if (module.types.MemberCount(type) != fields.size()) return {};
  ir::Values members;
  for (const uint32_t field : fields) {
    const ir::TypeId member = module.types.MemberAt(type, members.size());
    if (!module.types.IsInt(member)) return {};
    members.push_back(module.Int(member, field));
  }
  return module.Aggregate(type, members);
}

auto RegisterKey(const Resource& resource) {
  return std::tuple(resource.resource_class, resource.space, resource.lower_bound);
}

template <typename Map>
const Resource* FindOrNull(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : found->second;
}

uint32_t ComponentCountOf(const ir::Module& module, const Resource& resource) {
  ir::TypeId type = HlslTypeOf(module, resource);
  if (type && module.types.IsStruct(type)) type = module.types.MemberAt(type, 0);
  return type && module.types.IsVector(type) ? static_cast<uint32_t>(module.types.length(type)) : 1;
}

// Facts only ever get set, so each handle changes a bounded number of times.
void Merge(HandleInfo& into, const HandleInfo& from) {
  into.is_ambiguous |= from.is_ambiguous || (into.resource && from.resource && into.resource != from.resource);
  into.is_from_heap |= from.is_from_heap;
  if (into.resource == nullptr) into.resource = from.resource;
  if (!into.properties) into.properties = from.properties;
}

}  // namespace

std::string Describe(const ResourceBinding& binding) {
  const char letter = RegisterLetter(binding.resource_class);
  std::string text = fmt::format("{}{}", letter, binding.lower_bound);
  if (binding.upper_bound != binding.lower_bound) {
    text += binding.upper_bound == kUnbounded ? " and up" : fmt::format(" to {}{}", letter, binding.upper_bound);
  }
  return binding.space == 0 ? text : fmt::format("{}, space{}", text, binding.space);
}

std::optional<ResourceBinding> ReadBinding(const ir::Module& module, ir::Value value) {
  const auto fields = ReadFields<4>(module, value);
  if (!fields) return std::nullopt;
  const auto [lower_bound, upper_bound, space, resource_class] = *fields;
  return ResourceBinding{lower_bound, upper_bound, space, static_cast<ResourceClass>(resource_class)};
}

std::optional<ResourceProperties> ReadProperties(const ir::Module& module, ir::Value value) {
  const auto words = ReadFields<2>(module, value);
  return words ? std::optional(ResourceProperties::Decode(*words)) : std::nullopt;
}

ir::Value BindingConstant(ir::Module& module, const ResourceBinding& binding, ir::TypeId type) {
  return WriteFields(
      module, type,
      {binding.lower_bound, binding.upper_bound, binding.space, static_cast<uint32_t>(binding.resource_class)});
}

ir::Value PropertiesConstant(ir::Module& module, const ResourceProperties& properties) {
  const auto [first, second] = properties.Encode();
  return WriteFields(module, DxType(module, kResourcePropertiesTypeName), {first, second});
}

ir::GlobalId GlobalBehind(const ir::Module& module, ir::Value address) {
  while (module.Is(address, ir::ConstantKind::kExpression)) address = module.constants.operands(address)[0];
  return address.global();
}

ir::TypeId HlslTypeOf(const ir::Module& module, const Resource& resource) {
  if (!resource.symbol) return {};
  ir::TypeId type = module.TypeOf(resource.symbol);
  if (module.types.IsPointer(type)) type = module.types.pointee(type);
  while (type && module.types.IsArray(type)) type = module.types.element(type);
  return type;
}

ResourceProperties PropertiesOf(const ir::Module& module, const Resource& resource) {
  ResourceProperties properties;
  properties.kind = resource.kind;
  properties.is_uav = resource.resource_class == ResourceClass::kUAV;
  properties.rasterizer_ordered = resource.rasterizer_ordered;
  properties.globally_coherent = resource.globally_coherent;
  properties.reorder_coherent = resource.reorder_coherent;
  properties.has_counter = resource.has_counter;
  properties.is_comparison = resource.sampler_kind == SamplerKind::kComparison;
  properties.stride = resource.stride.value_or(0);
  properties.size_in_bytes = resource.size_in_bytes;
  properties.feedback_type = resource.feedback_type.value_or(SamplerFeedbackType::kMinMip);
  if (IsTyped(resource.kind)) {
    properties.element_type = resource.element_type;
    properties.component_count = ComponentCountOf(module, resource);
    properties.sample_count = resource.sample_count;
  }
  return properties;
}

ResourceIndex::ResourceIndex(const ir::Module& module, const ResourceTable& table) : module_(module), table_(table) {
  for (const Resource* resource : table.InBindingOrder()) {
    if (resource->is_allocated()) by_register_.push_back(resource);
    if (!by_id_.try_emplace({resource->resource_class, resource->id}, resource).second) {
      by_id_and_register_.try_emplace({resource->resource_class, resource->id, resource->lower_bound}, resource);
    }
    if (const ir::GlobalId variable = GlobalBehind(module, resource->symbol))
      by_symbol_.try_emplace(variable, resource);
  }
  StableSort(by_register_.begin(), by_register_.end(),
             [](const Resource* a, const Resource* b) { return RegisterKey(*a) < RegisterKey(*b); });
}

const Resource* ResourceIndex::WithId(ResourceClass resource_class, uint32_t id) const {
  return FindOrNull(by_id_, {resource_class, id});
}

const Resource* ResourceIndex::AtRegister(ResourceClass resource_class, uint32_t space, uint32_t slot) const {
  const auto after = std::partition_point(by_register_.begin(), by_register_.end(), [&](const Resource* resource) {
    return RegisterKey(*resource) <= std::tuple(resource_class, space, slot);
  });
  if (after == by_register_.begin()) return nullptr;
  const Resource* found = after[-1];
  return found->resource_class == resource_class && found->space == space && found->Covers(slot) ? found : nullptr;
}

const Resource* ResourceIndex::WithSymbol(ir::GlobalId variable) const { return FindOrNull(by_symbol_, variable); }

// A call whose id or register is no i32 names nothing, so that edits may put an i32 there.
const Resource* ResourceIndex::NamedBy(const ir::InstView& call, Op op) const {
  if (op == Op::kCreateHandle) return NamedBy(CreateHandleCall{call});
  if (op != Op::kCreateHandleFromBinding || call.operand_type(HandleFromBindingCall::kSlot) != ir::kI32) return nullptr;
  const std::optional<ResourceBinding> binding = ReadBinding(module_, HandleFromBindingCall{call}.binding());
  return binding ? AtRegister(binding->resource_class, binding->space, binding->lower_bound) : nullptr;
}

const Resource* ResourceIndex::NamedBy(const CreateHandleCall& creation) const {
  if (creation.call.operand_type(CreateHandleCall::kRangeId) != ir::kI32 ||
      creation.call.operand_type(CreateHandleCall::kSlot) != ir::kI32)
    return nullptr;
  const std::optional<uint64_t> class_number = creation.resource_class();
  const std::optional<uint64_t> range_id = creation.range_id();
  if (!class_number || !range_id || *class_number >= std::size(kResourceClasses)) return nullptr;
  const auto resource_class = static_cast<ResourceClass>(*class_number);
  const auto id = static_cast<uint32_t>(*range_id);
  // A record copied by hand still has the id of its original. The register, or its place in the list, tells them apart.
  if (const std::optional<uint64_t> slot = creation.slot(); slot && !by_id_and_register_.empty()) {
    if (const Resource* copy = FindOrNull(by_id_and_register_, {resource_class, id, static_cast<uint32_t>(*slot)})) {
      return copy;
    }
  }
  if (const Resource* resource = WithId(resource_class, id)) return resource;
  const std::vector<Resource>& list = table_.Of(resource_class);
  return id < list.size() && WithId(resource_class, list[id].id) != &list[id] ? &list[id] : nullptr;
}

HandleInfo HandleResolver::InfoOfResource(const Resource* resource) const {
  if (resource == nullptr) return {};
  return {.resource = resource, .properties = PropertiesOf(module_, *resource)};
}

HandleInfo HandleResolver::Inspect(const ir::InstView& inst, ir::Values& sources) const {
  switch (inst.opcode()) {
    case ir::Opcode::kPhi:
      for (size_t i = 0; i < inst.incoming_count(); ++i) sources.push_back(inst.incoming_value(i));
      return {};
    case ir::Opcode::kSelect:
      sources = {inst.operand(1), inst.operand(2)};
      return {};
    case ir::Opcode::kLoad:
    case ir::Opcode::kGep:
    case ir::Opcode::kBitCast:
      sources = {inst.operand(0)};
      return {};
    default:
      break;
  }
  const OpInfo* info = OpOf(inst);
  if (info == nullptr) return {};
  if (info->op == Op::kAnnotateHandle) {
    const AnnotateHandleCall annotation{inst};
    sources = {annotation.handle()};
    return {.properties = ReadProperties(module_, annotation.properties())};
  }
  if (info->op == Op::kCreateHandleForLib) sources = {HandleForLibCall{inst}.resource()};
  if (info->op == Op::kCreateHandleFromHeap) return {.is_from_heap = true};
  return InfoOfResource(index_.NamedBy(inst, info->op));
}

HandleInfo HandleResolver::Resolve(ir::GlobalId function, ir::Value handle) {
  if (!handle.is_inst()) return InfoOfResource(index_.WithSymbol(GlobalBehind(module_, handle)));
  if (const auto found = known_.find({function, handle.inst()}); found != known_.end()) return found->second;

  // Phis may form cycles, so first gather what is new, and then let the facts flow forward.
  std::vector<Flow> flows;
  std::vector<ir::InstId> pending{handle.inst()};
  while (!pending.empty()) {
    const ir::InstId id = pending.back();
    pending.pop_back();
    if (known_.contains({function, id})) continue;
    ir::Values sources;
    HandleInfo info = Inspect(ir::InstView(module_, module_[function], id), sources);
    for (const ir::Value source : sources) {
      if (source.is_inst()) {
        flows.push_back({source.inst(), id});
        pending.push_back(source.inst());
      } else {
        Merge(info, Resolve(function, source));
      }
    }
    known_[{function, id}] = info;
  }
  Propagate(function, std::move(flows));
  return known_[{function, handle.inst()}];
}

void HandleResolver::Propagate(ir::GlobalId function, std::vector<Flow> flows) {
  std::vector<Flow> pending = flows;
  std::sort(flows.begin(), flows.end());
  while (!pending.empty()) {
    const Flow flow = pending.back();
    pending.pop_back();
    const HandleInfo source = known_[{function, flow.source}];
    HandleInfo& user = known_[{function, flow.user}];
    const HandleInfo before = user;
    Merge(user, source);
    if (user == before) continue;
    auto next = std::lower_bound(flows.begin(), flows.end(), Flow{flow.user, ir::InstId(0)});
    for (; next != flows.end() && next->source == flow.user; ++next) pending.push_back(*next);
  }
}

}  // namespace dxilkit::dxil
