#include "tools/api/constant_members.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/interp/real_ops.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::detail {
namespace {

using dxil::ComponentType;

constexpr uint32_t kMostComponents = 1024;

uint32_t StoredBytes(ComponentType type, bool native_16bit) {
  return std::max(dxil::InfoOf(type).bytes, native_16bit ? 2U : 4U);
}

std::optional<uint64_t> IntegerBits(std::string_view number, uint32_t width) {
  if (EqualsIgnoreCase(number, "true") || EqualsIgnoreCase(number, "false"))
    return EqualsIgnoreCase(number, "true") ? 1 : 0;
  const bool is_negative = ConsumePrefix(number, "-");
  const int base = ConsumePrefix(number, "0x") || ConsumePrefix(number, "0X") ? 16 : 10;
  const std::optional<uint64_t> magnitude = ParseWhole<uint64_t>(number, base);
  if (!magnitude || *magnitude > (is_negative ? interp::SignBit(width) : LowBits(UINT64_MAX, width)))
    return std::nullopt;
  return is_negative ? 0 - *magnitude : *magnitude;
}

}  // namespace

absl::StatusOr<std::string> ComponentBytes(std::string_view number, ComponentType type, bool native_16bit) {
  const uint32_t width = StoredBytes(type, native_16bit) * interp::kByteBits;
  std::optional<uint64_t> bits;
  if (type < ComponentType::kF16 || type > ComponentType::kUNormF64) {
    bits = IntegerBits(number, width);
  } else if (const std::optional<double> real = ParseWhole<double>(number)) {
    bits = interp::FromReal(*real, width);
  }
  if (!bits) return Error("'{}' is no value of type {}", number, dxil::InfoOf(type).hlsl.For(native_16bit));
  std::string bytes;
  for (uint32_t shift = 0; shift < width; shift += interp::kByteBits) bytes += static_cast<char>(*bits >> shift);
  return bytes;
}

ConstantMembers::ConstantMembers(const ir::Module& module, const dxil::Metadata& metadata)
    : module_(module), metadata_(metadata), native_16bit_(metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision)) {}

const dxil::StructAnnotation* ConstantMembers::AnnotationOf(const Member& member) const {
  const std::vector<dxil::StructAnnotation>& all = metadata_.annotations.structs;
  const auto found = std::ranges::find(all, member.type, &dxil::StructAnnotation::type);
  return found != all.end() && (member.field == nullptr || !member.field->matrix) ? &*found : nullptr;
}

// A matrix may have been lowered to an array of vectors.
bool ConstantMembers::IsArray(const Member& member) const {
  const ir::TypePool& types = module_.types;
  return member.field != nullptr && types.IsArray(member.type) &&
         !(member.field->matrix && types.IsVector(types.element(member.type)));
}

// Each element starts a row.
ConstantMembers::Member ConstantMembers::ElementOf(const Member& array, uint64_t index) const {
  Member element{module_.types.element(array.type), array.field};
  element.offset =
      SaturatingAdd(array.offset, SaturatingMultiply(index, RoundUp(SizeOf(element), dxil::kCBufferRowBytes)));
  return element;
}

uint64_t ConstantMembers::SizeOf(const Member& member) const {
  if (IsArray(member)) return ElementOf({member.type, member.field}, module_.types.length(member.type)).offset;
  if (const dxil::StructAnnotation* annotation = AnnotationOf(member)) return annotation->size;
  const std::vector<uint64_t> offsets = OffsetsIn(member);
  return offsets.empty() ? 0 : offsets.back() + StoredBytes(member.field->component_type, native_16bit_);
}

