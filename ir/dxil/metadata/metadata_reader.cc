// Builds the typed view. The first fault is latched and later reads yield nothing.
#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/metadata_layout.h"
#include "ir/support/bits.h"

namespace dxilkit::dxil {
namespace {

using ir::MdId;

// Records may share nodes, so the view can be far larger than the metadata. It may take this many steps, each an
// operand or a few bytes.
constexpr uint64_t kBaseSteps = uint64_t{1} << 21;
constexpr uint64_t kStepsPerNode = 64;
constexpr uint64_t kBytesPerStep = 16;
constexpr uint32_t kMaxDepth = 16;  // Only bit fields nest.
constexpr std::string_view kTagValue = "value of the last tag";
constexpr size_t kMaxIrregularities = 1000;

class Reader {
 public:
  static constexpr bool kReading = true;

  explicit Reader(const ir::Module& module, const std::function<void(const FieldReading&)>* hear = nullptr)
      : module_(module), hear_(hear), steps_left_(kBaseSteps + kStepsPerNode * module.metadata.size()) {}

  bool failed() const { return !fault_.message.empty(); }
  const ir::Diagnostic& fault() const { return fault_; }
  std::vector<Irregularity> TakeIrregularities() { return std::move(irregularities_); }

  ABSL_ATTRIBUTE_COLD void Fail(std::string_view cause) {
    if (!failed()) fault_ = {.node = cursor_.node, .message = fmt::format("malformed !{}: {}", section_, cause)};
  }

  // Reads one operand of a named metadata.
  template <typename T>
  void Section(std::string_view name, MdId node, T&& value) {
    section_ = name;
    cursor_ = {node};
    Read(hear_ != nullptr ? name : "record", node, value);
  }

  // For what the view does not keep: a fault in `read` is only an irregularity.
  template <typename Reading>
  void Tolerate(Reading read) {
    if (failed()) return;
    read();
    if (!failed() || steps_left_ == 0) return;
    ir::Diagnostic fault = std::exchange(fault_, {});
    if (irregularities_.size() < kMaxIrregularities)
      irregularities_.push_back({fault.node, false, std::move(fault.message)});
  }

  template <typename T>
  void Field(std::string_view name, T&& value) {
    if (!More()) return Fail(fmt::format("the {} is missing", name));
    Read(name, Told(name, Take()), value);
  }
  template <typename T>
  void Rest(std::string_view name, std::vector<T>& values, size_t most = SIZE_MAX) {
    while (values.size() < most && More()) Read(name, Told(name, Take()), values.emplace_back());
  }
  bool More(bool /*for_writer*/ = false) const { return !failed() && cursor_.next < operands().size(); }
  bool Expect(std::string_view name) {
    if (!More()) NoteIrregularity(fmt::format("the {} is missing", name));
    return More();
  }
  void AllowMore() { cursor_.next = operands().size(); }
  void Origin(MdId& node) const { node = cursor_.node; }
  size_t ElementCount(ir::TypeId type) const { return type ? module_.types.members(type).size() : 0; }

  template <typename Visit>
  void Tags(UnknownTags& unknown, Visit visit) {
    TagReader tags(*this);
    while (More()) {
      UnknownTag& pair = tags.unread.emplace_back();
      Read("tag", Take(), pair.tag);
      Field(kTagValue, pair.value);
    }
    visit(tags);
    unknown.assign(tags.unread.begin(), tags.unread.end());
    for (const UnknownTag& pair : unknown) {
      if (!tags.allows_all && pair.tag != tags.allowed)
        NoteIrregularity(fmt::format("tag {} is unknown here", pair.tag), true);
    }
  }
  template <typename Visit>
  void TagList(UnknownTags& unknown, Visit visit) {
    const MdId node = Expect("list of tags, or null for none,") ? Told("properties", Take()) : MdId();
    if (node) Inside("list of tags", node, [&] { Tags(unknown, visit); });
  }

 private:
  struct Cursor {
    MdId node;
    size_t next = 0;
    uint32_t depth = 0;
    std::string_view record;
    uint64_t visit = 0;
  };

  struct TagReader {
    static constexpr bool kReading = true;
    explicit TagReader(Reader& owner) : reader(owner) {}

