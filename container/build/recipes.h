// The bytes of each part that a trailer does not store. Printing compares them with the container's, and assembling
// uses them, so the two cannot disagree.
#pragma once

#include <optional>
#include <string>

#include "container/format/container.h"
#include "container/text/trailer/trailer.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::container {

// Works each thing out when it is first asked for. The module and the settings must outlive it.
class Derivations {
 public:
  // `module` may be null; `bitcode` is its encoding.
  Derivations(const ir::Module* module, std::string bitcode, const Settings& settings, const Limits& limits);

  const std::string& bitcode() const { return bitcode_; }
  const Digest& bitcode_hash() const { return bitcode_hash_; }
  // Null if the module's metadata cannot be read.
  const dxil::Metadata* metadata() const { return metadata_ ? &*metadata_ : nullptr; }

  // Nothing if the part cannot be had from that source. HASH and ILDN follow from the DXIL and HASH parts in `others`.
  std::optional<std::string> Derive(const TrailerPart& part, const Container& others);

 private:
  std::optional<std::string> DerivePlainPart(PartCode code, const Container& others);
  std::optional<std::string> DeriveHash(const Container& others) const;
  std::optional<std::string> ProgramPart(const absl::StatusOr<ir::Module>& module) const;
  const absl::StatusOr<ir::Module>& WithoutDebugInfo();

  const ir::Module* module_;
  std::string bitcode_;
  Digest bitcode_hash_;
  const Settings& settings_;
  Limits limits_;
  std::optional<dxil::Metadata> metadata_;
  std::optional<Container> derived_;
  std::optional<absl::StatusOr<ir::Module>> without_debug_info_;
};

}  // namespace dxilkit::container
