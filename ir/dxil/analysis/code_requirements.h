// What the instructions of one function call for, apart from its callees and its signatures. The validator compares
// flags exactly, so this sees what it sees and no more: it takes a phi or select of handles for its first choice.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/ops/ops.h"
#include "ir/inst_view.h"

namespace dxilkit::dxil {

class CodeScanner {
 public:
  // Marks UAVs in `atomic64_uavs`, which has an entry for each.
  CodeScanner(const ir::Module& module, const Metadata& metadata, std::vector<bool>& atomic64_uavs);

  // Appends the defined functions that it calls to `callees`.
  FunctionRequirements Scan(ir::GlobalId function, std::vector<ir::GlobalId>& callees);

 private:
  void Set(ShaderFlag flag, bool when = true) { found_.shader_flags |= when ? MaskOf(flag) : 0; }
  // These give the flags of the instruction's types.
  uint64_t TypeFlagsOf(const ir::Inst& inst) const;
  uint64_t ScanTypes(const ir::Inst& inst);
  void ScanCall(const ir::InstView& call, std::vector<ir::GlobalId>& callees);
  void ScanOpFlags(const ir::InstView& call, const OpInfo& info, uint64_t type_flags);
  void ScanOpTarget(const ir::InstView& call, const OpInfo& info, uint64_t type_flags);
  void ScanBarrierTarget(const ir::InstView& call, Op op);
  void ScanSample(const ir::InstView& call, const OpInfo& info);
  void ScanTypedLoad(const ir::InstView& call);
  void ScanAtomic64(const ir::InstView& call);
  void ScanHandle(const ir::InstView& call);

  ir::Value FirstChoice(ir::Value value);
  // The operation that `value` is the result of, or null.
  const OpInfo* OpBehind(ir::Value value) const;
  ir::InstView View(ir::Value inst) const { return {module_, *function_, inst.inst()}; }
  std::optional<size_t> UavLoadedBy(ir::Value value) const;
  std::optional<size_t> UavBehindAnnotation(ir::Value handle) const;
  // Nothing unless the handle is known to be a UAV's.
  std::optional<ResourceProperties> UavProperties(ir::Value handle);

  const ir::Module& module_;
  const Metadata& metadata_;
  std::vector<bool>& atomic64_uavs_;
  std::vector<uint64_t> flags_of_type_;
  std::vector<ResourceProperties> uav_properties_;
  std::map<ir::Value, size_t> uav_by_symbol_;
  std::map<std::tuple<uint32_t, uint32_t, uint32_t>, size_t> uav_by_binding_;  // Space, first and last register.
  bool has_multisampled_uav_ = false;

  const ir::Global* function_ = nullptr;
  FunctionRequirements found_;
  SideTable<ir::InstId, ir::Value> first_choices_;
};

}  // namespace dxilkit::dxil