std::vector<uint64_t> ConstantMembers::OffsetsIn(const Member& member) const {
  const uint64_t size = StoredBytes(member.field->component_type, native_16bit_);
  const auto lanes = static_cast<uint32_t>(module_.types.IsVector(member.type) ? module_.types.length(member.type) : 1);
  const dxil::MatrixAnnotation shape =
      member.field->matrix.value_or(dxil::MatrixAnnotation{1, lanes, dxil::MatrixOrientation::kRowMajor});
  if (uint64_t{shape.rows} * shape.columns > kMostComponents) return {};
  const bool is_row_major = shape.orientation == dxil::MatrixOrientation::kRowMajor;
  const uint64_t stride = RoundUp(size * (is_row_major ? shape.columns : shape.rows), dxil::kCBufferRowBytes);
  std::vector<uint64_t> offsets;
  for (uint32_t index = 0; index < shape.rows * shape.columns; ++index) {
    const uint32_t row = index / shape.columns;
    const uint32_t column = index % shape.columns;
    offsets.push_back(is_row_major ? row * stride + column * size : column * stride + row * size);
  }
  return offsets;
}

absl::StatusOr<ConstantMembers::Member> ConstantMembers::FieldOf(const Member& record, std::string_view name) const {
  const dxil::StructAnnotation* annotation = AnnotationOf(record);
  if (annotation == nullptr)
    return absl::NotFoundError(record.field != nullptr ? record.field->name + " has no members"
                                                       : "it has no reflection");
  std::vector<std::string_view> names;
  for (size_t index = 0; index < std::min(annotation->fields.size(), module_.types.members(record.type).size());
       ++index) {
    const dxil::FieldAnnotation& field = annotation->fields[index];
    if (field.name == name)
      return Member{module_.types.members(record.type)[index], &field,
                    SaturatingAdd(record.offset, field.offset.value_or(0))};
    names.push_back(field.name);
  }
  return absl::NotFoundError(Error("there is no member '{}', only {}", name, fmt::join(names, ", ")).message());
}

absl::StatusOr<ConstantMembers::Member> ConstantMembers::Follow(Member member, std::string_view path) const {
  for (bool is_first = true; is_first || !path.empty(); is_first = false) {
    std::string_view step = TakeUntil(path, '.');
    const absl::StatusOr<Member> field = FieldOf(member, TakeUntil(step, '['));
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

absl::StatusOr<std::vector<ConstantSetting>> ConstantMembers::Set(const dxil::Resource& buffer, const BufferSlot& slot,
                                                                  std::string_view path,
                                                                  const std::vector<std::string_view>& numbers) const {
  Member whole{dxil::HlslTypeOf(module_, buffer)};
  // A ConstantBuffer<T> has one member, named like itself.
  const absl::StatusOr<Member> inner = FieldOf(whole, buffer.name);
  if (inner.ok() && AnnotationOf(*inner) != nullptr && module_.types.members(whole.type).size() == 1) whole = *inner;
  ASSIGN_OR_RETURN(Member member, Follow(whole, path));
  uint64_t elements = 1;
  for (; IsArray(member); member = ElementOf(member, 0))
    elements = SaturatingMultiply(elements, module_.types.length(member.type));
  if (AnnotationOf(member) != nullptr || member.field->component_type == ComponentType::kInvalid)
    return Error("{} is a struct: name one of its members", member.field->name);
  const std::vector<uint64_t> offsets = OffsetsIn(member);
  if (offsets.empty() || numbers.size() % offsets.size() != 0 || numbers.size() / offsets.size() > elements) {
    return Error("{} takes {} number{}{}, not {}", member.field->name, offsets.size(), offsets.size() == 1 ? "" : "s",
                 elements > 1 ? fmt::format(" for each of up to {} elements", elements) : "", numbers.size());
  }
  const uint64_t stride = RoundUp(SizeOf(member), dxil::kCBufferRowBytes);
  std::vector<ConstantSetting> settings;
  for (size_t index = 0; index < numbers.size(); ++index) {
    const uint64_t offset =
        SaturatingAdd(member.offset, index / offsets.size() * stride + offsets[index % offsets.size()]);
    ASSIGN_OR_RETURN(std::string bytes, ComponentBytes(numbers[index], member.field->component_type, native_16bit_));
    settings.push_back({slot, static_cast<uint32_t>(std::min<uint64_t>(offset, UINT32_MAX)), std::move(bytes)});
  }
  return settings;
}

}  // namespace dxilkit::detail
