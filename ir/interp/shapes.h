// How the values of each type are cut into cells, and where each cell lies in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/data_layout.h"
#include "ir/interp/cell.h"
#include "ir/module.h"

namespace dxilkit::interp {

struct CellPlace {
  uint64_t bit_offset = 0;
  uint32_t width = 0;
};

class Shapes {
 public:
  explicit Shapes(const ir::Module& module);

  const ir::DataLayout& layout() const { return layout_; }
  const ir::TypePool& types() const { return types_; }
  // The reference stays valid.
  const Shape& Of(ir::TypeId type);
  const Shape& OfFirstField(const Shape& record) { return Of(types_.MemberAt(record.type, 0)); }
  // One for each cell, so only for types whose values the interpreter has room for.
  absl::Span<const CellPlace> PlacesOf(ir::TypeId type);
  // The first cell of a nested member.
  uint64_t CellOfMember(ir::TypeId aggregate, absl::Span<const uint32_t> indices);

 private:
  Shape Compute(ir::TypeId type);
  void AppendPlaces(ir::TypeId type, uint64_t bit_offset, std::vector<CellPlace>& places);

  const ir::TypePool& types_;
  ir::DataLayout layout_;
  std::vector<Shape> shapes_;
  std::vector<std::vector<CellPlace>> places_;
};

}  // namespace dxilkit::interp
