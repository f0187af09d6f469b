// The records of a work-graph node. Its optional facts are lists of attributes: a kind and a word each.
#include <optional>
#include <vector>

#include "container/build/rdat/entry_records.h"

namespace dxilkit::container::rdat {
namespace {

enum NodeAttribute : uint32_t {
  kId = 1,
  kThreadCounts,
  kShareInputOf,
  kDispatchGrid,
  kMaxRecursionDepth,
  kLocalRootArgumentsTableIndex,
  kMaxDispatchGrid,
};

enum IoAttribute : uint32_t {
  kOutputId = 1,
  kMaxRecords,
  kMaxRecordsSharedWith,
  kRecordSize,
  kRecordDispatchGrid,
  kOutputArraySize,
  kAllowSparseNodes,
  kRecordAlignment,
};

class AttributeList {
 public:
  AttributeList(Section table, Builder& builder) : table_(table), builder_(builder) {}

  void Add(uint32_t kind, uint32_t word) { records_.push_back(builder_.Record(table_, {kind, word})); }
  void AddUnlessZero(uint32_t kind, uint32_t word) {
    if (word != 0) Add(kind, word);
  }
  void AddIndex(uint32_t kind, int32_t index) {
    if (index >= 0) Add(kind, static_cast<uint32_t>(index));
  }
  void AddExtent(uint32_t kind, const std::optional<dxil::Extent>& extent) {
    if (extent && *extent != dxil::Extent{}) Add(kind, builder_.Array(*extent));
  }
  void AddId(uint32_t kind, const dxil::NodeId& id) {
    Add(kind, builder_.Record(Section::kNodeIds, {builder_.String(id.name), id.index}));
  }
  void AddIdIfNamed(uint32_t kind, const std::optional<dxil::NodeId>& id) {
    if (id && !id->name.empty()) AddId(kind, *id);
  }

  uint32_t Finish() { return builder_.Array(records_); }

 private:
  Section table_;
  Builder& builder_;
  std::vector<uint32_t> records_;
};

void AddRecordType(const dxil::NodeRecordType& record, AttributeList& attributes) {
  constexpr uint32_t kComponentCountBits = 2;
  attributes.Add(kRecordSize, record.size);
  const dxil::RecordDispatchGrid grid = record.dispatch_grid.value_or(dxil::RecordDispatchGrid());
  if (grid.component_type != dxil::ComponentType::kInvalid) {
    const uint32_t components = static_cast<uint32_t>(grid.component_type) << kComponentCountBits |
                                grid.component_count % (1U << kComponentCountBits);
    attributes.Add(kRecordDispatchGrid, PackHalves(grid.byte_offset, components));
  }
  attributes.AddUnlessZero(kRecordAlignment, record.alignment);
}

uint32_t AddIo(const dxil::NodeIo& io, Builder& builder) {
  const auto has = [&](dxil::NodeIOFlags flags) { return (io.flags & static_cast<uint32_t>(flags)) != 0; };
  const uint32_t max_records = io.max_records.value_or(0);
  AttributeList attributes(Section::kNodeIoAttributes, builder);
  if (has(dxil::NodeIOFlags::kOutput) && !has(dxil::NodeIOFlags::kRecordGranularityMask)) {
    attributes.AddId(kOutputId, io.output_id.value_or(dxil::NodeId()));
    attributes.Add(kOutputArraySize, io.output_array_size);
    attributes.AddUnlessZero(kMaxRecords, max_records);
    if (max_records == 0 && io.max_records_shared_with) {
      attributes.AddIndex(kMaxRecordsSharedWith, static_cast<int32_t>(*io.max_records_shared_with));
    }
    attributes.AddUnlessZero(kAllowSparseNodes, io.allow_sparse_nodes ? 1 : 0);
  } else if (has(dxil::NodeIOFlags::kInput)) {
    attributes.AddUnlessZero(kMaxRecords, max_records);
  }
  if (io.record && io.record->size != 0) AddRecordType(*io.record, attributes);
  return builder.Record(Section::kNodeIos, {io.flags, attributes.Finish()});
}

uint32_t AddIos(const std::vector<dxil::NodeIo>& ios, Builder& builder) {
  std::vector<uint32_t> records;
  for (const dxil::NodeIo& io : ios) records.push_back(AddIo(io, builder));
  return builder.Array(records);
}

}  // namespace

EntryRecord AddNodeShader(const dxil::EntryPoint& entry, uint32_t groupshared_bytes, Builder& builder) {
  const dxil::NodeState& node = entry.node_state;
  AttributeList attributes(Section::kNodeAttributes, builder);
  attributes.AddIdIfNamed(kId, node.id);
  attributes.AddExtent(kThreadCounts, entry.thread_counts);
  attributes.AddIndex(kLocalRootArgumentsTableIndex, node.local_root_arguments_table_index.value_or(-1));
  attributes.AddIdIfNamed(kShareInputOf, node.share_input_of);
  attributes.AddExtent(kDispatchGrid, node.dispatch_grid);
  attributes.AddUnlessZero(kMaxRecursionDepth, node.max_recursion_depth);
  attributes.AddExtent(kMaxDispatchGrid, node.max_dispatch_grid);
  const uint32_t attribute_list = attributes.Finish();
  const uint32_t inputs = AddIos(node.inputs, builder);
  const uint32_t outputs = AddIos(node.outputs, builder);
  return {builder.Record(Section::kNodeShaders,
                         {static_cast<uint32_t>(node.launch_type), groupshared_bytes, attribute_list, outputs, inputs}),
          node.is_program_entry ? EntryRecord::kProgramEntry : 0U};
}

}  // namespace dxilkit::container::rdat
