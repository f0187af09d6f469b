#include "ir/text/fixed_numbering.h"

namespace dxilkit::text {

FixedNumbering::FixedNumbering(const ir::Module& module)
    : shared_(module, /*lists_named_structs=*/false), locals_(module.global_id_count()) {
  for (const ir::GlobalId function : module.functions) {
    uint32_t count = 0;
    locals_[function.index()].Fill(module, module[function], kNoNumber,
                                   [&](uint32_t& number, ir::Value /*local*/, bool is_numbered) {
                                     if (is_numbered) number = count++;
                                   });
  }
}

}  // namespace dxilkit::text
