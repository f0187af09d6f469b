// What is known about the bits of a function's integers, from a bounded look at how each is computed.
#pragma once

#include <cstdint>

#include "ir/inst_view.h"

namespace dxilkit::ir {

struct BitFacts {
  uint64_t maybe_ones = 0;  // Every other bit is zero.
  uint32_t sign_bits = 0;   // How many of the top bits are equal; at least 1.
  friend bool operator==(BitFacts, BitFacts) = default;
};

// It remembers its answers. They do not rest on flags such as nuw, so they hold wherever the value is used.
class KnownBits {
 public:
  // It follows operands back through at most `look_back` instructions.
  KnownBits(const Module& module, const Global& function, Forwarding* forwarding, uint32_t look_back)
      : module_(module), function_(function), forwarding_(forwarding), look_back_(look_back) {}

  // `value` is an integer of up to 64 bits.
  BitFacts Of(Value value) { return Of(value, 0); }

 private:
  BitFacts Of(Value value, uint32_t depth) {
    const BitFacts known = known_.Get(value.inst());
    return known.sign_bits != 0 ? known : Derive(value, depth);
  }
  BitFacts Derive(Value value, uint32_t depth);
  BitFacts OfBinary(InstView inst, uint32_t width, uint32_t depth);
  BitFacts OfCast(InstView inst, uint32_t width, uint32_t depth);

  const Module& module_;
  const Global& function_;
  Forwarding* forwarding_;
  uint32_t look_back_;
  SideTable<InstId, BitFacts> known_;
};

}  // namespace dxilkit::ir
