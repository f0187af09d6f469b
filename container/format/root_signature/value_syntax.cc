#include "container/format/root_signature/value_syntax.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <vector>

#include "ir/floats.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

constexpr uint32_t kFloatWidth = 32;

// By way of a double, as in HLSL.
std::optional<uint32_t> ParseFloat(std::string_view token) {
  if (token.ends_with('f') || token.ends_with('F')) token.remove_suffix(1);
  const std::optional<double> number = ParseWhole<double>(token);
  if (!number) return std::nullopt;
  const auto bits = static_cast<uint32_t>(ir::NarrowFromDoubleBits(std::bit_cast<uint64_t>(*number), kFloatWidth));
  return std::isfinite(std::bit_cast<float>(bits)) ? std::optional(bits) : std::nullopt;
}

std::optional<uint32_t> ParseTerm(const ValueSyntax& syntax, std::string_view token) {
  for (const NamedValue& named : syntax.names) {
    if (EqualsIgnoreCase(named.name, token)) return named.value;
  }
  if (EqualsIgnoreCase(token.substr(0, 2), "0x")) return ParseWhole<uint32_t>(token.substr(2), 16);
  if (token.starts_with('+')) token.remove_prefix(1);
  return syntax.form == ValueSyntax::kFloat ? ParseFloat(token) : ParseWhole<uint32_t>(token);
}

std::string Expectation(const ValueSyntax& syntax) {
  if (syntax.form == ValueSyntax::kFloat) return "a number that fits a float";
  if (syntax.names.empty()) return "a number from 0 to 4294967295";
  if (syntax.names.size() == 1) return fmt::format("a number or {}", syntax.names[0].name);
  return fmt::format("a {} such as {}", syntax.form == ValueSyntax::kFlags ? "flag" : "value", syntax.names[0].name);
}

std::string PrintFloat(uint32_t bits) {
  const auto number = std::bit_cast<float>(bits);
  if (!std::isfinite(number)) return fmt::format("{:#x}", bits);
  const std::string digits = fmt::format("{}", number);
  // Without a point, HLSL would read an integer and lose the sign of zero.
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string PrintFlags(std::span<const NamedValue> names, uint32_t flags) {
  std::vector<std::string> terms;
  for (const NamedValue& named : names) {
    if ((flags & named.value) != 0) terms.emplace_back(named.name);
    flags &= ~named.value;
  }
  if (flags != 0) terms.push_back(fmt::format("{:#x}", flags));
  return terms.empty() ? "0" : Join(terms, " | ");
}

}  // namespace

std::string_view ValueSyntax::NameOf(uint32_t value) const {
  for (const NamedValue& named : names) {
    if (named.value == value) return named.name;
  }
  return {};
}

bool ValueSyntax::Names(uint32_t value) const {
  if (form != kFlags) return !NameOf(value).empty();
  for (const NamedValue& named : names) value &= ~named.value;
  return value == 0;
}

std::string ValueSyntax::Print(uint32_t value) const {
  if (form == kFlags) return PrintFlags(names, value);
  if (Names(value)) return std::string(NameOf(value));
  return form == kFloat ? PrintFloat(value) : fmt::format("{}", value);
}

uint32_t ValueSyntax::Parse(Scanner& scanner) const {
  uint32_t value = 0;
  do {
    const std::optional<uint32_t> term = ParseTerm(*this, scanner.Peek());
    if (!term) scanner.FailExpecting(Expectation(*this));
    scanner.Take();
    value |= term.value_or(0);
  } while (form == kFlags && scanner.Accept("|"));
  return value;
}

}  // namespace dxilkit::container
