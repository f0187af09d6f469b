// Choosing a pointee for each opaque pointer whose definition does not give one: arguments, results, phis, selects
// and casts. Those that meet share one, taken from an attribute, else from their uses, else from what flows in.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/data_layout.h"
#include "ir/inst_view.h"
#include "ir/support/hash_map.h"
#include "ir/support/union_find.h"

namespace dxilkit::passes {

// The types that it gives may themselves hold opaque pointers.
class PointeeInference {
 public:
  explicit PointeeInference(const ir::Module& module);

  // i8 where nothing is known. For an argument, `function` may be a declaration.
  ir::TypeId PointeeOf(ir::GlobalId function, ir::Value pointer);
  ir::TypeId PointeeOfResult(ir::GlobalId function) { return PointeeOfNode(NodeOf(function, {})); }

 private:
  enum class Evidence : uint8_t { kNone, kFlowsIn, kUse, kAttribute };
  struct Node {
    Evidence evidence = Evidence::kNone;
    ir::TypeId pointee;
  };

  // The pointee that a definition fixes; none for a pointer that is free.
  ir::TypeId FixedPointee(ir::GlobalId function, ir::Value pointer) const;
  // With no value, of the function's result.
  uint32_t NodeOf(ir::GlobalId function, ir::Value value);
  ir::TypeId PointeeOfNode(uint32_t node);
  void Suggest(uint32_t node, ir::TypeId pointee, Evidence evidence);
  void Flow(uint32_t into, ir::GlobalId function, ir::Value pointer);
  void AddSignature(ir::GlobalId function);
  void AddInst(ir::GlobalId function, const ir::InstView& inst);
  void AddCall(ir::GlobalId function, const ir::InstView& call);

  const ir::Module& module_;
  ir::DataLayout layout_;
  UnionFind sets_;
  std::vector<Node> nodes_;
  HashMap<std::pair<ir::GlobalId, ir::Value>, uint32_t> node_of_;
};

}  // namespace dxilkit::passes
