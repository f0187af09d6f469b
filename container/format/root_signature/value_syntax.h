// How one stored word is spelled in root-signature and subobject text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "container/format/root_signature/scanner.h"

namespace dxilkit::container {

struct NamedValue {
  std::string_view name;
  uint32_t value;
};

// A value that has no name is a number: decimal, or hex for flags and for the bits of a float that is not finite.
struct ValueSyntax {
  enum Form : uint8_t { kInteger, kFlags, kFloat };

  // Empty if it has none.
  std::string_view NameOf(uint32_t value) const;
  // Whether the value, or each of its flags, has a name.
  bool Names(uint32_t value) const;
  std::string Print(uint32_t value) const;
  uint32_t Parse(Scanner& scanner) const;

  Form form = kInteger;
  std::span<const NamedValue> names;
};

}  // namespace dxilkit::container
