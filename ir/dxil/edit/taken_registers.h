// Which registers of one class and space are taken.
#pragma once

#include <cstdint>
#include <map>

namespace dxilkit::dxil {

class TakenRegisters {
 public:
  void Take(uint32_t first, uint32_t last);
  bool HasAnyOf(uint32_t first, uint32_t last) const;
  // The start of the first gap of this size, or else the register after the last. It may not fit 32 bits.
  uint64_t FirstFree(uint32_t count);

 private:
  std::map<uint32_t, uint32_t> runs_;  // From first to last; they do not overlap.
  // By count, the last answer. No gap ever opens before it, so the next search starts there.
  std::map<uint32_t, uint64_t> first_free_;
};

}  // namespace dxilkit::dxil
