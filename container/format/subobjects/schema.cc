#include "container/format/subobjects/schema.h"

#include "ir/support/limits.h"

namespace dxilkit::container {
namespace {

using Field = SubobjectField;

constexpr NamedValue kStateObjectFlags[] = {
    {"STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS", 0x1},
    {"STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS", 0x2},
    {"STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS", 0x4},
};
constexpr NamedValue kPipelineFlags[] = {
    {"RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES", 0x100},
    {"RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200},
    {"RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS", 0x400},
};
constexpr NamedValue kHitGroupTypes[] = {{"Triangle", 0}, {"ProceduralPrimitive", 1}};

constexpr Field String(std::string_view key, uint8_t operand, std::string Subobject::*string) {
  return {.key = key, .type = Field::kString, .operand = operand, .string = string};
}

// The keys are those of DXC's listing, where it has one.
constexpr Field kStateObjectConfig[] = {
    {"Flags", Field::kWord, 0, &Subobject::flags, {ValueSyntax::kFlags, kStateObjectFlags}},
};
constexpr Field kRootSignature[] = {{"Bytes", Field::kRootSignature, 0}};
constexpr Field kAssociation[] = {String("Subobject", 0, &Subobject::associated), {"Exports", Field::kExports, 1}};
constexpr Field kShaderConfig[] = {
    {"MaxPayloadSizeInBytes", Field::kWord, 0, &Subobject::max_payload_bytes},
    {"MaxAttributeSizeInBytes", Field::kWord, 1, &Subobject::max_attribute_bytes},
};
constexpr Field kPipelineConfig[] = {
    {"MaxTraceRecursionDepth", Field::kWord, 0, &Subobject::max_recursion_depth},
    {"Flags", Field::kWord, 1, &Subobject::flags, {ValueSyntax::kFlags, kPipelineFlags}},
};
constexpr Field kHitGroup[] = {
    {"HitGroupType", Field::kWord, 0, &Subobject::hit_group_type, {ValueSyntax::kInteger, kHitGroupTypes}},
    String("Anyhit", 2, &Subobject::any_hit),
    String("Closesthit", 3, &Subobject::closest_hit),
    String("Intersection", 1, &Subobject::intersection),
};

constexpr SubobjectSchema kSchemas[] = {
    {SubobjectKind::kStateObjectConfig, "StateObjectConfig", kStateObjectConfig},
    {SubobjectKind::kGlobalRootSignature, "GlobalRootSignature", kRootSignature},
    {SubobjectKind::kLocalRootSignature, "LocalRootSignature", kRootSignature},
    {SubobjectKind::kSubobjectToExportsAssociation, "SubobjectToExportsAssociation", kAssociation},
    {SubobjectKind::kRaytracingShaderConfig, "RaytracingShaderConfig", kShaderConfig},
    {SubobjectKind::kRaytracingPipelineConfig, "RaytracingPipelineConfig", {kPipelineConfig, 1}},
    {SubobjectKind::kHitGroup, "HitGroup", kHitGroup},
    {SubobjectKind::kRaytracingPipelineConfig1, "RaytracingPipelineConfig1", kPipelineConfig},
};

}  // namespace

std::span<const SubobjectSchema> SubobjectSchemas() { return kSchemas; }

const SubobjectSchema* FindSchema(SubobjectKind kind) {
  for (const SubobjectSchema& schema : kSchemas) {
    if (schema.kind == kind) return &schema;
  }
  return nullptr;
}

std::string SubobjectBudget::Copy(std::string_view bytes) {
  spent_ += sizeof(std::string) + bytes.size();
  return ok() ? std::string(bytes) : std::string();
}

absl::Status SubobjectBudget::status() const {
  return ok() ? absl::OkStatus() : LimitError("the size of the subobjects", "max_decoded_operands", limit_);
}

}  // namespace dxilkit::container
