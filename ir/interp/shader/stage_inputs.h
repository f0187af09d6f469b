// The inputs of a pixel or vertex shader. Each is a plane over the target.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/run_data.h"
#include "ir/interp/shader/entry.h"
#include "ir/interp/shader/inventor.h"

namespace dxilkit::interp {

using TargetSize = std::array<uint32_t, 2>;

// Such as "TEXCOORD1".
std::string SemanticOf(const dxil::SignatureElement& element, size_t row);
// In upper case and with its index, so that all spellings of a semantic are equal.
std::string SemanticKey(std::string_view semantic);
// Fails for one that none of the shaders has.
absl::Status CheckInputNames(const RunOptions& options, absl::Span<const Entry* const> entries);

struct Plane {
  // In pixels from the target's upper left corner.
  double At(double x, double y) const { return base + x * per_x + y * per_y; }

  double base = 0;
  double per_x = 0;
  double per_y = 0;
};

class StageInputs {
 public:
  using Row = std::array<Plane, dxil::kColumnsPerRow>;

  // `inventor` may be null.
  static absl::StatusOr<StageInputs> Of(const Entry& entry, const RunOptions& options, const TargetSize& size,
                                        Inventor* inventor);

  absl::StatusOr<const Plane*> Find(uint64_t id, uint64_t row, uint64_t column) const;
  // Nothing unless the operation reads one.
  std::optional<uint32_t> SystemValue(dxil::Op op) const;

 private:
  struct Element {
    const dxil::SignatureElement* declared = nullptr;
    std::vector<std::optional<Row>> rows;
  };

  std::map<uint64_t, Element> elements_;
  std::map<dxil::Op, uint32_t> system_values_;
};

}  // namespace dxilkit::interp
