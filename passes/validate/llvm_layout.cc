// The syntax of `target datalayout`. DXC cannot even load a module that breaks it.
#include <bit>

#include "ir/support/scan.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kByteBits = 8;
constexpr uint32_t kWidthEnd = 1U << 24;
constexpr uint32_t kTypeAlignEnd = kByteBits << 16;

// 0 for what is no number.
uint32_t NumberIn(std::string_view field) { return ParseWhole<uint32_t>(field).value_or(0); }
bool IsWholeBytes(std::string_view field) { return ParseWhole<uint32_t>(field).value_or(1) % kByteBits == 0; }
bool IsWidth(std::string_view field) {
  return field.empty() || ParseWhole<uint32_t>(field).value_or(kWidthEnd) < kWidthEnd;
}

// The least alignment, then perhaps the preferred one.
bool AreAlignments(std::string_view fields, bool may_be_zero, uint32_t end) {
  const auto is_alignment = [&](std::string_view field) {
    const uint32_t bits = NumberIn(field);
    return IsWholeBytes(field) && bits < end && (std::has_single_bit(bits) || (bits == 0 && may_be_zero));
  };
  const std::string_view least = TakeUntil(fields, ':');
  const std::string_view preferred = fields.empty() ? least : TakeUntil(fields, ':');
  return is_alignment(least) && is_alignment(preferred) && NumberIn(least) <= NumberIn(preferred);
}

bool IsLayoutRule(std::string_view rule) {
  if (rule.empty() || rule.ends_with(':')) return false;
  const char letter = rule.front();
  std::string_view fields = rule.substr(1);
  const std::string_view width = TakeUntil(fields, ':');
  switch (letter) {
    case 'e':
    case 'E':
    case 's':
      return true;
    case 'S':
      return IsWholeBytes(width);
    case 'm':
      return width.empty() && fields.size() == 1 && fields.find_first_of("eomwx") == 0;
    case 'n':
      while (!fields.empty()) {
        if (NumberIn(TakeUntil(fields, ':')) == 0) return false;
      }
      return NumberIn(width) != 0;
    case 'p': {
      const std::string_view size = TakeUntil(fields, ':');
      return IsWidth(width) && NumberIn(size) != 0 && IsWholeBytes(size) &&
             AreAlignments(fields, /*may_be_zero=*/false, UINT32_MAX);
    }
    case 'a':
      return IsWidth(width) && NumberIn(width) == 0 && AreAlignments(fields, /*may_be_zero=*/true, kTypeAlignEnd);
    case 'i':
    case 'f':
    case 'v':
      return IsWidth(width) && AreAlignments(fields, /*may_be_zero=*/false, kTypeAlignEnd);
    default:
      return false;
  }
}

}  // namespace

void CheckLlvmLayout(const Subject& subject) {
  const std::string_view layout = subject.module.data_layout;
  if (layout.empty() || layout == ir::kMinPrecisionLayout || layout == ir::kNative16BitLayout) return;
  for (size_t start = 0; start <= layout.size();) {
    const std::string_view rule = PieceAt(layout.substr(start), '-', 0);
    if (!IsLayoutRule(rule)) {
      return subject.report.Add(Rule::kBitcodeValid, {}, "LLVM 3.7 cannot read \"{}\" in the data layout; DXC's is {}",
                                rule, subject.target.native_16bit ? ir::kNative16BitLayout : ir::kMinPrecisionLayout);
    }
    start += rule.size() + 1;
  }
}

}  // namespace dxilkit::passes
