// The numbers of numbering.h, kept up to date while code is edited. The first question walks the module. After that a
// question takes time logarithmic in the module, and so does an edit for each thing whose first use it moves.
//
// It follows what an Editor can do: append variables and functions; add, split and fill blocks; change and erase
// instructions. Nothing may be moved, and the named metadata, the aliases and the unnamed structs stay as they are.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "ir/module.h"

namespace dxilkit::text {

class LiveNumbering {
 public:
  // `flush` writes pending replacements into one instruction's operands.
  using Flush = std::function<void(ir::GlobalId function, ir::InstId inst)>;
  LiveNumbering(const ir::Module& module, Flush flush);
  ~LiveNumbering();

  // The function is about to get new code, or this instruction of it to change. New globals need no note.
  void NoteChange(ir::GlobalId function, ir::InstId inst);

  // kNoNumber for what has a name, or is not in the listing.
  uint32_t Of(ir::GlobalId function, ir::Value local_or_block);
  uint32_t Of(ir::TypeId type);
  uint32_t Of(ir::GlobalId global);
  uint32_t Of(ir::AttrSetId group);
  uint32_t Of(ir::MdId node);

 private:
  class Index;
  Index& Updated();

  const ir::Module& module_;
  Flush flush_;
  std::unique_ptr<Index> index_;
};

}  // namespace dxilkit::text
