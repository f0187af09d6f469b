#include "container/reflect/layouts.h"

#include <algorithm>
#include <utility>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/limits.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// What a field costs in memory and in print, besides its words.
constexpr uint64_t kBytesPerField = 512;

uint32_t Clamped(uint64_t number) { return static_cast<uint32_t>(std::min<uint64_t>(number, UINT32_MAX)); }

}  // namespace

std::string_view WithoutCompilerPrefix(std::string_view name) {
  for (const std::string_view prefix : {"dx.alignment.legacy.", "hostlayout.", "struct.", "class."}) {
    ConsumePrefix(name, prefix);
  }
  return name;
}

LayoutFlattener::LayoutFlattener(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits)
    : module_(module),
      limits_(limits),
      layout_(module, metadata),
      natural_layout_(module),
      has_marks_(metadata.ValidatorAtLeast(1, 5)) {}

absl::Status LayoutFlattener::AddContents(const dxil::Resource& resource, const CBufferReads& reads,
                                          ReflectedBinding& binding) {
  using enum dxil::ResourceKind;
  is_structured_ = resource.kind == kStructuredBuffer;
  if (!is_structured_ && resource.kind != kCBuffer && resource.kind != kTBuffer) return absl::OkStatus();
  reads_ = &reads;
  Member record{dxil::HlslTypeOf(module_, resource)};
  const std::vector<Member> outermost = layout_.FieldsOf(record);
  // As in Direct3D, a buffer's only variable counts as used.
  Use use = is_structured_ ? Use::kAll : has_marks_ || outermost.size() == 1 ? Use::kByMarks : Use::kByReads;
  if (is_structured_ && !outermost.empty()) {
    record = {outermost[0].type, outermost[0].field};
    const ReflectedField element = Describe(record);
    binding.element_type = element.type;
    binding.scalar = element.scalar;
    binding.components = element.rows * element.columns;
  }
  RETURN_IF_ERROR(Flatten(record, "", use).status());
  binding.fields = std::exchange(fields_, {});
  return absl::OkStatus();
}

ReflectedField LayoutFlattener::Describe(Member& member) const {
  const dxil::FieldAnnotation& field = *member.field;
  const auto size_of = [&](const Member& part) {
    return is_structured_ ? natural_layout_.AllocSize(part.type) : layout_.SizeOf(part);
  };
  ReflectedField flat{.offset = Clamped(member.offset), .size = Clamped(size_of(member))};
  std::string lengths;
  for (; layout_.IsArray(member); member = layout_.ElementOf(member, 0)) {
    const uint64_t length = module_.types.length(member.type);
    flat.elements = Clamped(lengths.empty() ? length : SaturatingMultiply(flat.elements, length));
    lengths += fmt::format("[{}]", length);
  }
  if (!lengths.empty()) flat.stride = Clamped(RoundUp(size_of(member), is_structured_ ? 1 : dxil::kCBufferRowBytes));
  if (!field.matrix && module_.types.IsStruct(member.type)) {
    flat.type = std::string(WithoutCompilerPrefix(module_.strings[module_.types[member.type].name])) + lengths;
    return flat;
  }
  flat.type = flat.scalar = dxil::InfoOf(field.component_type).hlsl.For(layout_.native_16bit());
  const uint32_t lanes = field.vector_size != 0 ? field.vector_size : Clamped(module_.types.LanesOf(member.type));
  flat.rows = field.matrix ? field.matrix->rows : 1;
  flat.columns = field.matrix ? field.matrix->columns : std::max(lanes, 1U);
  flat.is_row_major = field.matrix && field.matrix->orientation == dxil::MatrixOrientation::kRowMajor;
  if (field.matrix) {
    flat.type = fmt::format("{}{}{}x{}", flat.is_row_major ? "row_major " : "", flat.scalar, flat.rows, flat.columns);
  } else if (lanes != 0) {
    flat.type += std::to_string(lanes);
  }
  flat.type += lengths;
  return flat;
}

absl::Status LayoutFlattener::Add(ReflectedField field) {
  spent_bytes_ += kBytesPerField + field.name.size() + field.type.size();
  if (spent_bytes_ > limits_.max_printed_bytes)
    return LimitError("the list of cbuffer fields", "max_printed_bytes", limits_.max_printed_bytes);
  fields_.push_back(std::move(field));
  return absl::OkStatus();
}

absl::StatusOr<uint32_t> LayoutFlattener::Flatten(const Member& record, const std::string& prefix, Use use) {
  const std::vector<Member> members = layout_.FieldsOf(record);
  uint32_t count = 0;
  for (size_t index = 0; index < members.size(); ++index) {
    Member member = members[index];
    if (is_structured_) member.offset = SaturatingAdd(record.offset, natural_layout_.OffsetOf(record.type, index));
    ReflectedField flat = Describe(member);
    flat.is_used = use == Use::kByMarks   ? member.field->used || members.size() == 1
                   : use == Use::kByReads ? reads_->Touches(flat.offset, flat.size)
                                          : use == Use::kAll;
    for (const dxil::FieldAnnotation& bits : member.field->bit_fields) {
      flat.name = prefix + bits.name;
      flat.bit_offset += std::exchange(flat.bit_width, bits.bit_field_width);
      if (bits.name.empty()) continue;  // Padding.
      RETURN_IF_ERROR(Add(flat));
      ++count;
    }
    if (!member.field->bit_fields.empty()) continue;
    flat.name = prefix + member.field->name;
    const size_t place = fields_.size();
    RETURN_IF_ERROR(Add(flat));
    ++count;
    // The members of an array stand for those of all its elements.
    const Use inside = !flat.is_used ? Use::kNone : use == Use::kAll || flat.elements != 0 ? Use::kAll : Use::kByReads;
    ASSIGN_OR_RETURN(const uint32_t inner_count, Flatten(member, flat.name + ".", inside));
    fields_[place].members = inner_count;
  }
  return count;
}

}  // namespace dxilkit::container
