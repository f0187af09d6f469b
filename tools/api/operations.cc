#include "dxilkit/operations.h"

#include "ir/dxil/metadata/target.h"
#include "ir/dxil/ops/op_types.h"

namespace dxilkit {

std::vector<OperationInfo> ListOperations() {
  std::vector<OperationInfo> list;
  for (const dxil::OpInfo& info : dxil::AllOps()) {
    if (info.Has(dxil::OpTrait::kReserved)) continue;
    const std::vector<std::string> types = dxil::SpellOpTypes(info);
    OperationInfo& row = list.emplace_back();
    row.name = info.name();
    row.opcode = static_cast<uint32_t>(info.op);
    row.function = std::string(dxil::kOpPrefix).append(info.class_name());
    row.result = types[0];
    for (uint32_t argument = 1; argument < info.argument_count; ++argument) {
      row.parameters.push_back({std::string(info.ArgumentName(argument)), types[argument + 1],
                                (info.constant_arguments >> argument & 1) != 0});
    }
    for (size_t index = 0; index < info.overload_count; ++index)
      row.overloads.push_back(dxil::SpellOverloads(info, index));
    row.shader_model = "6." + std::to_string(info.min_minor);
    for (dxil::ShaderKind stage{}; IsKnown(stage); stage = dxil::ShaderKind{static_cast<uint32_t>(stage) + 1}) {
      if (info.AllowedIn(stage)) row.stages.emplace_back(dxil::StageName(stage));
    }
  }
  return list;
}

}  // namespace dxilkit
