// The signature parts ISG1, OSG1 and PSG1: one record for each row of each element.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/container.h"
#include "ir/dxil/metadata/enums.h"

namespace dxilkit::container {

inline constexpr std::pair<PartCode, dxil::SignatureKind> kSignatureParts[] = {
    {PartCode::kInputSignature, dxil::SignatureKind::kInput},
    {PartCode::kOutputSignature, dxil::SignatureKind::kOutput},
    {PartCode::kThirdSignature, dxil::SignatureKind::kPatchConstOrPrim},
};

struct SignatureRecord {
  static constexpr uint32_t kNotAllocated = UINT32_MAX;

  uint32_t stream = 0;
  uint32_t name = 0;  // An offset into SignaturePart::names.
  uint32_t semantic_index = 0;
  uint32_t system_value = 0;    // D3D_NAME
  uint32_t component_type = 0;  // D3D_REGISTER_COMPONENT_TYPE
  uint32_t row = kNotAllocated;
  uint8_t mask = 0;
  uint8_t usage_mask = 0;      // Of an input, the columns that are read; of an output, those never written.
  uint32_t min_precision = 0;  // D3D_MIN_PRECISION
};

struct SignaturePart {
  static absl::StatusOr<SignaturePart> Parse(std::string_view data);
  std::string Serialize() const;

  std::string_view NameOf(const SignatureRecord& record) const;

  std::vector<SignatureRecord> records;
  std::string names;  // All that follows the records: names that end in NUL, and any padding.
};

}  // namespace dxilkit::container
