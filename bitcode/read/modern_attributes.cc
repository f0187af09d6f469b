// Reads the attributes of LLVM 15 to 22. One that has an argument keeps it as LLVM's text spells it.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "absl/numeric/int128.h"
#include "bitcode/codes.h"
#include "bitcode/read/reader_state.h"
#include "ir/modern.h"
#include "ir/support/join.h"

namespace dxilkit::bitcode {
namespace {

struct NamedBits {
  uint64_t bits;
  std::string_view name;
};

// The names whose bits are all set. Each takes its bits, so those of several bits come first.
std::vector<std::string_view> NamesOfBits(uint64_t bits, std::initializer_list<NamedBits> names) {
  std::vector<std::string_view> found;
  for (const NamedBits& row : names) {
    if ((bits & row.bits) != row.bits) continue;
    found.push_back(row.name);
    bits &= ~row.bits;
  }
  return found;
}

// Two bits for each kind of memory; the top byte says whether errno has its own.
std::string SpellMemory(uint64_t bits, uint32_t version) {
  constexpr std::string_view kAccesses[] = {"none", "read", "write", "readwrite"};
  constexpr uint32_t kFirstWithTargetMemory = 22;
  std::vector<std::string_view> places = {"argmem", "inaccessiblemem"};
  if (bits >> 56 != 0) places.emplace_back("errnomem");
  const size_t other = places.size();
  places.emplace_back();
  if (version >= kFirstWithTargetMemory) places.insert(places.end(), {"target_mem0", "target_mem1"});
  const auto access_at = [&](size_t place) { return bits >> 2 * place & 3; };
  std::vector<std::string> words;
  for (size_t place = 0; place < places.size(); ++place) {
    if (access_at(place) != access_at(other))
      words.push_back(fmt::format("{}: {}", places[place], kAccesses[access_at(place)]));
  }
  if (access_at(other) != 0 || words.empty()) words.emplace(words.begin(), kAccesses[access_at(other)]);
  return Join(words, ", ");
}

// Four bits for the result, and four above them for all else.
std::string SpellCaptures(uint64_t bits) {
  const auto spell = [](uint64_t parts) {
    const auto names =
        NamesOfBits(parts, {{3, "address"}, {1, "address_is_null"}, {12, "provenance"}, {4, "read_provenance"}});
    return names.empty() ? "none" : Join(names, ", ");
  };
  const uint64_t result = bits & 15;
  const uint64_t other = bits >> 4;
  if (result == other) return spell(other);
  return fmt::format("{}ret: {}", other != 0 ? spell(other) + ", " : "", spell(result));
}

std::string SpellInteger(std::string_view keyword, uint64_t number, uint32_t version) {
  const uint64_t high = number >> 32;
  const uint64_t low = number & UINT32_MAX;
  if (keyword == "memory") return SpellMemory(number, version);
  if (keyword == "captures") return SpellCaptures(number);
  if (keyword == "allocsize") return low == UINT32_MAX ? std::to_string(high) : fmt::format("{},{}", high, low);
  if (keyword == "vscale_range") return fmt::format("{},{}", high, low);
  if (keyword == "uwtable") return number == 1 ? "sync" : "";
  if (keyword == "allockind") {
    const auto names = NamesOfBits(
        number, {{1, "alloc"}, {2, "realloc"}, {4, "free"}, {8, "uninitialized"}, {16, "zeroed"}, {32, "aligned"}});
    return fmt::format("\"{}\"", Join(names, ","));
  }
  if (keyword != "nofpclass") return std::to_string(number);
  const auto names = NamesOfBits(number, {{0x3FF, "all"},
                                          {3, "nan"},
                                          {1, "snan"},
                                          {2, "qnan"},
                                          {0x204, "inf"},
                                          {4, "ninf"},
                                          {0x200, "pinf"},
                                          {0x60, "zero"},
                                          {0x20, "nzero"},
                                          {0x40, "pzero"},
                                          {0x90, "sub"},
                                          {0x10, "nsub"},
                                          {0x80, "psub"},
                                          {0x108, "norm"},
                                          {8, "nnorm"},
                                          {0x100, "pnorm"}});
  return Join(names, " ");
}

// "lower, upper". Past 64 bits the bounds come after their numbers of words.
std::string TakeBounds(StreamReader& stream, uint64_t width) {
  const uint64_t counts = width > 64 ? stream.Take() : uint64_t{1} << 32 | 1;
  const std::string lower = TakeWideNumber(stream, counts & UINT32_MAX, width, /*is_signed=*/true);
  return fmt::format("{}, {}", lower, TakeWideNumber(stream, counts >> 32, width, /*is_signed=*/true));
}

}  // namespace

std::string TakeWideNumber(StreamReader& stream, uint64_t words, uint64_t width, bool is_signed) {
  constexpr uint64_t kWidest = 128;
  if (width == 0 || width > kWidest || words > 2) stream.Fail("a number of {} bits is not supported here", width);
  if (!stream.ok()) return "";
  absl::uint128 bits = 0;
  for (uint64_t word = 0; word < words; ++word)
    bits |= absl::uint128(DecodeSigned(stream.Take())) << (word == 0 ? 0 : 64);
  const auto spare = static_cast<int>(kWidest - width);
  bits <<= spare;
  const bool is_negative = is_signed && (bits >> (kWidest - 1)) != 0;
  bits = (is_negative ? -bits : bits) >> spare;
  std::string digits;
  for (; digits.empty() || bits != 0; bits /= 10) digits += static_cast<char>('0' + absl::Uint128Low64(bits % 10));
  if (is_negative) digits += '-';
  return {digits.rbegin(), digits.rend()};
}

ir::Attribute TakeModernAttribute(ReaderState& state, uint64_t form) {
  StreamReader& stream = state.stream;
  const uint64_t number = stream.Take();
  const ir::AttrInfo* old = FindAttributeByNumber(number);
  if (old == nullptr && number - ir::kFirstModernAttribute >= std::size(ir::kModernAttributes)) {
    stream.Fail("unknown attribute {}", number);
    return {};
  }
  const std::string_view keyword =
      old != nullptr ? old->keyword : ir::kModernAttributes[number - ir::kFirstModernAttribute];
  const auto old_kind = static_cast<ir::AttrKind>(old != nullptr ? old - ir::kAttributes : 0);
  if (old != nullptr && old->takes_integer) {
    if (form != attribute_form::kKeywordAndInteger) stream.Fail("the attribute {} needs an integer", keyword);
    return {.kind = old_kind, .integer = stream.Take()};
  }
  ir::Attribute attribute{.kind = ir::AttrKind::kModern};
  std::string text;
  if (form == attribute_form::kKeywordAndInteger) {
    text = SpellInteger(keyword, stream.Take(), state.modern_version);
  } else if (form == attribute_form::kKeywordAndType) {
    attribute.type = state.TakeType();
  } else if (form == attribute_form::kKeywordAndRange) {
    const uint64_t width = stream.Take();
    text = fmt::format("i{} {}", width, TakeBounds(stream, width));
  } else if (form == attribute_form::kKeywordAndRanges) {
    uint64_t count = stream.Take();
    for (const uint64_t width = stream.Take(); count != 0 && stream.ok(); --count)
      text += fmt::format("{}({})", text.empty() ? "" : ", ", TakeBounds(stream, width));
  } else if (form != attribute_form::kKeyword && form != attribute_form::kKeywordAndNoType) {
    stream.Fail("unknown form of attribute {}", form);
  }
  if (old != nullptr && text.empty() && !attribute.type) return {.kind = old_kind};
  attribute.key = state.module.strings.Intern(keyword);
  attribute.text = state.module.strings.InternName(text);
  return attribute;
}

}  // namespace dxilkit::bitcode
