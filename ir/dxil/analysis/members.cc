#include "ir/dxil/analysis/members.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

constexpr uint32_t kMostComponents = 1024;

}  // namespace

uint32_t StoredBytesOf(ComponentType type, bool native_16bit) {
  return std::max(InfoOf(type).bytes, native_16bit ? 2U : 4U);
}

MemberLayout::MemberLayout(const ir::Module& module, const Metadata& metadata)
    : module_(module), native_16bit_(metadata.HasFlag(ShaderFlag::kUseNativeLowPrecision)) {
  for (const StructAnnotation& annotation : metadata.annotations.structs) {
    if (!annotation.type || !module.types.IsStruct(annotation.type)) continue;
    std::vector<uint32_t> order(std::min(annotation.fields.size(), module.types.members(annotation.type).size()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](uint32_t index) { return std::pair(annotation.fields[index].offset, index); });
    records_.emplace(annotation.type, {&annotation, std::move(order)});
  }
}

// A ConstantBuffer<T> has one member, named like itself.
MemberLayout::Member MemberLayout::Whole(const Resource& buffer) const {
  const Member whole{HlslTypeOf(module_, buffer)};
  const std::vector<Member> fields = FieldsOf(whole);
  const bool is_wrapper = fields.size() == 1 && fields[0].field->name == buffer.name && AnnotationOf(fields[0]);
  return is_wrapper ? fields[0] : whole;
}

const MemberLayout::Record* MemberLayout::RecordOf(const Member& member) const {
  const auto found = records_.find(member.type);
  return found != records_.end() && (member.field == nullptr || !member.field->matrix) ? &found->second : nullptr;
}

const StructAnnotation* MemberLayout::AnnotationOf(const Member& member) const {
  const Record* record = RecordOf(member);
  return record != nullptr ? record->annotation : nullptr;
}

MemberLayout::Member MemberLayout::FieldAt(const Member& record, const StructAnnotation& annotation,
                                           size_t index) const {
  const FieldAnnotation& field = annotation.fields[index];
  return {module_.types.members(record.type)[index], &field, SaturatingAdd(record.offset, field.offset.value_or(0))};
}

std::vector<MemberLayout::Member> MemberLayout::FieldsOf(const Member& record) const {
  std::vector<Member> fields;
  const Record* known = RecordOf(record);
  while (known != nullptr && fields.size() < known->by_offset.size())
    fields.push_back(FieldAt(record, *known->annotation, fields.size()));
  return fields;
}

// A matrix may have been lowered to an array of vectors, or if it has only one, to that vector.
bool MemberLayout::IsArray(const Member& member) const {
  const ir::TypePool& types = module_.types;
  if (member.field == nullptr || !types.IsArray(member.type)) return false;
  const std::optional<MatrixAnnotation>& matrix = member.field->matrix;
  if (!matrix || !types.IsVector(types.element(member.type))) return true;
  return (matrix->orientation == MatrixOrientation::kRowMajor ? matrix->rows : matrix->columns) == 1;
}

// Each element starts a row.
MemberLayout::Member MemberLayout::ElementOf(const Member& array, uint64_t index) const {
  Member element{module_.types.element(array.type), array.field, array.offset};
  if (index != 0)
    element.offset = SaturatingAdd(array.offset, SaturatingMultiply(index, RoundUp(SizeOf(element), kCBufferRowBytes)));
  return element;
}

uint64_t MemberLayout::SizeOf(const Member& member) const {
  if (IsArray(member)) {
    const uint64_t length = module_.types.length(member.type);
    const uint64_t last = SizeOf(ElementOf(member, 0));
    return length == 0 ? 0 : SaturatingAdd(SaturatingMultiply(length - 1, RoundUp(last, kCBufferRowBytes)), last);
  }
  if (const StructAnnotation* annotation = AnnotationOf(member)) return annotation->size;
  const std::vector<uint64_t> offsets = OffsetsIn(member);
  return offsets.empty() ? 0 : offsets.back() + StoredBytesOf(member.field->component_type, native_16bit_);
}

