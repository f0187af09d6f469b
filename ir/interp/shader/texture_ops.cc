#include "ir/interp/shader/texture_ops.h"

#include <algorithm>
#include <optional>

#include "ir/dxil/ops/operands.h"
#include "ir/interp/real_ops.h"
#include "ir/interp/shader/buffer_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

// Direct3D's standard patterns for 1, 2, 4, 8 and 16 samples, in sixteenths of a pixel from its centre.
// clang-format off
constexpr int8_t kSamplePositions[][2] = {
    {0, 0},
    {4, 4}, {-4, -4},
    {-2, -6}, {6, -2}, {-6, 2}, {2, 6},
    {1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
    {1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
    {-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8},
};
// clang-format on

class TexelAccess {
 public:
  TexelAccess(const Operation& call, const Handle& handle, Program& program)
      : call_(call), handle_(handle), view_(*handle.view), program_(program) {}
  absl::Status Perform(Op op);

 private:
  // By its place in the call with the opcode.
  const Operand& Argument(size_t index) const { return call_[index - 1]; }
  // Nothing if an operand that counts is undefined, and null outside the texture.
  std::optional<char*> Locate(size_t first_coordinate, const Operand* mip_or_sample = nullptr,
                              const TexelPlace& offset = {}) const;
  absl::Status Load(std::optional<char*> texel);
  absl::Status Store(std::optional<char*> texel, size_t first_value);
  absl::Status Atomic(Op op);
  void GiveDimensions();
  void GiveSamplePosition();

  const Operation& call_;
  const Handle& handle_;
  const TextureView& view_;
  Program& program_;
};

std::optional<char*> TexelAccess::Locate(size_t first_coordinate, const Operand* mip_or_sample,
                                         const TexelPlace& offset) const {
  const uint32_t count = std::min(view_.axes + (HasLayerIndex(view_.kind) ? 1 : 0), 3U);
  for (size_t index = first_coordinate; index < first_coordinate + count; ++index) {
    if (!Argument(index).is_defined()) return std::nullopt;
  }
  if (mip_or_sample != nullptr && !mip_or_sample->is_defined()) return std::nullopt;
  TexelPlace place{};
  for (size_t axis = 0; axis < view_.axes; ++axis)
    place[axis] = static_cast<uint32_t>(Argument(first_coordinate + axis).bits() + offset[axis]);
  const uint64_t layer = count > view_.axes ? Argument(first_coordinate + view_.axes).bits() : 0;
  const uint64_t number = mip_or_sample != nullptr ? mip_or_sample->bits() : 0;
  return dxil::IsMultisampled(view_.kind) ? view_.Find(place, layer, 0, number) : view_.Find(place, layer, number);
}

// The result is the components, then a status that says "fully mapped".
absl::Status TexelAccess::Load(std::optional<char*> texel) {
  const Shape& component = program_.shapes().OfFirstField(*call_.result.shape);
  RETURN_IF_ERROR(CheckComponentType(handle_, component));
  Cell* cell = call_.result.cells;
  for (const uint32_t word : view_.Read(texel.value_or(nullptr)))
    *cell++ = texel ? CellOfWord(word, component) : program_.rules().Unknown(component.width);
  *cell = {.bits = 1};
  return absl::OkStatus();
}

absl::Status TexelAccess::Store(std::optional<char*> texel, size_t first_value) {
  const Shape& component = *Argument(first_value).shape;
  RETURN_IF_ERROR(CheckComponentType(handle_, component));
  if (!texel) return Error("the place of a write to {} is undefined", handle_.Describe());
  if (*texel == nullptr) return absl::OkStatus();
  Texel words{};
  for (size_t index = 0; index < words.size(); ++index) {
    const Operand& value = Argument(first_value + index);
    if (!value.is_defined() && view_.format->channels[index].bits != 0 && index < handle_.properties.component_count)
      return Error("an undefined value is written to {}", handle_.Describe());
    words[index] = WordOfBits(value.bits(), component, view_.format->kind == FormatInfo::Kind::kSint);
  }
  view_.Write(*texel, words);
  return absl::OkStatus();
}

absl::Status TexelAccess::Atomic(Op op) {
  const uint32_t size = call_.result.width() / kByteBits;
  if (view_.format->bytes != size) {
    return Error("an atomic operation needs texels of {} bytes, and {} has the format {}", size, handle_.Describe(),
                 view_.format->name);
  }
  const std::optional<char*> texel = Locate(op == Op::kAtomicCompareExchange ? 2 : 3);
  if (!texel) return Error("the place of a write to {} is undefined", handle_.Describe());
  Cell& old = *call_.result.cells = {};
  if (*texel == nullptr) return absl::OkStatus();
  ReadBytes(view_.journal, *texel, &old.bits, size);
  const Cell value = AtomicUpdate(op, call_, old);
  if (!value.is_defined()) return Error("an undefined value is written to {}", handle_.Describe());
  WriteBytes(view_.journal, *texel, &value.bits, size);
  return absl::OkStatus();
}

// The sizes, then the layers, and last the mips or samples.
void TexelAccess::GiveDimensions() {
  Cell* cells = call_.result.cells;
  std::fill_n(cells, 3, Cell());
  cells[3] = {.bits = dxil::IsMultisampled(view_.kind) ? view_.samples : view_.levels.size()};
  const uint64_t mip = Argument(dxil::DimensionsCall::kLevel).bits();
  if (mip >= view_.levels.size()) return;
  for (size_t axis = 0; axis < view_.axes; ++axis) cells[axis].bits = view_.levels[mip].size[axis];
  if (HasLayerIndex(view_.kind)) cells[view_.axes].bits = view_.layers / (dxil::IsCube(view_.kind) ? kCubeFaces : 1);
}

void TexelAccess::GiveSamplePosition() {
  const uint64_t sample = Argument(2).bits();
  for (size_t axis = 0; axis < 2; ++axis) {
    const double place = sample < view_.samples ? kSamplePositions[view_.samples - 1 + sample][axis] / 16.0 : 0;
    call_.result.cells[axis] =
        Argument(2).is_defined() ? Cell{.bits = FromReal(place, kWordBits)} : program_.rules().Unknown(kWordBits);
  }
}

absl::Status TexelAccess::Perform(Op op) {
  using Loading = dxil::TextureLoadCall;
  using Storing = dxil::TextureStoreCall;
  const bool is_buffer = view_.kind == dxil::ResourceKind::kTypedBuffer;
  const bool suits_both = op == Op::kGetDimensions || op == Op::kAtomicBinOp || op == Op::kAtomicCompareExchange;
  if (!suits_both && (is_buffer ? op != Op::kBufferLoad && op != Op::kBufferStore : !IsTextureOp(op)))
    return Error("{} is a {}, which has no such operation", handle_.Describe(), dxil::InfoOf(view_.kind).hlsl);
  if (!handle_.properties.is_uav && dxil::InfoOf(op).attribute != dxil::OpAttribute::kReadOnly)
    return Error("{} cannot be written", handle_.Describe());
  switch (op) {
    case Op::kBufferLoad:
      return Load(Locate(dxil::BufferCall::kIndex));
    case Op::kBufferStore:
      return Store(Locate(dxil::BufferCall::kIndex), dxil::BufferCall::kFirstValue);
    case Op::kTextureLoad: {
      TexelPlace offset{};
      for (size_t axis = 0; axis < offset.size(); ++axis)
        offset[axis] = SignExtend(Argument(Loading::kFirstOffset + axis).bits(), 4);
      const bool has_number = !handle_.properties.is_uav || dxil::IsMultisampled(view_.kind);
      return Load(Locate(Loading::kFirstCoordinate, has_number ? &Argument(Loading::kLevelOrSample) : nullptr, offset));
    }
    case Op::kTextureStore:
      return Store(Locate(Storing::kFirstCoordinate), Storing::kFirstValue);
    case Op::kTextureStoreSample:
      return Store(Locate(Storing::kFirstCoordinate, &call_.operands.back()), Storing::kFirstValue);
    case Op::kGetDimensions:
      GiveDimensions();
      return absl::OkStatus();
    case Op::kTexture2DMSGetSamplePosition:
      GiveSamplePosition();
      return absl::OkStatus();
    default:
      return Atomic(op);
  }
}

}  // namespace

bool IsTextureOp(Op op) {
  return op == Op::kTextureLoad || op == Op::kTextureStore || op == Op::kTextureStoreSample ||
         op == Op::kTexture2DMSGetSamplePosition;
}

absl::Status AccessTexels(Op op, const Operation& call, const Handle& handle, Program& program) {
  return TexelAccess(call, handle, program).Perform(op);
}

absl::Status CheckComponentType(const Handle& handle, const Shape& component) {
  if (handle.view->format->is_integer() != component.is_float) return absl::OkStatus();
  return Error("the shader takes {} for {}, and its format is {}", handle.Describe(),
               component.is_float ? "floats" : "integers", handle.view->format->name);
}

uint32_t WordOfBits(uint64_t bits, const Shape& component, bool is_signed) {
  if (component.width == kWordBits) return static_cast<uint32_t>(bits);
  if (component.is_float) return static_cast<uint32_t>(FromReal(ToReal(bits, component.width), kWordBits));
  return static_cast<uint32_t>(is_signed ? static_cast<uint64_t>(SignExtend(bits, component.width)) : bits);
}

Cell CellOfWord(uint32_t word, const Shape& component) {
  if (component.width == kWordBits) return {.bits = word};
  return {.bits =
              component.is_float ? FromReal(ToReal(word, kWordBits), component.width) : LowBits(word, component.width)};
}

}  // namespace dxilkit::interp
