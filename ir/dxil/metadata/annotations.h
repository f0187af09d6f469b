// The records of dx.typeAnnotations and dx.dxrPayloadAnnotations: what reflection knows of structs and functions.
// See metadata.h for the conventions.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/dxil/metadata/enums.h"
#include "ir/dxil/metadata/unknown_tags.h"
#include "ir/value.h"

namespace dxilkit::dxil {

enum class MatrixOrientation : uint32_t { kUndefined, kRowMajor, kColumnMajor };

struct MatrixAnnotation {
  uint32_t rows = 0;
  uint32_t columns = 0;
  MatrixOrientation orientation = MatrixOrientation::kUndefined;
  bool operator==(const MatrixAnnotation&) const = default;
};

struct FieldAnnotation {
  std::string name;
  bool precise = false;
  std::optional<MatrixAnnotation> matrix;
  std::optional<uint32_t> offset;  // In bytes, always by the packing rules of constant buffers.
  std::string semantic;
  std::optional<InterpolationMode> interpolation;
  ComponentType component_type = ComponentType::kInvalid;
  bool used = false;              // A constant buffer's variable that the shader reads.
  ir::Value resource_properties;  // A %dx.types.ResourceProperties constant, or none.
  std::vector<FieldAnnotation> bit_fields;
  uint32_t bit_field_width = 0;
  uint32_t vector_size = 0;
  UnknownTags unknown_tags;
  bool operator==(const FieldAnnotation&) const = default;
};

// A type, an integer or neither.
struct TemplateArgument {
  ir::TypeId type;
  std::optional<uint64_t> integer;
  UnknownTags unknown_tags;
  bool operator==(const TemplateArgument&) const = default;
};

struct StructAnnotation {
  ir::TypeId type;
  uint32_t size = 0;
  std::vector<FieldAnnotation> fields;  // At most one for each element of `type`.
  std::vector<TemplateArgument> template_arguments;
  UnknownTags unknown_tags;
  ir::MdId node;
  bool operator==(const StructAnnotation&) const = default;
};

struct ParameterAnnotation {
  uint32_t qualifier = 0;  // 0 in, 1 out, 2 inout, then the kinds of patches, streams and mesh outputs.
  FieldAnnotation field;
  std::vector<uint32_t> semantic_indices;
  bool operator==(const ParameterAnnotation&) const = default;
};

struct FunctionAnnotation {
  ir::GlobalId function;                        // None if the function is gone.
  std::vector<ParameterAnnotation> parameters;  // The result comes first.
  bool operator==(const FunctionAnnotation&) const = default;
};

struct TypeAnnotations {
  std::vector<StructAnnotation> structs;
  std::vector<FunctionAnnotation> functions;
  std::vector<ir::MdId> unknown_lists;
  bool operator==(const TypeAnnotations&) const = default;
};

struct PayloadFieldAnnotation {
  uint32_t access = 0;  // Four bits each for caller, closest hit, miss and any hit: 1 reads, 2 writes.
  UnknownTags unknown_tags;
  bool operator==(const PayloadFieldAnnotation&) const = default;
};

struct PayloadAnnotation {
  ir::TypeId type;
  std::vector<PayloadFieldAnnotation> fields;
  bool operator==(const PayloadAnnotation&) const = default;
};

}  // namespace dxilkit::dxil
