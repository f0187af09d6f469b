// Making debug locations, with the files, functions and compile unit that they need, in LLVM 3.7's form.
#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "ir/analysis/source_places.h"
#include "ir/support/hash_map.h"

namespace dxilkit::ir {

class LineTable {
 public:
  // It joins the module's first compile unit, if there is one.
  explicit LineTable(Module& module);

  // `places` are as SourcePlacesOf gives them. The last lies in `function`, and names it if it has no debug info yet.
  MdId Location(GlobalId function, absl::Span<const SourcePlace> places);
  // Lists the new functions in the compile unit.
  void Finish();

 private:
  template <typename T>
  using Fields = std::initializer_list<std::pair<std::string_view, T>>;

  MdId Make(MdKind kind, Fields<MdId> operands, Fields<uint64_t> integers = {});
  MdId File(std::string_view name);
  MdId Subprogram(GlobalId function, const SourcePlace& place);
  void AddUnit();

  Module& module_;
  std::vector<MdId> subprograms_;
  // Those that were inlined have a name and a file, and the others a function.
  HashMap<std::pair<MdId, MdId>, MdId> known_;
  std::pair<MdId, MdId> last_file_;  // Its name, and the node.
};

}  // namespace dxilkit::ir
