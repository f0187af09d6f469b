// What a run needs to know of a shader before it starts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/ops.h"
#include "ir/support/hash_map.h"

namespace dxilkit::interp {

using InstPlace = std::pair<ir::GlobalId, ir::InstId>;

struct Entry {
  // A library's compute shader is preferred to its others.
  static absl::StatusOr<Entry> Find(const ir::Module& module, std::string_view name, bool must_be_compute = false);

  const ir::Module* module = nullptr;
  dxil::EntryPoint point;
  dxil::ResourceTable resources;
  std::string root_signature;  // The bytes that the module holds, if any.
  dxil::ShaderKind stage{};
  bool native_16bit = false;
  bool preserves_denormals = false;
  bool flushes_denormals = false;
  bool waves_include_helpers = false;
  // In a group: each four lanes are two by two threads, not four in a row.
  bool has_square_quads = false;
  // It has atomics or coherent resources, so one group may wait for another.
  bool has_talking_groups = false;
  bool writes_heap = false;
  HashSet<dxil::Op> ops;  // That the module calls.
  // The calls of annotateHandle whose typed resource from the heap holds 64-bit numbers.
  HashSet<InstPlace> wide_handles;
};

// `asked` may be 0.
absl::StatusOr<uint32_t> ChooseWaveSize(const dxil::EntryPoint& entry, uint32_t asked);

// A typed resource keeps each 64-bit number in two components of its format, and so do these.
dxil::ResourceProperties StoredPropertiesOf(const ir::Module& module, const dxil::Resource& resource);

}  // namespace dxilkit::interp
