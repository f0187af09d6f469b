// Turns the typed view back into metadata.
#include <algorithm>
#include <iterator>
#include <type_traits>
#include <utility>

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/metadata_layout.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::dxil {
namespace {

using ir::MdId;

constexpr std::string_view kOrder[] = {
    kVersionName,    kValidatorVersionName, kShaderModelName,   "dx.intermediateOptions",
    kResourcesName,  kTypeAnnotationsName,  kViewIdStateName,   kPayloadAnnotationsName,
    kSubobjectsName, kEntryPointsName,      kRootSignatureName, kCountersName};
constexpr size_t kUnranked = std::size(kOrder);

size_t RankOf(std::string_view name) { return std::find(std::begin(kOrder), std::end(kOrder), name) - kOrder; }

// Makes one tuple.
class Writer {
 public:
  static constexpr bool kReading = false;

  explicit Writer(ir::Module& module) : module_(module) {}

  template <typename T>
  void Field(std::string_view /*name*/, T&& value) {
    operands_.push_back(Make(value));
  }
  template <typename T>
  void Rest(std::string_view name, std::vector<T>& values, size_t /*most*/ = 0) {
    for (T& value : values) Field(name, value);
  }
  static bool More(bool condition) { return condition; }
  static bool Expect(std::string_view /*name*/) { return true; }
  static void AllowMore() {}
  static void Allow(std::optional<uint32_t> /*tag*/) {}
  static void Origin(MdId /*node*/) {}
  static size_t ElementCount(ir::TypeId /*type*/) { return 0; }

  template <typename Visit>
  void Tags(UnknownTags& unknown, Visit visit) {
    visit(*this);
    for (UnknownTag& pair : unknown) Always(pair.tag, "", pair.value);
  }
  template <typename Visit>
  void TagList(UnknownTags& unknown, Visit visit) {
    Writer list(module_);
    list.Tags(unknown, visit);
    operands_.push_back(list.operands_.empty() ? MdId() : list.Finish());
  }
  template <typename T>
  void Always(uint32_t tag, std::string_view name, T&& value) {
    Field(name, tag);
    Field(name, value);
  }
  template <typename T, typename Form = layout::AsIs>
  void Tag(uint32_t tag, std::string_view name, T& value, Form form = {}) {
    if (value != T()) Always(tag, name, form(value));
  }
  template <typename T, typename Form = layout::AsIs>
  void Tag(uint32_t tag, std::string_view name, std::optional<T>& value, Form form = {}) {
    if (value) Always(tag, name, form(*value));
  }

  // A number or a record.
  template <typename T>
  MdId Make(T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      const ir::TypeId type = std::is_same_v<T, bool> ? ir::kI1 : sizeof(T) == sizeof(uint64_t) ? ir::kI64 : ir::kI32;
      return module_.MdInt(type, static_cast<uint64_t>(value));
    } else {
      Writer record(module_);
      layout::Layout(record, value);
      return record.Finish();
    }
  }

 private:
  MdId Finish() { return module_.metadata.Tuple(operands_); }

  template <uint32_t Width, typename T>
  MdId Make(layout::Sized<Width, T>& number) {
    return module_.MdInt(module_.types.Int(Width), static_cast<uint64_t>(number.value));
  }
  MdId Make(layout::FloatBits& number) { return module_.metadata.Wrap(module_.FloatBits(ir::kFloat, number.bits)); }
  MdId Make(std::string& text) { return module_.MdString(text); }
  static MdId Make(MdId& raw) { return raw; }
  MdId Make(ir::Value& value) { return value ? module_.metadata.Wrap(value) : MdId(); }
  MdId Make(ir::GlobalId& function) { return function ? module_.metadata.Wrap(function) : MdId(); }
  MdId Make(ir::TypeId& type) { return module_.metadata.Wrap(module_.Undef(type)); }
  template <typename Container>
  MdId Make(layout::Packed<Container>& packed) {
    constexpr size_t kSize = sizeof(typename Container::value_type);
    std::string bytes;
    for (const auto element : packed.elements) {
      for (size_t i = 0; i < kSize; ++i) bytes.push_back(static_cast<char>(element >> (8 * i)));
    }
    const ir::TypeId type = module_.types.Array(kSize == 1 ? ir::kI8 : ir::kI32, packed.elements.size());
    return module_.metadata.Wrap(module_.Data(type, bytes));
  }
  template <typename T>
  MdId Make(std::vector<T>& values) {
    Writer list(module_);
    list.Rest("", values);
    return list.Finish();
  }
  template <typename T>
  MdId Make(layout::NullIfEmpty<T>& list) {
    return list.elements.empty() ? MdId() : Make(list.elements);
  }
  template <typename T>
  MdId Make(layout::NullIfDefault<T>& optional) {
    return optional.record == T() ? MdId() : Make(optional.record);
  }
  MdId Make(layout::ResourceList& list) {
    for (Resource& resource : list.elements) resource.resource_class = list.resource_class;
    return list.elements.empty() ? MdId() : Make(list.elements);
  }

  ir::Module& module_;
  std::vector<MdId> operands_;
};

// Takes a copy, since a layout serves the reader too and so wants a record that it may change.
template <typename T>
MdId NodeOf(ir::Module& module, T record) {
  return Writer(module).Make(record);
}

template <typename T>
MdId PairsOrNull(ir::Module& module, std::optional<uint32_t> tag, std::vector<T> items) {
  return items.empty() ? MdId() : NodeOf(module, layout::PairList<T>{tag, items});
}

template <typename Container>
MdId ArrayOrNull(ir::Module& module, Container elements) {
  return elements.empty() ? MdId() : NodeOf(module, layout::BoxedArray(elements));
}

// Null nodes are left out, and with no nodes the name goes.
void SetSection(ir::Module& module, std::string_view name, std::vector<MdId> nodes) {
  std::erase(nodes, MdId());
  if (nodes.empty()) return module.RemoveNamed(name);
  if (module.HasNamed(name)) return module.SetNamed(name, std::move(nodes));
  auto& all = module.named_metadata;
  const auto later = std::find_if(all.begin(), all.end(), [&](const ir::NamedMetadata& other) {
    const size_t rank = RankOf(module.strings[other.name]);
    return rank != kUnranked && rank > RankOf(name);
  });
  all.insert(later, {module.strings.Intern(name), std::move(nodes)});
}

void WriteEntryPoints(ir::Module& module, const Metadata& metadata, bool resources_changed) {
  const auto old_entries = module.Named(kEntryPointsName);
  MdId resources = old_entries.empty() ? MdId() : module.metadata.OperandOrNull(old_entries[0], kEntryResourcesOperand);
  if (resources_changed) {
    resources = metadata.resources.empty() ? MdId() : NodeOf(module, metadata.resources);
    SetSection(module, kResourcesName, {resources});
  }
  std::vector<MdId> entries;
  for (EntryPoint entry : metadata.entry_points) {
    entries.push_back(NodeOf(module, layout::EntryRecord{entry, entries.empty() ? resources : MdId()}));
  }
  SetSection(module, kEntryPointsName, std::move(entries));
}

void WriteAnnotations(ir::Module& module, const TypeAnnotations& annotations) {
  std::vector<FunctionAnnotation> functions = annotations.functions;
  std::erase_if(functions, [](const FunctionAnnotation& annotation) { return !annotation.function; });
  std::vector<MdId> lists{PairsOrNull(module, layout::kStructListTag, annotations.structs),
                          PairsOrNull(module, layout::kFunctionListTag, std::move(functions))};
  lists.insert(lists.end(), annotations.unknown_lists.begin(), annotations.unknown_lists.end());
  SetSection(module, kTypeAnnotationsName, std::move(lists));
}

}  // namespace

