#include "ir/dxil/edit/shader_builder.h"

#include <algorithm>

#include "ir/data_layout.h"
#include "ir/dxil/edit/repair.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

constexpr uint32_t kDefaultValidatorMinor = 8;

}  // namespace

absl::Status CheckThreadCounts(const Extent& counts) {
  constexpr Extent kGreatest{1024, 1024, 64};
  constexpr uint32_t kGreatestGroup = 1024;
  const bool each_fits = std::equal(counts.begin(), counts.end(), kGreatest.begin(),
                                    [](uint32_t count, uint32_t greatest) { return count >= 1 && count <= greatest; });
  if (each_fits && counts[0] * counts[1] * counts[2] <= kGreatestGroup) return absl::OkStatus();
  return Error("the thread counts {}, {}, {} must be at least 1, at most {}, {}, {}, and at most {} in all", counts[0],
               counts[1], counts[2], kGreatest[0], kGreatest[1], kGreatest[2], kGreatestGroup);
}

absl::StatusOr<Metadata> BeginShader(const StageSetup& setup) {
  const ShaderModel& model = setup.model;
  if (model.major != 6 || model.minor > kHighestMinor) {
    return Error("shader model {}.{} is not one of 6.0 to 6.{}", model.major, model.minor, kHighestMinor);
  }
  if (setup.native_16bit && !model.AtLeast(6, 2)) return Error("native 16-bit types need shader model 6.2");
  const Version least{1, model.minor};
  const Version validator = setup.validator_version.value_or(std::max(least, Version{1, kDefaultValidatorMinor}));
  if (validator < least || validator > Version{1, kHighestMinor}) {
    return Error("shader model 6.{0} needs a validator version from 1.{0} to 1.{1}, not {2}.{3}", model.minor,
                 kHighestMinor, validator.major, validator.minor);
  }

  EntryPoint entry = setup.entry;
  if (setup.native_16bit) entry.shader_flags |= MaskOf(ShaderFlag::kUseNativeLowPrecision);
  return Metadata{
      .dxil_version = least, .validator_version = validator, .shader_model = model, .entry_points = {entry}};
}

void SetTarget(ir::Module& module, const Metadata& metadata) {
  module.triple = kTriple;
  module.data_layout =
      metadata.HasFlag(ShaderFlag::kUseNativeLowPrecision) ? ir::kNative16BitLayout : ir::kMinPrecisionLayout;
}

absl::Status FinishShader(ir::Module& module, const Metadata& metadata) {
  SetTarget(module, metadata);
  WriteMetadata(module, metadata);
  ASSIGN_OR_RETURN(const Metadata written, ReadMetadata(module));
  RepairModule(module, written);
  return absl::OkStatus();
}

}  // namespace dxilkit::dxil
