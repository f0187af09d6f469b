#include "ir/interp/shader/inventor.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "ir/dxil/metadata/component_types.h"
#include "ir/interp/memory.h"
#include "ir/interp/real_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

constexpr uint64_t kInventedElements = 1024;
constexpr uint64_t kMostInventedBytes = 1 << 16;
constexpr uint32_t kInventedSide = 16;
constexpr uint32_t kInventedSlices = 4;

uint32_t RandomWord(Dice& dice, WordKind kind) {
  if (kind == WordKind::kInteger) return dice.Integer();
  if (kind == WordKind::kFloat) return static_cast<uint32_t>(FromReal(dice.Real(), kWordBits));
  const uint64_t low = FromReal(dice.Real(), kHalfBits);
  return static_cast<uint32_t>(low | FromReal(dice.Real(), kHalfBits) << kHalfBits);
}

void FillWithTexels(Dice dice, const FormatInfo& format, std::string& bytes) {
  for (size_t at = 0; at + format.bytes <= bytes.size(); at += format.bytes) {
    Texel texel{};
    for (uint32_t& word : texel) word = RandomWord(dice, format.is_integer() ? WordKind::kInteger : WordKind::kFloat);
    std::memcpy(&bytes[at], format.Encode(texel).data(), format.bytes);
  }
}

uint32_t HeapKindOf(const Handle& handle) {
  return static_cast<uint32_t>(handle.properties.kind) << kByteBits |
         static_cast<uint32_t>(NaturalFormat(handle.properties).format);
}

}  // namespace

Dice::Dice(uint64_t seed, std::string_view name) : state_(seed), integer_end_(2U << (seed + 1) % 4) {
  for (const char letter : name) state_ = Next() ^ static_cast<uint8_t>(letter);
}

// SplitMix64.
uint64_t Dice::Next() {
  uint64_t bits = state_ += 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

// Now and then one that a test for zero, a sign or a clamp would tell apart.
double Dice::Real() {
  const uint32_t choice = Below(16);
  return choice == 0 ? 0 : choice == 1 ? -Fraction() : choice == 2 ? 4 * Fraction() : Fraction();
}

Dice Inventor::DiceFor(std::string_view name) {
  was_used_ = true;
  return {seed_, name};
}

Buffer Inventor::MakeBuffer(const Handle& handle, const Entry& entry, const FormatInfo* format) {
  const dxil::ResourceProperties& properties = handle.properties;
  const uint64_t stride = format != nullptr ? format->bytes : handle.Stride(entry.native_16bit);
  const uint64_t size = stride == 1 ? properties.size_in_bytes : stride * kInventedElements;
  Buffer buffer{std::string(
      size == 0 ? kMostInventedBytes : std::min(RoundUp(size, dxil::kCBufferRowBytes), kMostInventedBytes), '\0')};
  Dice dice = DiceFor(SlotName(handle.place));
  if (format != nullptr) {
    FillWithTexels(dice, *format, buffer.bytes);
    return buffer;
  }
  const bool is_structured = properties.kind == dxil::ResourceKind::kStructuredBuffer;
  const WordKind usual = kinds_.Elsewhere(handle.resource).value_or(WordKind::kFloat);
  const WordKind typed = NaturalFormat(properties).is_integer()                   ? WordKind::kInteger
                         : stride < sizeof(uint32_t) * properties.component_count ? WordKind::kHalves
                                                                                  : WordKind::kFloat;
  for (size_t at = 0; at < buffer.bytes.size(); at += sizeof(uint32_t)) {
    const WordKind kind = kinds_.At(handle.resource, is_structured ? at % stride : at).value_or(usual);
    const uint32_t word = RandomWord(dice, properties.kind == dxil::ResourceKind::kTypedBuffer ? typed : kind);
    std::memcpy(&buffer.bytes[at], &word, sizeof(word));
  }
  // So that there is something to consume.
  if (properties.has_counter) buffer.counter = kInventedElements / 2;
  return buffer;
}

absl::StatusOr<Texture> Inventor::MakeTexture(const Handle& handle) {
  const dxil::ResourceProperties& properties = handle.properties;
  const dxil::ResourceKind kind = properties.kind;
  const FormatInfo& format = NaturalFormat(properties);
  const uint32_t stated_samples =
      std::has_single_bit(properties.sample_count) ? properties.sample_count : kInventedSlices;
  Texture texture{.format = format.format,
                  .width = kInventedSide,
                  .height = AxesOf(kind) > 1 ? kInventedSide : 1,
                  .depth = AxesOf(kind) > 2 ? kInventedSlices : 1,
                  .layers = (HasLayerIndex(kind) ? kInventedSlices : 1) * (dxil::IsCube(kind) ? kCubeFaces : 1),
                  .samples = dxil::IsMultisampled(kind) ? std::min(stated_samples, kInventedSide) : 1};
  if (texture.samples == 1 && (!properties.is_uav || dxil::IsFeedbackTexture(kind)))
    texture.mips = static_cast<uint32_t>(std::bit_width(kInventedSide));
  RETURN_IF_ERROR(texture.Fill({}));
  FillWithTexels(DiceFor(SlotName(handle.place)), format, texture.bytes);
  return texture;
}

BufferSlot Inventor::PlaceOf(const Handle& handle) const {
  if (handle.place.letter != kHeapLetter) return handle.place;
  BufferSlot slot{kHeapLetter, handle.place.number};
  const auto first = heap_kinds_.find(slot);
  if (first != heap_kinds_.end() && first->second != HeapKindOf(handle)) slot.space = HeapKindOf(handle);
  return slot;
}

absl::Status Inventor::Provide(const Handle& handle, const Entry& entry, BoundResources& resources) {
  const BufferSlot& slot = handle.place;
  if (slot.letter == kHeapLetter && !resources.textures.contains(slot) && !resources.buffers.contains(slot))
    heap_kinds_.try_emplace(slot, HeapKindOf(handle));
  uint64_t size = 0;
  if (handle.is_texture()) {
    if (resources.textures.contains(slot)) return absl::OkStatus();
    if (!made_.textures.contains(slot)) {
      ASSIGN_OR_RETURN(made_.textures[slot], MakeTexture(handle));
      size = made_.textures[slot].bytes.size();
    }
    resources.textures[slot] = made_.textures[slot];
  } else if (!resources.buffers.contains(slot)) {
    if (!made_.buffers.contains(slot)) {
      const auto format = resources.buffer_formats.find(slot);
      made_.buffers[slot] =
          MakeBuffer(handle, entry, format != resources.buffer_formats.end() ? FindFormat(format->second) : nullptr);
      size = made_.buffers[slot].bytes.size();
    }
    resources.buffers[slot] = made_.buffers[slot];
  }
  return Budget::Take(bytes_left_, 2 * size) ? absl::OkStatus()
                                             : Error("the made-up resources exceed the memory limit");
}

Sampler Inventor::SamplerFor(const BufferSlot& slot) {
  Dice dice = DiceFor("sampler " + SlotName(slot));
  Sampler sampler;
  if (dice.Below(4) == 0) sampler.minify = sampler.magnify = sampler.mip = Sampler::Filter::kPoint;
  sampler.address.fill(
      static_cast<Sampler::Address>(1 + dice.Below(static_cast<uint32_t>(Sampler::Address::kMirrorOnce))));
  return sampler;
}

}  // namespace dxilkit::interp
