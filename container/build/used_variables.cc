#include "container/build/used_variables.h"

#include <algorithm>
#include <optional>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::container {
namespace {

struct Read {
  ir::Value handle;
  uint64_t offset = 0;
};

// cbufferLoad names a byte. cbufferLoadLegacy gives a row, of which extractvalue takes a part.
std::optional<Read> ReadAt(const ir::Module& module, ir::GlobalId function, const ir::InstView& inst) {
  const bool extracts = inst.opcode() == ir::Opcode::kExtractValue && inst.operand(0).is_inst();
  if (!extracts && inst.opcode() != ir::Opcode::kCall) return std::nullopt;
  const ir::InstView load = extracts ? ir::InstView(module, module[function], inst.operand(0).inst()) : inst;
  if (!dxil::IsOp(load, extracts ? dxil::Op::kCBufferLoadLegacy : dxil::Op::kCBufferLoad)) return std::nullopt;
  const dxil::CBufferLoadCall call{load};
  const std::optional<uint64_t> place = call.place();
  if (!place) return std::nullopt;
  if (!extracts) return Read{call.handle(), *place};
  const uint64_t within = uint64_t{inst.indices()[0]} * dxil::kCBufferRowBytes / module.types.MemberCount(load.type());
  return Read{call.handle(), *place * dxil::kCBufferRowBytes + within};
}

// Each offset counts for the variable that starts last at or before it.
void Mark(const std::vector<uint64_t>& offsets, dxil::StructAnnotation& annotation) {
  std::vector<dxil::FieldAnnotation*> fields;
  for (dxil::FieldAnnotation& field : annotation.fields) {
    if (field.offset && !field.resource_properties) fields.push_back(&field);
  }
  StableSort(fields.begin(), fields.end(), [](auto* left, auto* right) { return left->offset < right->offset; });
  for (const uint64_t offset : offsets) {
    const auto after =
        std::partition_point(fields.begin(), fields.end(), [&](auto* field) { return *field->offset <= offset; });
    if (after != fields.begin() && offset < annotation.size) (*(after - 1))->used = true;
  }
}

}  // namespace

void MarkUsedVariables(const dxil::ShaderModule& shader, const ir::Module& reflection, dxil::Metadata& metadata) {
  if (metadata.resources.Of(dxil::ResourceClass::kCBuffer).empty()) return;
  const ir::Module& program = shader.module();
  const dxil::Metadata* own = shader.metadata();
  const std::vector<dxil::Resource>& cbuffers = own->resources.Of(dxil::ResourceClass::kCBuffer);
  const std::vector<dxil::Resource>& reflected = metadata.resources.Of(dxil::ResourceClass::kCBuffer);

  dxil::HandleResolver handles(program, own->resources);
  HashMap<ir::TypeId, std::vector<uint64_t>> offsets_by_type;
  for (const ir::GlobalId function : program.Definitions()) {
    ir::ForEachInst(program, function, [&](const ir::InstView& inst) {
      const std::optional<Read> read = ReadAt(program, function, inst);
      const dxil::Resource* resource = read ? handles.Resolve(function, read->handle).resource : nullptr;
      if (resource == nullptr || resource->resource_class != dxil::ResourceClass::kCBuffer) return;
      const ir::TypeId type = dxil::HlslTypeOf(reflection, reflected[static_cast<size_t>(resource - cbuffers.data())]);
      offsets_by_type[type].push_back(read->offset);
    });
  }
  for (dxil::StructAnnotation& annotation : metadata.annotations.structs) {
    if (auto offsets = offsets_by_type.Take(annotation.type)) Mark(*offsets, annotation);
  }
}

}  // namespace dxilkit::container
