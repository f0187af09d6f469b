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
    if (module[function].body.CountInsts() != 0) with_code_.insert(function_count_);
  }
}

void FunctionIndex::Review(const ir::Module& module, ir::GlobalId function, ir::BlockId left) {
  AddNewFunctions(module);
  const ir::Function& body = module[function].body;
  const bool has_code = body.CountInsts() != 0;
  if (has_code) {
    with_code_.insert(places_.Get(function));
  } else if (const auto place = with_code_.find(places_.Get(function)); place != with_code_.end()) {
    with_code_.erase(place);
  }

  filled_blocks_.resize(module.global_id_count());
  // If memory runs out on the way, they go.
  std::unique_ptr<FilledBlocks> blocks = std::move(filled_blocks_[function.index()]);
  // They stay until well past the bound, so that edits around it do not make them over and over.
  if (blocks && body.block_id_count() > 2 * body.CountInsts()) {
    blocks->NoteChange(body, left);
  } else {
    blocks = has_code && IsSparse(body) ? std::make_unique<FilledBlocks>(body) : nullptr;
  }
  dense_function_ = has_code && !blocks ? function : ir::GlobalId();
  filled_blocks_[function.index()] = std::move(blocks);
}

}  // namespace dxilkit::detail