void WriteMetadata(ir::Module& module, const Metadata& metadata, const Metadata* as_read) {
  const auto changed = [&](auto member) { return as_read == nullptr || metadata.*member != as_read->*member; };
  const auto set = [&](std::string_view name, MdId node) { SetSection(module, name, {node}); };
  if (changed(&Metadata::dxil_version)) set(kVersionName, NodeOf(module, metadata.dxil_version));
  if (changed(&Metadata::validator_version)) {
    set(kValidatorVersionName, metadata.validator_version ? NodeOf(module, *metadata.validator_version) : MdId());
  }
  if (changed(&Metadata::shader_model)) set(kShaderModelName, NodeOf(module, metadata.shader_model));
  if (changed(&Metadata::annotations)) WriteAnnotations(module, metadata.annotations);
  if (changed(&Metadata::view_id_state)) set(kViewIdStateName, ArrayOrNull(module, metadata.view_id_state));
  if (changed(&Metadata::payload_annotations)) {
    set(kPayloadAnnotationsName, PairsOrNull(module, layout::kStructListTag, metadata.payload_annotations));
  }
  const bool resources_changed = changed(&Metadata::resources);
  if (resources_changed || changed(&Metadata::entry_points)) WriteEntryPoints(module, metadata, resources_changed);
  if (changed(&Metadata::root_signature)) set(kRootSignatureName, ArrayOrNull(module, metadata.root_signature));
  if (changed(&Metadata::counters)) set(kCountersName, PairsOrNull(module, std::nullopt, metadata.counters));
}

void MoveMetadataLast(ir::Module& module) {
  // Unranked names wrap around to the front.
  const auto key = [&](const ir::NamedMetadata& named) {
    return (RankOf(module.strings[named.name]) + 1) % (kUnranked + 1);
  };
  StableSort(module.named_metadata.begin(), module.named_metadata.end(),
             [&](const ir::NamedMetadata& a, const ir::NamedMetadata& b) { return key(a) < key(b); });
}

}  // namespace dxilkit::dxil