    template <typename T, typename Form = layout::AsIs>
    void Tag(uint32_t tag, std::string_view name, T& value, Form form = {}) {
      if (const std::optional<MdId> node = Remove<T>(tag, name, form)) reader.Read(name, *node, form(value));
    }
    template <typename T, typename Form = layout::AsIs>
    void Tag(uint32_t tag, std::string_view name, std::optional<T>& value, Form form = {}) {
      if (const std::optional<MdId> node = Remove<T>(tag, name, form)) reader.Read(name, *node, form(value.emplace()));
    }
    void Always(uint32_t tag, std::string_view name, uint32_t& value) { Tag(tag, name, value); }
    // With no tag, all of them.
    void Allow(std::optional<uint32_t> tag) {
      allowed = tag;
      allows_all = !tag;
    }

    // Of repeats, the last counts. One before it that is malformed is only an irregularity.
    template <typename T, typename Form>
    std::optional<MdId> Remove(uint32_t tag, std::string_view name, Form form) {
      if (std::none_of(unread.begin(), unread.end(), [&](const UnknownTag& pair) { return pair.tag == tag; }))
        return {};
      const absl::InlinedVector<MdId, 1> nodes = RemoveAll(tag);
      for (size_t i = 0; i + 1 < nodes.size(); ++i) {
        T overridden{};
        reader.Tolerate([&] { reader.Read(name, nodes[i], form(overridden)); });
      }
      return reader.Told(name, nodes.back());
    }
    absl::InlinedVector<MdId, 1> RemoveAll(uint32_t tag) {
      absl::InlinedVector<MdId, 1> nodes;
      const auto take = [&](const UnknownTag& pair) {
        if (pair.tag == tag) nodes.push_back(pair.value);
        return pair.tag == tag;
      };
      unread.erase(std::remove_if(unread.begin(), unread.end(), take), unread.end());
      return nodes;
    }

    Reader& reader;
    absl::InlinedVector<UnknownTag, 8> unread;
    std::optional<uint32_t> allowed;
    bool allows_all = false;
  };

  Slice<MdId> operands() const { return module_.metadata.operands(cursor_.node); }
  MdId Take() {
    if (cursor_.depth == 1) record_operand_ = cursor_.next;
    return operands()[cursor_.next++];
  }
  MdId Told(std::string_view name, MdId operand) const {
    if (hear_ != nullptr) [[unlikely]]
      Tell(name, operand);
    return operand;
  }
  ABSL_ATTRIBUTE_NOINLINE void Tell(std::string_view name, MdId operand) const {
    // A tag's value is told of once its name is known.
    if (name != kTagValue) (*hear_)({cursor_.node, cursor_.visit, cursor_.record, name, operand});
  }
  ABSL_ATTRIBUTE_COLD void FailKind(std::string_view name, std::string_view kind) {
    Fail(fmt::format("the {} must be {}", name, kind));
  }

  void NoteIrregularity(std::string_view cause, bool is_unknown_tag = false) {
    if (irregularities_.size() >= kMaxIrregularities) return;
    const bool is_in_later_payload = section_ == kPayloadAnnotationsName && record_operand_ > 2;
    irregularities_.push_back(
        {cursor_.node, is_unknown_tag, fmt::format("malformed !{}: {}", section_, cause), is_in_later_payload});
  }

  bool Spend(uint64_t steps) {
    if (steps > steps_left_) Fail("it repeats shared records too often to be expanded");
    steps_left_ -= std::min(steps, steps_left_);
    return !failed();
  }

  template <typename Body>
  void Inside(std::string_view name, MdId node, Body body) {
    if (!module_.metadata.Is(node, ir::MdKind::kTuple)) return FailKind(name, "a tuple");
    if (cursor_.depth == kMaxDepth) return Fail("its records nest too deeply");
    if (!Spend(module_.metadata.operands(node).size() + 1)) return;
    const Cursor outer = std::exchange(cursor_, {node, 0, cursor_.depth + 1, name, steps_left_});
    body();
    if (More())
      NoteIrregularity(fmt::format("the {} has {} operands, but takes {}", name, operands().size(), cursor_.next));
    cursor_ = outer;
  }

