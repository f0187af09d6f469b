// Noticing that a module has changed, so that no pass has to report it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ir/module.h"

namespace dxilkit::ir {

// 64-bit hashes of all that can change in place. Additions to a pool count only once something refers to them.
class Fingerprint {
 public:
  explicit Fingerprint(const Module& module);
  bool Matches(const Module& module) const;

 private:
  uint64_t Hash(const Module& module) const;

  size_t type_count_;
  size_t metadata_count_;
  size_t inst_count_;
  uint64_t hash_;
  uint64_t bodies_hash_;  // Apart, so that a change elsewhere is found without a walk over the code.
};

}  // namespace dxilkit::ir
