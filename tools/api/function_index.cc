#include "tools/api/function_index.h"

#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::detail {

FunctionIndex::FunctionIndex(const ir::Module& module) {
  AddNewFunctions(module);
  for (const ir::MdId record : module.Named(dxil::kEntryPointsName)) {
    const ir::Value function = module.metadata.value(module.metadata.OperandOrNull(record, 0));
    if (function.is_global()) entry_points_.push_back(function.global());
  }
}

void FunctionIndex::AddNewFunctions(const ir::Module& module) {
  for (; function_count_ < module.functions.size(); ++function_count_) {
    const ir::GlobalId function = module.functions[function_count_];
    places_.Set(function, function_count_);
    if (!module[function].body.empty()) definitions_.insert(function_count_);
  }
}

void FunctionIndex::AddDefinition(const ir::Module& module, ir::GlobalId function) {
  AddNewFunctions(module);
  definitions_.insert(places_.Get(function));
}

void FunctionIndex::AddEntryPoint(const ir::Module& module, ir::GlobalId function) {
  AddNewFunctions(module);
  entry_points_.push_back(function);
}

}  // namespace dxilkit::detail
