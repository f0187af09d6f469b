#include "tools/api/constant_members.h"

#include <algorithm>

#include "ir/dxil/metadata/component_types.h"
#include "ir/interp/real_ops.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::detail {
namespace {

using dxil::ComponentType;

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
  const uint32_t width = dxil::StoredBytesOf(type, native_16bit) * interp::kByteBits;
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

absl::StatusOr<std::vector<ConstantSetting>> SetMember(const dxil::MemberLayout& layout, const dxil::Resource& buffer,
                                                       const BufferSlot& slot, std::string_view path,
                                                       const std::vector<std::string_view>& numbers) {
  ASSIGN_OR_RETURN(dxil::MemberLayout::Member member, layout.Follow(layout.Whole(buffer), path));
  uint64_t elements = 1;
  for (; layout.IsArray(member); member = layout.ElementOf(member, 0))
    elements = SaturatingMultiply(elements, layout.module().types.length(member.type));
  if (layout.AnnotationOf(member) != nullptr || member.field->component_type == ComponentType::kInvalid)
    return Error("{} is a struct: name one of its members", member.field->name);
  const std::vector<uint64_t> offsets = layout.OffsetsIn(member);
  if (offsets.empty() || numbers.size() % offsets.size() != 0 || numbers.size() / offsets.size() > elements) {
    return Error("{} takes {} number{}{}, not {}", member.field->name, offsets.size(), offsets.size() == 1 ? "" : "s",
                 elements > 1 ? fmt::format(" for each of up to {} elements", elements) : "", numbers.size());
  }
  const uint64_t stride = RoundUp(layout.SizeOf(member), dxil::kCBufferRowBytes);
  std::vector<ConstantSetting> settings;
  for (size_t index = 0; index < numbers.size(); ++index) {
    const uint64_t offset =
        SaturatingAdd(member.offset, index / offsets.size() * stride + offsets[index % offsets.size()]);
    ASSIGN_OR_RETURN(std::string bytes,
                     ComponentBytes(numbers[index], member.field->component_type, layout.native_16bit()));
    settings.push_back({slot, static_cast<uint32_t>(std::min<uint64_t>(offset, UINT32_MAX)), std::move(bytes)});
  }
  return settings;
}

}  // namespace dxilkit::detail
