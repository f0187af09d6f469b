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
  std::optional<uint64_t> offset;
};

// cbufferLoad names a byte. cbufferLoadLegacy gives a row, of which extractvalue takes a part.
std::optional<Read> ReadAt(const ir::Module& module, ir::GlobalId function, const ir::InstView& inst) {
  const bool extracts = inst.opcode() == ir::Opcode::kExtractValue && inst.operand(0).is_inst();
  if (!extracts && inst.opcode() != ir::Opcode::kCall) return std::nullopt;
  const ir::InstView load = extracts ? ir::InstView(module, module[function], inst.operand(0).inst()) : inst;
  if (!dxil::IsOp(load, extracts ? dxil::Op::kCBufferLoadLegacy : dxil::Op::kCBufferLoad)) return std::nullopt;
  const dxil::CBufferLoadCall call{load};
  const std::optional<uint64_t> place = call.place();
  if (!place) return Read{call.handle()};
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

std::vector<CBufferReads> FindCBufferReads(const dxil::ShaderModule& shader) {
  const ir::Module& program = shader.module();
  const dxil::ResourceTable& resources = shader.metadata()->resources;
  const std::vector<dxil::Resource>& cbuffers = resources.Of(dxil::ResourceClass::kCBuffer);
  std::vector<CBufferReads> reads(cbuffers.size());
  if (cbuffers.empty()) return reads;
  const std::vector<ir::GlobalId> functions = program.Definitions();
  bool is_buffer_unknown = functions.empty();
  dxil::HandleResolver handles(program, resources);
  for (const ir::GlobalId function : functions) {
    ir::ForEachInst(program, function, [&](const ir::InstView& inst) {
      const std::optional<Read> read = ReadAt(program, function, inst);
      if (!read) return;
      const dxil::HandleInfo handle = handles.Resolve(function, read->handle);
      const bool is_known = handle.resource && handle.resource->resource_class == dxil::ResourceClass::kCBuffer;
      is_buffer_unknown |= handle.is_ambiguous || (!is_known && !handle.is_from_heap);
      if (!is_known) return;
      CBufferReads& own = reads[static_cast<size_t>(handle.resource - cbuffers.data())];
      own.may_read_anything |= !read->offset;
      if (read->offset) own.offsets.push_back(*read->offset);
    });
  }
  for (CBufferReads& own : reads) {
    own.may_read_anything |= is_buffer_unknown;
    std::sort(own.offsets.begin(), own.offsets.end());
  }
  return reads;
}

void MarkUsedVariables(const dxil::ShaderModule& shader, const ir::Module& reflection, dxil::Metadata& metadata) {
  const std::vector<dxil::Resource>& reflected = metadata.resources.Of(dxil::ResourceClass::kCBuffer);
  const std::vector<CBufferReads> reads = FindCBufferReads(shader);
  HashMap<ir::TypeId, std::vector<uint64_t>> offsets_by_type;
  for (size_t index = 0; index < reads.size(); ++index) {
    std::vector<uint64_t>& offsets = offsets_by_type[dxil::HlslTypeOf(reflection, reflected[index])];
    offsets.insert(offsets.end(), reads[index].offsets.begin(), reads[index].offsets.end());
  }
  for (dxil::StructAnnotation& annotation : metadata.annotations.structs) {
    if (auto offsets = offsets_by_type.Take(annotation.type)) Mark(*offsets, annotation);
  }
}

}  // namespace dxilkit::container
