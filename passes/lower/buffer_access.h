// One load or store through a pointer into a resource, as DXIL operations. Whatever the type of the access, the buffer
// is read and written in the units that its kind and the shader model have.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "ir/dxil/metadata/resource.h"
#include "passes/lower/buffer_layout.h"
#include "passes/lower/op_builder.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/pieces.h"

namespace dxilkit::passes {

struct BufferPlace {
  const dxil::Resource* resource = nullptr;
  ir::TypeId element;  // What the handle's type says that it holds.
  ir::Value handle;
  ir::Value index;  // None for a constant buffer.
  Offset offset;
  // Null if the offsets are Direct3D's already.
  const BufferLayout* layout = nullptr;
  std::optional<uint64_t> member;  // See BufferLayout::Find.
};

class BufferAccess {
 public:
  BufferAccess(OpBuilder& ops, const ir::DataLayout& layout, const Pieces& pieces, BufferPlace place);

  ir::Value Load(ir::TypeId type);
  void Store(ir::Value value);
  // After Load: whether all that it read is backed by memory.
  ir::Value WasFullyMapped();

 private:
  dxil::ResourceKind kind() const { return place_.resource->kind; }
  bool IsPadding(ir::TypeId scalar, const Offset& offset) const;
  bool ExpectNumber(ir::TypeId type);
  // The type in which a scalar at this offset travels.
  ir::TypeId UnitFor(ir::TypeId scalar, const Offset& offset) const;
  ir::Value LoadScalar(ir::TypeId type, const Offset& offset);
  void StoreScalar(ir::Value value, const Offset& offset);
  // The unit that holds a narrower scalar, and the number of bits below that.
  std::pair<Offset, ir::Value> Enclosing(ir::TypeId unit, const Offset& offset);

  // Where Direct3D has that byte. Nothing for padding that it lacks.
  std::optional<Offset> Moved(const Offset& offset);
  ir::Value LoadUnit(ir::TypeId unit, const Offset& stated);
  void StoreUnit(ir::Value value, const Offset& stated);
  ir::Value LoadFromRow(ir::TypeId unit, const Offset& offset);
  // The two coordinates of a raw or structured buffer.
  std::array<ir::Value, 2> Coordinates(const Offset& offset);
  ir::Value Choose(ir::Value index, absl::Span<const ir::Value> choices);

  // A typed buffer's element is read and written whole.
  ir::TypeId ComponentType() const;
  void LoadComponents();
  void StoreComponents();

  OpBuilder& ops_;
  ir::Builder& builder_;
  const ir::TypePool& types_;
  const ir::DataLayout& layout_;
  const Pieces& pieces_;
  IndexBuilder indices_;
  BufferPlace place_;
  ir::Values components_;
  ir::Values loads_;
};

}  // namespace dxilkit::passes
