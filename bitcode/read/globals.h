// Reads the records of the module block itself: its properties, variables, functions and aliases.
#pragma once

#include <cstdint>
#include <vector>

#include "bitcode/read/reader_state.h"

namespace dxilkit::bitcode {

struct Definition {
  ir::GlobalId function;
  size_t ordinal;  // Among all functions.
};

class GlobalReader {
 public:
  explicit GlobalReader(ReaderState& state) : state_(state), stream_(state.stream), module_(state.module) {}

  void ReadRecord();
  // Fills in initializers and the like, once the module's constants are built.
  void ResolveConstants();

  // The functions that have a body, in the order of their blocks.
  const std::vector<Definition>& definitions() const { return definitions_; }

 private:
  struct LateConstant {
    ir::GlobalId global;
    ir::Value ir::Global::*member;
    ValueReference reference;
    Place place;
  };

  void ReadVersion();
  void ReadComdat();
  void ReadVariable();
  void ReadFunction();
  void ReadAlias();
  // Modern records start with it. Those of LLVM 3.7 leave it to the symbol table.
  StringId TakeName();
  void TakeUnnamedAddr(ir::Global& global);
  void TakeLocality(ir::Global& global);
  void Add(ir::Global&& global);
  ir::GlobalId NextGlobal() const { return ir::GlobalId(static_cast<uint32_t>(module_.global_id_count())); }
  // For the global being read.
  void Postpone(ir::Value ir::Global::*member, ValueReference reference);

  void TakeLinkage(ir::Global& global);
  void TakeVisibility(ir::Global& global);
  void TakeDllStorage(ir::Global& global);
  // A field that may be absent or zero, and is else one more than the number of a constant.
  void TakeOptionalConstant(ir::Value ir::Global::*member, ir::TypeId type = {});
  template <typename Enum>
  Enum TakeEnum(Enum last, std::string_view what);
  // The same kind of field, for an entry of `table`.
  template <typename IdType>
  IdType TakeOptionalEntry(const std::vector<IdType>& table, std::string_view what);

  ReaderState& state_;
  StreamReader& stream_;
  ir::Module& module_;
  std::vector<StringId> sections_;
  std::vector<StringId> collectors_;
  std::vector<ir::ComdatId> comdats_;
  SideTable<StringId, ir::ComdatId> comdat_by_name_;
  std::vector<LateConstant> late_constants_;
  std::vector<Definition> definitions_;
};

}  // namespace dxilkit::bitcode
