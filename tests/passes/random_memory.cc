// The statements of a random program that use memory. Every object is initialized before it is read, and one with
// padding is accessed only as its own members.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "tests/passes/random_generator.h"

namespace dxilkit::testing {
namespace {

using ir::kI32;
using ir::kI64;
using ir::kI8;

constexpr uint32_t kGroupShared = 3;

uint64_t AlignAfter(uint64_t align, uint64_t step) { return uint64_t{1} << std::countr_zero(align | step); }

}  // namespace

std::string Generator::Pointer(const Region& region) { return region.address_space == 0 ? "ptr" : "ptr addrspace(3)"; }

void Generator::AddObject(const Object& object) {
  scope_.objects.push_back(object);
  if (IsDense(object.type)) scope_.regions.push_back(object.region);
}

void Generator::AddGlobal() {
  const TypeId type = OneIn(3) ? AnyType() : DenseType(2);
  const Region region{Fresh("@g"), OneIn(4) ? kGroupShared : 0, layout_.AllocSize(type), layout_.AlignOf(type)};
  Object object{region, type};
  object.region.is_writable = region.address_space != 0 || !OneIn(3);
  const char* kind = region.address_space != 0   ? "addrspace(3) global"
                     : object.region.is_writable ? "global"
                                                 : "constant";
  const std::string linkage = PickWord({"internal", "private"});
  globals_ += fmt::format("{} = {} {} {} {}, align {}\n", region.name, linkage, kind, Spell(type),
                          region.address_space != 0 ? "undef" : Constant(type), region.align);
  global_objects_.push_back(object);
}

void Generator::AddLocal() {
  const TypeId type = OneIn(3) ? AnyType() : DenseType(static_cast<int>(Below(3)));
  const Object object{{Fresh("%m"), 0, layout_.AllocSize(type), layout_.AlignOf(type)}, type};
  allocas_ += fmt::format("  {} = alloca {}, align {}\n", object.region.name, Spell(type), object.region.align);
  if (OneIn(4)) {
    Declare("void @llvm.lifetime.start.p0(ptr)");
    Line({"call void @llvm.lifetime.start.p0(ptr ", object.region.name, ")"});
  }
  Initialize(object);
  AddObject(object);
}

void Generator::Initialize(const Object& object) {
  const Region& region = object.region;
  const Value size = Number(Pick({kI32, kI64}), static_cast<int64_t>(region.size));
  if (IsDense(object.type) && OneIn(2)) return Fill(region, Get(kI8), size);
  if (OneIn(2)) {
    const Region source{Fresh("@initial")};
    globals_ += fmt::format("{} = private constant {} {}\n", source.name, Spell(object.type), Constant(object.type));
    return Copy("memcpy", region, source, size);
  }
  const Value value = region.size > 16 ? Value{Constant(object.type), object.type} : Get(object.type);
  Line({"store ", Typed(value), ", ", Pointer(region), " ", region.name, ", align ", std::to_string(region.align)});
}

void Generator::ObserveObject(const Object& object) {
  for (uint32_t count = types_.IsAggregate(object.type) ? 3 : 1; count > 0; --count) {
    const Object part = object.region.size <= 16 ? object : Member(object, false);
    Observe(Define(part.type, {"load ", Spell(part.type), ", ", Pointer(part.region), " ", part.region.name, ", align ",
                               std::to_string(part.region.align)}));
    if (part.type == object.type) return;
  }
}

Generator::Region Generator::FindRegion(uint64_t size, bool is_written, const Region* like) {
  Region found;
  for (const Region& region : scope_.regions) {
    const bool fits = region.size >= size && (region.is_writable || !is_written) &&
                      (like == nullptr || like->address_space == region.address_space);
    if (fits && (found.size == 0 || OneIn(2))) found = region;
  }
  return found;
}

// Somewhere that leaves room for `size` bytes.
Generator::Region Generator::Inside(const Region& region, uint64_t size) {
  const uint64_t scale = Pick<uint64_t>({1, std::bit_floor(size), std::bit_floor(size), 4});
  const uint64_t places = (region.size - size) / scale + 1;
  if (places == 1 || OneIn(6)) return region;
  Region inside = region;
  const std::string head = "getelementptr " + PickWord({"", "inbounds ", "inbounds nuw "});
  const std::string base = Pointer(region) + " " + region.name + ", ";
  if (OneIn(2)) {
    const uint64_t offset = Below(places) * scale;
    const std::string operands = "i8, " + base + PickWord({"i32 ", "i64 "}) + std::to_string(offset);
    inside.name = region.name[0] != '%' && OneIn(2) ? head + "(" + operands + ")" : Define({}, {head, operands}).name;
    inside.size -= offset;
    inside.align = AlignAfter(region.align, offset);
    return inside;
  }
  const Value index = Bounded(Pick({kI32, kI64}), places);
  if (OneIn(2)) {
    inside.name = Define({}, {head, fmt::format("[{} x i8], ", scale), base, Typed(index)}).name;
  } else {
    inside.name =
        Define({}, {head, "i8, ", base, Typed(Binary("mul", index, Number(index.type, static_cast<int64_t>(scale))))})
            .name;
  }
  inside.size -= (places - 1) * scale;
  inside.align = AlignAfter(region.align, scale);
  return inside;
}

// By a typed GEP; or, as an optimizer leaves it, by a byte offset or none.
Generator::Object Generator::Member(const Object& object, bool to_scalar) {
  Object member = object;
  std::string indices;
  uint64_t offset = 0;
  bool is_constant = true;
  while (types_.IsAggregate(member.type) && (to_scalar || indices.empty() || !OneIn(4))) {
    uint64_t index = Below(types_.MemberCount(member.type));
    if (types_.IsArray(member.type) && OneIn(2)) {
      indices += ", " + Typed(Bounded(Pick({kI32, kI64}), types_.length(member.type)));
      is_constant = false;
      index = 1;
    } else {
      indices += ", i32 " + std::to_string(index);
    }
    offset += layout_.OffsetOf(member.type, index);
    member.region.align = AlignAfter(member.region.align, layout_.OffsetOf(member.type, index));
    member.type = types_.IsArray(member.type) ? types_.element(member.type) : types_.MemberAt(member.type, index);
  }
  const std::string base = Pointer(object.region) + " " + object.region.name;
  if (!is_constant || (!indices.empty() && OneIn(2))) {
    member.region.name =
        Define({}, {"getelementptr inbounds ", Spell(object.type), ", ", base, ", i32 0", indices}).name;
  } else if (offset != 0) {
    member.region.name = Define({}, {"getelementptr inbounds i8, ", base, ", i32 ", std::to_string(offset)}).name;
  }
  return member;
}

void Generator::Access(const Region& place, TypeId type) {
  const std::string pointer = Pointer(place) + " " + place.name;
  const std::string align = ", align " + std::to_string(place.align);
  if (place.address_space == kGroupShared && type == kI32 && place.align >= 4 && OneIn(2)) {
    return Keep(Define(kI32, {"atomicrmw ", PickWord({"add ", "xor ", "umax ", "min ", "xchg "}), pointer, ", ",
                              Typed(Get(kI32)), " seq_cst"}));
  }
  if (place.is_writable && OneIn(2)) return Line({"store ", Typed(Get(type)), ", ", pointer, align});
  Keep(Define(type, {"load ", Spell(type), ", ", pointer, align}));
}

void Generator::RawAccess() {
  const TypeId type = OneIn(6) ? types_.Int(Pick({24, 40, 128})) : DenseType(OneIn(8) ? 1 : 0);
  const Region region = FindRegion(layout_.StoreSize(type), false);
  if (region.size == 0) return AddLocal();
  Access(Inside(region, layout_.StoreSize(type)), type);
}

void Generator::Fill(const Region& target, const Value& byte, const Value& length) {
  const std::string head = fmt::format("void @llvm.memset.p{}{}(", target.address_space, Suffix(length.type));
  Declare(head + Pointer(target) + ", i8, " + Spell(length.type) + ", i1)");
  Line({"call ", head, Pointer(target), " ", target.name, ", ", Typed(byte), ", ", Typed(length), ", i1 false)"});
}

void Generator::Copy(const char* name, const Region& target, const Region& source, const Value& length) {
  const std::string head =
      fmt::format("void @llvm.{}.p{}.p{}{}(", name, target.address_space, source.address_space, Suffix(length.type));
  Declare(head + Pointer(target) + ", " + Pointer(source) + ", " + Spell(length.type) + ", i1)");
  Line({"call ", head, Pointer(target), " ", target.name, ", ", Pointer(source), " ", source.name, ", ", Typed(length),
        ", i1 false)"});
}

void Generator::CopyOrFill() {
  const Region whole = FindRegion(1, true);
  if (whole.size == 0) return AddLocal();
  const uint64_t size = 1 + Below(whole.size);
  const Region target = Inside(whole, size);
  const TypeId type = Pick({kI32, kI64});
  const Value length = OneIn(3) ? Bounded(type, size + 1) : Number(type, static_cast<int64_t>(size));
  if (OneIn(3)) return Fill(target, Get(kI8), length);
  const Region source = FindRegion(size, false);
  // Only what is constant surely does not overlap.
  const bool is_apart = !source.is_writable && source.name[0] == '@';
  Copy(is_apart ? "memcpy" : "memmove", target, Inside(source, size), length);
}

// Loads and stores of any small size, in any order, at known distances from one pointer.
void Generator::NeighbouringAccesses() {
  const Region whole = FindRegion(4, false);
  if (whole.size == 0) return AddLocal();
  const uint64_t size = 4 + Below(std::min<uint64_t>(whole.size - 3, 12));
  const Region base = Inside(whole, size);
  for (uint64_t count = 2 + Below(7), offset = Below(3); count > 0; --count) {
    const TypeId type = Pick({kI8, kI8, kI8, ir::kI16, kI32});
    if (OneIn(5) || offset + layout_.StoreSize(type) > size) offset = Below(size - layout_.StoreSize(type) + 1);
    Region place = base;
    place.name =
        Define({}, {"getelementptr i8, ", Pointer(base), " ", base.name, ", i32 ", std::to_string(offset)}).name;
    place.align = AlignAfter(base.align, offset);
    Access(place, type);
    offset += layout_.StoreSize(type);
  }
}

void Generator::NarrowVectorCopy() {
  const TypeId lane = Pick({kI8, kI8, ir::kI16});
  const TypeId type = types_.Vector(lane, Pick({4, 8, 16}) / layout_.StoreSize(lane));
  const uint64_t size = layout_.StoreSize(type);
  const Region whole = FindRegion(size, true);
  if (whole.size == 0) return AddLocal();
  const auto spell = [&](const Region& place) {
    return fmt::format("{} {}, align {}", Pointer(place), place.name, place.align);
  };
  const auto load = [&] {
    return Define(type, {"load ", Spell(type), ", ", spell(Inside(FindRegion(size, false), size))});
  };
  Value value = load();
  if (OneIn(3)) Keep(value);
  for (uint32_t count = Below(3); count > 0; --count) {
    const Value other = OneIn(3) ? Value{Constant(type), type} : load();
    value = Binary(PickWord({"and", "or", "xor", "xor", "add"}), value, other);
  }
  Line({"store ", Typed(value), ", ", spell(Inside(whole, size))});
}

void Generator::MaskedAccess() {
  const TypeId lane = Pick({kI8, ir::kI16, kI32, ir::kFloat});
  const TypeId type = types_.Vector(lane, 1 + Below(4));
  const bool is_store = OneIn(2);
  const Region whole = FindRegion(layout_.StoreSize(type), is_store);
  if (whole.size == 0) return AddLocal();
  const Region place = Inside(whole, layout_.StoreSize(type));
  const uint32_t form = Below(3);
  std::string pointer_type = Pointer(place);
  std::string pointer = place.name;
  if (form == 1) {
    const Value indices = Bounded(WithWidth(type, 32), types_.length(type));
    pointer = Define({}, {"getelementptr ", Spell(lane), ", ", pointer_type, " ", pointer, ", ", Typed(indices)}).name;
    pointer_type = fmt::format("<{} x {}>", types_.length(type), pointer_type);
  }
  constexpr const char* kNames[][2] = {{"load", "store"}, {"gather", "scatter"}, {"expandload", "compressstore"}};
  const std::vector<Value> in{Get(type), Condition(WithWidth(type, 1))};
  const std::string head = fmt::format("{} @llvm.masked.{}{}.p{}(", is_store ? "void" : Spell(type),
                                       kNames[form][is_store ? 1 : 0], Suffix(type), place.address_space);
  if (is_store) {
    Declare(head + Spell(type) + ", " + pointer_type + ", " + Spell(in[1].type) + ")");
    return Line({"call ", head, Typed(in[0]), ", ", pointer_type, " ", pointer, ", ", Typed(in[1]), ")"});
  }
  Declare(head + pointer_type + ", " + Spell(in[1].type) + ", " + Spell(type) + ")");
  Keep(Define(type, {"call ", head, pointer_type, " ", pointer, ", ", Typed(in[1]), ", ", Typed(in[0]), ")"}));
}

void Generator::MemoryStatement() {
  const uint32_t choice = scope_.objects.empty() ? 0 : Below(14);
  if (choice == 0) return AddLocal();
  if (choice == 13) return MaskedAccess();
  if (choice == 12) return NarrowVectorCopy();
  if (choice >= 10) return NeighbouringAccesses();
  if (choice < 4) return RawAccess();
  if (choice < 6) return CopyOrFill();
  if (choice < 9) {
    const Object object = scope_.objects[Below(scope_.objects.size())];
    const Object member = Member(object, object.region.size > 16);
    return Access(member.region, member.type);
  }
  const Region first = FindRegion(1, false);
  if (first.size == 0) return AddLocal();
  const std::vector<Region> arms{Inside(first, 1 + Below(first.size)), FindRegion(1, false, &first)};
  const std::string name = Define({}, {"select ", Typed(Condition(ir::kI1)), ", ", Pointer(first), " ", arms[0].name,
                                       ", ", Pointer(first), " ", arms[1].name})
                               .name;
  scope_.regions.push_back({name, first.address_space, std::min(arms[0].size, arms[1].size),
                            std::min(arms[0].align, arms[1].align), arms[0].is_writable && arms[1].is_writable});
}

}  // namespace dxilkit::testing