std::vector<uint64_t> MemberLayout::OffsetsIn(const Member& member) const {
  if (member.field == nullptr || member.field->component_type == ComponentType::kInvalid) return {};
  const uint64_t size = StoredBytesOf(member.field->component_type, native_16bit_);
  const auto lanes = static_cast<uint32_t>(std::clamp<uint64_t>(module_.types.LanesOf(member.type), 1, UINT32_MAX));
  const MatrixAnnotation shape =
      member.field->matrix.value_or(MatrixAnnotation{1, lanes, MatrixOrientation::kRowMajor});
  if (uint64_t{shape.rows} * shape.columns > kMostComponents) return {};
  const bool is_row_major = shape.orientation == MatrixOrientation::kRowMajor;
  const uint64_t stride = RoundUp(size * (is_row_major ? shape.columns : shape.rows), kCBufferRowBytes);
  std::vector<uint64_t> offsets;
  for (uint32_t index = 0; index < shape.rows * shape.columns; ++index) {
    const uint32_t row = index / shape.columns;
    const uint32_t column = index % shape.columns;
    offsets.push_back(is_row_major ? row * stride + column * size : column * stride + row * size);
  }
  return offsets;
}

absl::StatusOr<MemberLayout::Member> MemberLayout::FieldNamed(const Member& record, std::string_view name) const {
  if (AnnotationOf(record) == nullptr)
    return NotFound(record.field != nullptr ? Error("{} has no members", record.field->name)
                                            : Error("it has no reflection"));
  std::vector<std::string_view> names;
  for (const Member& member : FieldsOf(record)) {
    if (member.field->name == name) return member;
    names.push_back(member.field->name);
  }
  return NotFound(Error("there is no member '{}', only {}", name, Join(names, ", ")));
}

absl::StatusOr<MemberLayout::Member> MemberLayout::Follow(Member member, std::string_view path) const {
  for (bool is_first = true; is_first || !path.empty(); is_first = false) {
    std::string_view step = TakeUntil(path, '.');
    const absl::StatusOr<Member> field = FieldNamed(member, TakeUntil(step, '['));
    if (!field.ok()) return is_first ? field.status() : absl::InvalidArgumentError(field.status().message());
    member = *field;
    while (!step.empty()) {
      const std::optional<uint64_t> index = ParseWhole<uint64_t>(TakeUntil(step, ']'));
      if (!IsArray(member)) return Error("{} is no array", member.field->name);
      const uint64_t length = module_.types.length(member.type);
      if (!index || *index >= length || (!step.empty() && !ConsumePrefix(step, "[")))
        return Error("{} takes an index below {}, in brackets", member.field->name, length);
      member = ElementOf(member, *index);
    }
  }
  return member;
}

std::string MemberLayout::PathTo(Member member, uint64_t offset, bool is_indexed) const {
  std::string path;
  while (offset >= member.offset) {
    if (IsArray(member)) {
      const uint64_t stride = ElementOf(member, 1).offset - member.offset;
      const uint64_t index = stride == 0 ? UINT64_MAX : (offset - member.offset) / stride;
      if (index >= module_.types.length(member.type)) return "";
      path += std::exchange(is_indexed, false) ? "[]" : fmt::format("[{}]", index);
      member = ElementOf(member, index);
    } else if (const Record* record = RecordOf(member)) {
      const auto after = std::ranges::partition_point(record->by_offset, [&](uint32_t index) {
        return FieldAt(member, *record->annotation, index).offset <= offset;
      });
      if (after == record->by_offset.begin()) return "";
      member = FieldAt(member, *record->annotation, after[-1]);
      path += "." + member.field->name;
    } else {
      const std::vector<uint64_t> offsets = OffsetsIn(member);
      const auto index = static_cast<size_t>(std::ranges::find(offsets, offset - member.offset) - offsets.begin());
      if (index == offsets.size() || is_indexed) return "";
      if (const std::optional<MatrixAnnotation>& matrix = member.field->matrix)
        return fmt::format("{}[{}][{}]", path, index / matrix->columns, index % matrix->columns);
      if (offsets.size() > kColumnsPerRow) return fmt::format("{}[{}]", path, index);
      return offsets.size() == 1 ? path : fmt::format("{}.{}", path, "xyzw"[index]);
    }
  }
  return "";
}

}  // namespace dxilkit::dxil
