// Adding a resource to a module, and making handles to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/edit/taken_registers.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/transform/builder.h"

namespace dxilkit::dxil {

// A variable of a constant buffer, or a member of a structured buffer's element.
struct BufferField {
  std::string name;
  ComponentType type = ComponentType::kF32;
  uint32_t columns = 1;       // 1 to 4.
  uint32_t rows = 0;          // 1 to 4 make it a matrix.
  bool is_row_major = false;  // Matrices.
  uint32_t array_length = 0;
  std::optional<uint32_t> offset;  // Constant buffers; by default the next place that HLSL's packing allows.
  // With fields it is a struct, and its type and shape say nothing.
  std::string struct_name;
  std::vector<BufferField> fields;
};

struct NewResource {
  // `id` is assigned, and so is `symbol` unless it is set. Outside a library, a `lower_bound` of kUnallocated takes the
  // first free registers. A typed resource defaults to float; a size or stride that is not set comes from the type.
  Resource resource;
  uint32_t component_count = 4;  // Typed resources, and structured buffers that set `resource.element_type` instead.
  // The contents of a constant or structured buffer: fields, which reflection then shows, or else a type. With neither,
  // an array of words that fills the size or stride.
  std::vector<BufferField> fields;
  ir::TypeId contents;
  // In place of all that: the whole type, such as %"class.Texture2D<float>". The record then states its size or stride.
  ir::TypeId type;
};

// Sets the class, the kind and what else a name such as "RWTexture2D" or "SamplerComparisonState" says.
absl::Status SetHlslType(std::string_view type, Resource& resource);

// Nothing else may change the view's resources under it.
class ResourceAdder {
 public:
  ResourceAdder(ir::Module& module, Metadata& metadata);

  // Adds the record to the view, and its types to the module; WriteMetadata is the caller's to do. Returns the record.
  // Fails if its registers are taken or it does not describe a resource.
  absl::StatusOr<Resource> Add(const NewResource& description);

 private:
  void Note(const Resource& resource);

  ir::Module& module_;
  Metadata& metadata_;
  std::array<uint32_t, std::size(kResourceClasses)> next_ids_{};
  std::map<std::pair<ResourceClass, uint32_t>, TakenRegisters> spaces_;
};

inline absl::StatusOr<Resource> AddResource(ir::Module& module, Metadata& metadata, const NewResource& description) {
  return ResourceAdder(module, metadata).Add(description);
}

// A handle that is ready for use, in the style of the shader model: createHandle, createHandleFromBinding or
// createHandleForLib, with annotateHandle from 6.6. `element` is an i32 that counts from the start of the range; none
// means the first.
absl::StatusOr<ir::Value> EmitHandle(ir::Builder& builder, OpEmitter& ops, const ShaderModel& model,
                                     const Resource& resource, ir::Value element, bool is_non_uniform);
inline absl::StatusOr<ir::Value> EmitHandle(ir::Builder& builder, const ShaderModel& model, const Resource& resource,
                                            ir::Value element = {}, bool is_non_uniform = false) {
  OpEmitter ops;
  return EmitHandle(builder, ops, model, resource, element, is_non_uniform);
}

// An annotated handle to what the description says is at `index`, an i32, in a descriptor heap.
absl::StatusOr<ir::Value> EmitHeapHandle(ir::Builder& builder, const Metadata& metadata, const NewResource& description,
                                         ir::Value index, bool is_non_uniform);

}  // namespace dxilkit::dxil
