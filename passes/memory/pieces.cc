#include "passes/memory/pieces.h"

#include "ir/support/bits.h"
#include "ir/transform/folding_builder.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

uint64_t Pieces::Count(TypeId type) const {
  if (types_.IsArray(type) || types_.IsVector(type)) {
    return SaturatingAdd(1, SaturatingMultiply(types_.length(type), Count(types_.element(type))));
  }
  if (!types_.IsStruct(type)) return 1;
  if (counts_.Get(type) == 0) {
    uint64_t count = 1;
    for (const TypeId field : types_.members(type)) count = SaturatingAdd(count, Count(field));
    counts_.Set(type, count);
  }
  return counts_.Get(type);
}

bool Pieces::Splits(Piece piece, StaysWhole stays_whole) const {
  if (types_.IsVector(piece.type)) return rules_.HasAddressableLanes(piece.type) && !stays_whole(piece);
  return types_.IsAggregate(piece.type) && !rules_.IsHandle(piece.type) && !stays_whole(piece);
}

Piece Pieces::MemberOf(Piece piece, uint64_t index) const {
  return {types_.MemberAt(piece.type, index), piece.offset + rules_.layout().OffsetOf(piece.type, index)};
}

Piece Pieces::AsStored(Piece piece) const {
  if (!types_.IsVector(piece.type) || rules_.HasAddressableLanes(piece.type)) return piece;
  return {types_.Int(static_cast<uint32_t>(types_.BitsOf(piece.type))), piece.offset};
}

void Pieces::ForEach(Piece whole, StaysWhole stays_whole, absl::FunctionRef<void(Piece)> visit) const {
  if (!Splits(whole, stays_whole)) return visit(AsStored(whole));
  for (uint64_t index = 0; index < types_.MemberCount(whole.type); ++index) {
    ForEach(MemberOf(whole, index), stays_whole, visit);
  }
}

Value Pieces::Load(ir::Builder& builder, Piece whole, StaysWhole stays_whole,
                   absl::FunctionRef<Value(Piece)> load) const {
  if (!Splits(whole, stays_whole)) return builder.Cast(ir::Opcode::kBitCast, load(AsStored(whole)), whole.type);
  Value result = builder.module().Undef(whole.type);
  for (uint32_t index = 0; index < types_.MemberCount(whole.type); ++index) {
    result = builder.WithMember(result, Load(builder, MemberOf(whole, index), stays_whole, load), index);
  }
  return result;
}

void Pieces::Store(ir::Builder& builder, Piece whole, Value value, StaysWhole stays_whole,
                   absl::FunctionRef<void(Piece, Value)> store) const {
  if (builder.module().IsUndefOrPoison(value)) return;
  if (!Splits(whole, stays_whole)) {
    const Piece stored = AsStored(whole);
    return store(stored, stored.type == whole.type
                             ? value
                             : ir::FoldingBuilder::Shallow(builder).Reinterpret(value, stored.type));
  }
  for (uint32_t index = 0; index < types_.MemberCount(whole.type); ++index) {
    Store(builder, MemberOf(whole, index), builder.MemberOf(value, index), stays_whole, store);
  }
}

}  // namespace dxilkit::passes
