// Taking a load or store of a vector, array or struct apart into accesses of its members.
#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "ir/transform/builder.h"
#include "passes/memory/storage_rules.h"

namespace dxilkit::passes {

// A number, pointer or handle, or something larger that stays whole, at a distance from the start of the access. A
// vector whose lanes share bytes is one piece of integer type.
struct Piece {
  ir::TypeId type;
  uint64_t offset = 0;
};

class Pieces {
 public:
  // Asked of vectors, arrays and structs, from the outside in.
  using StaysWhole = absl::FunctionRef<bool(Piece)>;

  explicit Pieces(const StorageRules& rules) : rules_(rules), types_(rules.module().types) {}

  // The members at all levels. It bounds the work of the three below, so hold it against the budget first.
  uint64_t Count(ir::TypeId type) const;

  void ForEach(Piece whole, StaysWhole stays_whole, absl::FunctionRef<void(Piece)> visit) const;
  // Puts a value together from what `load` gives.
  ir::Value Load(ir::Builder& builder, Piece whole, StaysWhole stays_whole,
                 absl::FunctionRef<ir::Value(Piece)> load) const;
  // Pieces that are undef are left out.
  void Store(ir::Builder& builder, Piece whole, ir::Value value, StaysWhole stays_whole,
             absl::FunctionRef<void(Piece, ir::Value)> store) const;

 private:
  bool Splits(Piece piece, StaysWhole stays_whole) const;
  Piece MemberOf(Piece piece, uint64_t index) const;
  Piece AsStored(Piece piece) const;

  const StorageRules& rules_;
  ir::TypePool& types_;
  mutable SideTable<ir::TypeId, uint64_t> counts_;
};

inline bool NeverWhole(Piece /*piece*/) { return false; }

}  // namespace dxilkit::passes
