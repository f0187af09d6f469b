#include "ir/dxil/metadata/enum_names.h"

#include <fmt/format.h>

#include <bit>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::dxil {

std::string InputPrimitiveName(uint32_t primitive) {
  constexpr auto kFirstPatch = static_cast<uint32_t>(InputPrimitive::kControlPointPatch1);
  constexpr auto kLastPatch = static_cast<uint32_t>(InputPrimitive::kControlPointPatch32);
  if (primitive >= kFirstPatch && primitive <= kLastPatch) return fmt::format("patch{}", primitive - kFirstPatch + 1);
  return std::string(WordAt(kInputPrimitives, primitive));
}

std::string SpellFlags(std::span<const std::string_view> words, uint64_t bits) {
  std::string text;
  for (; bits != 0; bits &= bits - 1) {
    const auto bit = static_cast<size_t>(std::countr_zero(bits));
    text += text.empty() ? "" : " | ";
    text += bit < words.size() && !words[bit].empty() ? std::string(words[bit]) : fmt::format("bit {}", bit);
  }
  return text.empty() ? "none" : text;
}

}  // namespace dxilkit::dxil
