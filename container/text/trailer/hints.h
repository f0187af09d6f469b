// The facts about a module's bitcode that its text does not show, in a form that can be put on the parsed module.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ir/encoding_hints.h"
#include "ir/module.h"

namespace dxilkit::container {

// An instruction that prints as `fast` but lacks some of the bits that `fast` parses to.
struct FastMathBits {
  uint32_t skipped = 0;  // The `fast` instructions between it and the one listed before.
  uint32_t bits = 0;
};

struct StoredHints {
  static StoredHints Of(const ir::Module& module);
  // Whatever does not fit the module is harmless.
  void ApplyTo(ir::Module& module) const;
  // Takes back the fast-math bits, which were tied to places in the module, once it is known that the module was
  // edited.
  void Withdraw(ir::Module& module) const;

  // All but the kinds, as variable-length numbers.
  bool has_numbers() const { return !fast_math.empty() || !encoding.empty(); }
  std::string PackNumbers() const;
  bool UnpackNumbers(std::string_view bytes);

  std::vector<std::string> attachment_kinds;  // Those after the fixed ones.
  std::vector<FastMathBits> fast_math;
  ir::EncodingHints encoding;
};

}  // namespace dxilkit::container