  // A number of any width, which DXC extends with zeros, or a record.
  template <typename T>
  void Read(std::string_view name, MdId node, T&& value) {
    using Plain = std::remove_reference_t<T>;
    if constexpr (!std::is_lvalue_reference_v<T>) {
      Read(name, node, value);
    } else if constexpr (std::is_integral_v<Plain> || std::is_enum_v<Plain>) {
      const ir::Value number = module_.metadata.value(node);
      if (!module_.AsUnsigned(number)) return FailKind(name, "an integer");
      value = static_cast<Plain>(*module_.AsUnsigned(number));
    } else {
      Inside(name, node, [&] { layout::Layout(*this, value); });
    }
  }
  template <uint32_t Width, typename T>
  void Read(std::string_view name, MdId node, layout::Sized<Width, T>& number) {
    Read(name, node, number.value);
    const auto bits = static_cast<uint64_t>(number.value);
    number.value = static_cast<T>(std::is_signed_v<T> ? SignExtend(bits, Width) : LowBits(bits, Width));
  }
  void Read(std::string_view name, MdId node, layout::FloatBits& number) {
    const ir::Value value = module_.metadata.value(node);
    if (!module_.Is(value, ir::ConstantKind::kFloat) || module_.TypeOf(value) != ir::kFloat) {
      return FailKind(name, "a float");
    }
    number.bits = static_cast<uint32_t>(module_.constants[value].bits);
  }
  void Read(std::string_view name, MdId node, std::string& text) {
    const std::optional<std::string_view> found = module_.AsString(node);
    if (!found) return FailKind(name, "a string");
    if (Spend(found->size() / kBytesPerStep)) text = *found;
  }
  static void Read(std::string_view /*name*/, MdId node, MdId& raw) { raw = node; }
  void Read(std::string_view name, MdId node, ir::Value& value) {
    value = module_.metadata.value(node);
    if (node && !value) FailKind(name, "a constant");
  }
  void Read(std::string_view name, MdId node, ir::GlobalId& function) {
    function = module_.metadata.value(node).global();
    if (node && !(function && module_[function].is_function())) FailKind(name, "a function");
  }
  void Read(std::string_view name, MdId node, ir::TypeId& type) {
    const ir::Value value = module_.metadata.value(node);
    if (!value) return FailKind(name, "a constant of that type");
    type = module_.TypeOf(value);
  }
  template <typename Container>
  void Read(std::string_view name, MdId node, layout::Packed<Container>& packed) {
    using Element = typename Container::value_type;
    const ir::Value value = module_.metadata.value(node);
    const bool is_data = module_.Is(value, ir::ConstantKind::kData);
    const ir::TypeId type = is_data || module_.Is(value, ir::ConstantKind::kNull) ? module_.TypeOf(value) : ir::kVoid;
    if (!module_.types.IsArray(type) || module_.types.element(type) != (sizeof(Element) == 1 ? ir::kI8 : ir::kI32)) {
      return FailKind(name, sizeof(Element) == 1 ? "an array of i8" : "an array of i32");
    }
    const uint64_t length = module_.types.length(type);
    if (!Spend(SaturatingMultiply(length, sizeof(Element)) / kBytesPerStep)) return;
    packed.elements.resize(length);
    for (size_t i = 0; is_data && i < length; ++i) packed.elements[i] = static_cast<Element>(module_.DataAt(value, i));
  }
  template <typename T>
  void Read(std::string_view name, MdId node, std::vector<T>& values) {
    if (!node) return NoteIrregularity(fmt::format("the {} must be a tuple, not null", name));
    Inside(name, node, [&] { Rest("item of a list", values); });
  }
  template <typename T>
  void Read(std::string_view name, MdId node, layout::NullIfEmpty<T>& list) {
    if (node) Read(name, node, list.elements);
  }
  template <typename T>
  void Read(std::string_view name, MdId node, layout::NullIfDefault<T>& optional) {
    if (node) Read(name, node, optional.record);
  }
  void Read(std::string_view name, MdId node, layout::ResourceList& list) {
    if (!node) return;
    Inside(name, node, [&] {
      while (More()) {
        Resource& resource = list.elements.emplace_back();
        resource.resource_class = list.resource_class;
        Field("resource", resource);
      }
    });
  }

