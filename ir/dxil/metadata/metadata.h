// The typed view of a module's dx.* metadata: a snapshot in plain structs. The metadata stays the truth; a change to
// the view reaches the module only through WriteMetadata.
//
// `node` is where a record was read from, for error positions, and is none in a new record. `unknown_tags` holds what
// a newer compiler put in a list of tags and values. A tag whose field has its default value is not written.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "ir/diagnostic.h"
#include "ir/dxil/metadata/annotations.h"
#include "ir/dxil/metadata/entry_point.h"
#include "ir/dxil/metadata/enums.h"
#include "ir/dxil/metadata/resource.h"
#include "ir/dxil/metadata/target.h"
#include "ir/module.h"

namespace dxilkit::dxil {

inline constexpr std::string_view kVersionName = "dx.version";
inline constexpr std::string_view kValidatorVersionName = "dx.valver";
inline constexpr std::string_view kShaderModelName = "dx.shaderModel";
inline constexpr std::string_view kResourcesName = "dx.resources";
inline constexpr std::string_view kTypeAnnotationsName = "dx.typeAnnotations";
inline constexpr std::string_view kViewIdStateName = "dx.viewIdState";
inline constexpr std::string_view kPayloadAnnotationsName = "dx.dxrPayloadAnnotations";
inline constexpr std::string_view kSubobjectsName = "dx.subobjects";
inline constexpr std::string_view kEntryPointsName = "dx.entryPoints";
inline constexpr std::string_view kRootSignatureName = "dx.rootSignature";
inline constexpr std::string_view kCountersName = "dx.counters";
inline constexpr std::string_view kTargetTypesName = "dx.targetTypes";

// Operands of a record of dx.entryPoints, for code that does without the view.
inline constexpr size_t kEntryResourcesOperand = 3;
inline constexpr size_t kEntryPropertiesOperand = 4;
// Two of its properties, which the view merges.
inline constexpr uint32_t kWaveSizeTag = 11;
inline constexpr uint32_t kWaveSizeRangeTag = 23;

// An entry of dx.counters, such as "insts".
struct Counter {
  std::string name;
  uint32_t value = 0;
  bool operator==(const Counter&) const = default;
};

// What the view reads past or keeps, and validation refuses: an unknown tag, or an operand too many or too few.
struct Irregularity {
  ir::MdId node;
  bool is_unknown_tag = false;
  std::string cause;
  bool operator==(const Irregularity&) const = default;
  bool is_in_later_payload = false;  // DXC reads only the first payload's qualifiers.
};

struct Metadata {
  // The stage of one of `entry_points`; kLibrary for the first record of a library, which has no function.
  ShaderKind StageOf(const EntryPoint& entry) const { return entry.shader_kind.value_or(shader_model.kind); }
  // The record that holds the module's shader flags and, outside a library, its only shader.
  const EntryPoint& primary() const { return entry_points.front(); }
  EntryPoint& primary() { return entry_points.front(); }
  bool HasFlag(ShaderFlag flag) const { return (primary().shader_flags & MaskOf(flag)) != 0; }
  // Version 0.0 counts as the newest, and a module that states none has 1.0.
  bool ValidatorAtLeast(uint32_t major, uint32_t minor) const {
    const Version version = validator_version.value_or(Version{1, 0});
    return version == Version{0, 0} || version >= Version{major, minor};
  }
  bool operator==(const Metadata&) const = default;

  Version dxil_version{1, 0};
  std::optional<Version> validator_version;
  ShaderModel shader_model;
  ResourceTable resources;
  TypeAnnotations annotations;
  std::vector<PayloadAnnotation> payload_annotations;
  std::vector<uint32_t> view_id_state;   // As stored; view_id.h decodes it.
  std::vector<EntryPoint> entry_points;  // Never empty after ReadMetadata.
  std::string root_signature;            // The bytes of dx.rootSignature.
  std::vector<Counter> counters;
  std::vector<Irregularity> irregularities;  // Never written.
};

// Whether the module claims to be a shader or library: it has dx.shaderModel or dx.entryPoints.
bool HasMetadata(const ir::Module& module);

// Fails if dx.version, dx.shaderModel or dx.entryPoints is missing or any record is malformed; `fault`, if given, then
// also gets the cause and the node.
absl::StatusOr<Metadata> ReadMetadata(const ir::Module& module, ir::Diagnostic* fault = nullptr);

// One operand, as ReadMetadata takes it. A node may be read more than once, and for different records.
struct FieldReading {
  ir::MdId node;
  uint64_t visit = 0;  // Equal for the fields of one reading of a node.
  std::string_view record;
  std::string_view name;
  ir::MdId operand;
};
// Tells of each, up to any fault.
void ExplainMetadata(const ir::Module& module, const std::function<void(const FieldReading&)>& hear);

// Rewrites, in DXC's form, each named metadata whose contents differ from `as_read`, and leaves the others untouched.
// Missing ones are added in DXC's order. With no `as_read` all are written, so a module may start with none.
void WriteMetadata(ir::Module& module, const Metadata& metadata, const Metadata* as_read);
// For a caller that does not have the view as it was read.
inline void WriteMetadata(ir::Module& module, const Metadata& metadata) {
  const absl::StatusOr<Metadata> as_read = ReadMetadata(module);
  WriteMetadata(module, metadata, as_read.ok() ? &*as_read : nullptr);
}

// Moves the dx.* named metadata to the end of the module's list, in the order in which DXC writes them.
void MoveMetadataLast(ir::Module& module);

}  // namespace dxilkit::dxil
