// The comments that end an instruction's line: its source line or variable, its operation, and a handle's resource.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ir/inst_view.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {

// Spells each operation and resource once, since it runs for most lines of a listing.
class InstructionComments {
 public:
  explicit InstructionComments(const ir::Module& module);

  void Append(const ir::InstView& inst, ir::MdId location, std::string& comment);

 private:
  enum class Callee : uint8_t { kOther, kOperation, kDebugIntrinsic };

  void AppendLocation(ir::MdId location, std::string& comment) const;
  void AppendVariable(const ir::InstView& call, std::string& comment);
  void AppendOperation(const ir::InstView& call, std::string& comment);
  void AppendResource(ir::Value properties, std::string& comment);
  ir::MdId SubprogramOf(ir::MdId scope);

  const ir::Module& module_;
  SideTable<ir::GlobalId, Callee> callees_;
  std::string spellings_;
  std::vector<Range> operation_spellings_;  // In the order of dxil::AllOps; empty until used.
  HashMap<ir::Value, Range> resource_spellings_;
  SideTable<ir::MdId, ir::MdId> outermost_scopes_;
};

}  // namespace dxilkit::container