  const ir::Module& module_;
  const std::function<void(const FieldReading&)>* hear_;
  uint64_t steps_left_;
  std::string_view section_;
  Cursor cursor_;
  size_t record_operand_ = 0;  // Of the section's own node.
  ir::Diagnostic fault_;
  std::vector<Irregularity> irregularities_;
};

// For a named metadata that holds one record.
template <typename T>
void ReadSingle(const ir::Module& module, Reader& reader, std::string_view name, T&& value) {
  const auto nodes = module.Named(name);
  if (!nodes.empty()) reader.Section(name, nodes[0], value);
}

void ReadEntryPoints(const ir::Module& module, Reader& reader, Metadata& metadata) {
  MdId resources;
  for (const MdId node : module.Named(kEntryPointsName)) {
    if (reader.failed()) return;
    layout::EntryRecord record{metadata.entry_points.emplace_back(), {}};
    reader.Section(kEntryPointsName, node, record);
    if (!resources) resources = record.resources;
  }
  // Drivers and DXC follow the entry point's reference, so that one counts if the two differ.
  if (resources) return reader.Section(kResourcesName, resources, metadata.resources);
  ReadSingle(module, reader, kResourcesName, metadata.resources);
}

void ReadAnnotations(const ir::Module& module, Reader& reader, Metadata& metadata) {
  const auto tag_of = [&](MdId list) { return module.AsUnsigned(module.metadata.OperandOrNull(list, 0)); };
  TypeAnnotations& annotations = metadata.annotations;
  for (const MdId list : module.Named(kTypeAnnotationsName)) {
    if (tag_of(list) == layout::kStructListTag) {
      reader.Section(kTypeAnnotationsName, list, layout::PairList<StructAnnotation>{0, annotations.structs});
    } else if (tag_of(list) == layout::kFunctionListTag) {
      reader.Section(kTypeAnnotationsName, list, layout::PairList<FunctionAnnotation>{0, annotations.functions});
    } else {
      annotations.unknown_lists.push_back(list);
      std::vector<FunctionAnnotation> as_dxc_reads_it;
      reader.Tolerate([&] {
        reader.Section(kTypeAnnotationsName, list, layout::PairList<FunctionAnnotation>{0, as_dxc_reads_it});
      });
    }
  }
  for (const MdId list : module.Named(kPayloadAnnotationsName)) {
    if (tag_of(list) != layout::kStructListTag) continue;
    reader.Section(kPayloadAnnotationsName, list, layout::PairList<PayloadAnnotation>{0, metadata.payload_annotations});
  }
}

ir::Diagnostic ReadInto(const ir::Module& module, Reader reader, Metadata& metadata) {
  for (const std::string_view name : {kShaderModelName, kVersionName, kEntryPointsName}) {
    if (module.Named(name).empty()) return {.message = fmt::format("the module has no !{}", name)};
  }
  ReadSingle(module, reader, kShaderModelName, metadata.shader_model);
  if (metadata.shader_model.kind == ShaderKind::kInvalid) {
    reader.Fail("the profile must be ps, vs, gs, hs, ds, cs, ms, as or lib");
  }
  ReadSingle(module, reader, kVersionName, metadata.dxil_version);
  if (!module.Named(kValidatorVersionName).empty()) {
    ReadSingle(module, reader, kValidatorVersionName, metadata.validator_version.emplace());
  }
  ReadEntryPoints(module, reader, metadata);
  ReadAnnotations(module, reader, metadata);
  ReadSingle(module, reader, kViewIdStateName, layout::BoxedArray(metadata.view_id_state));
  ReadSingle(module, reader, kRootSignatureName, layout::BoxedArray(metadata.root_signature));
  ReadSingle(module, reader, kCountersName, layout::PairList<Counter>{std::nullopt, metadata.counters});
  metadata.irregularities = reader.TakeIrregularities();
  return reader.fault();
}

}  // namespace

bool HasMetadata(const ir::Module& module) {
  return module.HasNamed(kShaderModelName) || module.HasNamed(kEntryPointsName);
}

void ExplainMetadata(const ir::Module& module, const std::function<void(const FieldReading&)>& hear) {
  Metadata metadata;
  ReadInto(module, Reader(module, &hear), metadata);
}

absl::StatusOr<Metadata> ReadMetadata(const ir::Module& module, ir::Diagnostic* fault) {
  Metadata metadata;
  const ir::Diagnostic found = ReadInto(module, Reader(module), metadata);
  if (found.message.empty()) return metadata;
  if (fault != nullptr) *fault = found;
  return ir::ToStatus(module, {found});
}

}  // namespace dxilkit::dxil
