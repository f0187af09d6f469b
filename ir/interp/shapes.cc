#include "ir/interp/shapes.h"

#include <algorithm>

namespace dxilkit::interp {

Shapes::Shapes(const ir::Module& module)
    : types_(module.types), layout_(module), shapes_(types_.size()), places_(types_.size()) {}

const Shape& Shapes::Of(ir::TypeId type) {
  if (!shapes_[type.index()].type) shapes_[type.index()] = Compute(type);
  return shapes_[type.index()];
}

Shape Shapes::Compute(ir::TypeId type) {
  Shape shape{.type = type};
  if (types_.IsStruct(type)) {
    for (const ir::TypeId field : types_.members(type)) shape.cells = SaturatingAdd(shape.cells, Of(field).cells);
  } else if (types_.IsArray(type)) {
    shape.cells = SaturatingMultiply(Of(types_.element(type)).cells, types_.length(type));
  } else if (types_.IsVector(type)) {
    shape = Of(types_.element(type));
    shape.type = type;
    shape.is_vector = true;
    shape.lanes = static_cast<uint32_t>(types_.length(type));
    shape.cells = SaturatingMultiply(shape.cells, types_.length(type));
  } else if (types_.IsInt(type) || types_.IsFloat(type)) {
    shape.width = types_.width(type);
    shape.is_float = types_.IsFloat(type);
    shape.cells = shape.cells_per_lane = (shape.width + kCellBits - 1) / kCellBits;
  } else if (types_.IsPointer(type)) {
    shape.width = std::clamp(layout_.pointer_bits(), kByteBits, kCellBits);
    shape.cells = 1;
    shape.is_pointer = true;
  }
  if (shape.width == 0) shape.cells_per_lane = 0;
  return shape;
}

absl::Span<const CellPlace> Shapes::PlacesOf(ir::TypeId type) {
  std::vector<CellPlace>& places = places_[type.index()];
  if (places.empty()) AppendPlaces(type, 0, places);
  return places;
}

void Shapes::AppendPlaces(ir::TypeId type, uint64_t bit_offset, std::vector<CellPlace>& places) {
  const Shape& shape = Of(type);
  if (shape.cells == 0) return;
  if (shape.width != 0 && !shape.is_vector) {
    for (uint32_t done = 0; done < shape.width; done += kCellBits) {
      places.push_back({bit_offset + done, std::min(shape.width - done, kCellBits)});
    }
    return;
  }
  const uint64_t packed_bits = uint64_t{shape.lanes} * shape.width;
  const bool is_packed = shape.is_vector && layout_.StoreSize(type) * kByteBits == RoundUp(packed_bits, kByteBits);
  for (uint64_t index = 0; index < types_.MemberCount(type); ++index) {
    const uint64_t offset = is_packed ? index * shape.width : layout_.OffsetOf(type, index) * kByteBits;
    AppendPlaces(types_.MemberAt(type, index), bit_offset + offset, places);
  }
}

uint64_t Shapes::CellOfMember(ir::TypeId aggregate, absl::Span<const uint32_t> indices) {
  uint64_t cell = 0;
  for (const uint32_t index : indices) {
    if (types_.IsArray(aggregate)) {
      cell += index * Of(types_.element(aggregate)).cells;
    } else {
      for (uint32_t field = 0; field < index; ++field) cell += Of(types_.members(aggregate)[field]).cells;
    }
    aggregate = types_.MemberAt(aggregate, index);
  }
  return cell;
}

}  // namespace dxilkit::interp
