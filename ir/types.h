// The module's types. All are interned, so equal types have equal ids; only identified structs have an identity.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "dxilkit/limits.h"
#include "ir/support/intern_table.h"
#include "ir/support/slice.h"
#include "ir/value.h"

namespace dxilkit::ir {

enum class TypeKind : uint8_t {
  kVoid,
  kLabel,
  kMetadata,
  kHalf,
  kFloat,
  kDouble,
  kX86Fp80,
  kFp128,
  kPpcFp128,
  kX86Mmx,
  kToken,  // Modern.
  kInt,
  kPointer,
  kArray,
  kVector,
  kStruct,
  kFunction,
  kTarget,  // Modern: target("name", types..., integers...).
};

constexpr bool HasValues(TypeKind kind) { return kind >= TypeKind::kHalf && kind != TypeKind::kFunction; }
// Whether it is made of other types, however few.
constexpr bool IsDerived(TypeKind kind) { return kind >= TypeKind::kPointer; }

// The primitive types of other targets and of newer LLVMs.
constexpr bool IsForeign(TypeKind kind) {
  return (kind >= TypeKind::kX86Fp80 && kind <= TypeKind::kToken) || kind == TypeKind::kTarget;
}

// The address space whose variables all threads of a group share.
inline constexpr uint32_t kGroupSharedSpace = 3;

// By TypeKind, for the kinds before kInt.
inline constexpr std::string_view kPrimitiveTypeNames[] = {
    "void", "label", "metadata", "half", "float", "double", "x86_fp80", "fp128", "ppc_fp128", "x86_mmx", "token"};
static_assert(std::size(kPrimitiveTypeNames) == static_cast<size_t>(TypeKind::kInt));

// Every module has these, under these ids. The kinds before kInt have their own number as id.
constexpr TypeId PrimitiveType(TypeKind kind) { return TypeId(static_cast<uint32_t>(kind)); }
inline constexpr TypeId kVoid = PrimitiveType(TypeKind::kVoid);
inline constexpr TypeId kLabel = PrimitiveType(TypeKind::kLabel);
inline constexpr TypeId kMetadataType = PrimitiveType(TypeKind::kMetadata);
inline constexpr TypeId kHalf = PrimitiveType(TypeKind::kHalf);
inline constexpr TypeId kFloat = PrimitiveType(TypeKind::kFloat);
inline constexpr TypeId kDouble = PrimitiveType(TypeKind::kDouble);
inline constexpr TypeId kI1 = PrimitiveType(TypeKind::kInt);
inline constexpr TypeId kI8{kI1.index() + 1};
inline constexpr TypeId kI16{kI1.index() + 2};
inline constexpr TypeId kI32{kI1.index() + 3};
inline constexpr TypeId kI64{kI1.index() + 4};
constexpr bool IsPredefined(TypeId type) { return type <= kI64; }

inline constexpr uint32_t kMaxIntWidth = (1U << 23) - 1;
inline constexpr uint32_t kMaxAddressSpace = (1U << 24) - 1;

struct Type {
  TypeKind kind = TypeKind::kVoid;
  bool is_packed : 1 = false;
  bool is_variadic : 1 = false;
  // A struct written `%name`, not `{ ... }`. Its name may be absent, and it is opaque until it has a body.
  bool is_identified : 1 = false;
  bool is_opaque : 1 = false;
  // How deep a walk that stops at identified structs goes. Saturates.
  uint16_t depth = 0;
  StringId name;  // Of an identified struct or a target type.
  // Pointee (none if opaque), element, fields, return type then parameters, or a target type's type parameters.
  Range members;
  // Bits of a number, elements of an array or vector, a pointer's address space; for a target type, see TargetIntegers.
  uint64_t size = 0;
};

class TypePool {
 public:
  TypePool();

  TypeId Int(uint32_t width);
  // With no pointee it is the modern `ptr`.
  TypeId Pointer(TypeId pointee, uint32_t address_space = 0);
  TypeId Array(TypeId element, uint64_t length);
  TypeId Vector(TypeId element, uint64_t lanes);
  TypeId Struct(absl::Span<const TypeId> fields, bool is_packed = false);
  TypeId Function(TypeId result, absl::Span<const TypeId> parameters, bool is_variadic = false);
  TypeId Target(StringId name, absl::Span<const TypeId> types, absl::Span<const uint32_t> integers);
  // `scalar`, or a vector of it if `shape` is one.
  TypeId ShapedLike(TypeId shape, TypeId scalar);
  // The same constructor over other members. Not for identified structs.
  TypeId WithMembers(TypeId type, absl::Span<const TypeId> members);

  // A new opaque struct. The name, if any, must be free: see FindStruct and Module::AddStruct.
  TypeId NewStruct(StringId name);
  void SetBody(TypeId identified, absl::Span<const TypeId> fields, bool is_packed = false);
  void SetName(TypeId identified, StringId name);
  TypeId FindStruct(StringId name) const { return struct_by_name_.Get(name); }

  size_t size() const { return types_.size(); }
  void Reserve(size_t types);
  Type operator[](TypeId type) const { return types_[type.index()]; }
  TypeKind kind(TypeId type) const { return types_[type.index()].kind; }
  Slice<TypeId> members(TypeId type) const { return {members_, types_[type.index()].members}; }

  bool IsInt(TypeId type) const { return kind(type) == TypeKind::kInt; }
  bool IsFloat(TypeId type) const { return kind(type) >= TypeKind::kHalf && kind(type) <= TypeKind::kPpcFp128; }
  bool IsPointer(TypeId type) const { return kind(type) == TypeKind::kPointer; }
  bool IsArray(TypeId type) const { return kind(type) == TypeKind::kArray; }
  bool IsVector(TypeId type) const { return kind(type) == TypeKind::kVector; }
  bool IsStruct(TypeId type) const { return kind(type) == TypeKind::kStruct; }
  bool IsFunction(TypeId type) const { return kind(type) == TypeKind::kFunction; }
  bool IsAggregate(TypeId type) const { return IsArray(type) || IsStruct(type); }

  // Bits of an integer or floating-point type.
  uint32_t width(TypeId type) const { return static_cast<uint32_t>(types_[type.index()].size); }
  uint32_t address_space(TypeId pointer) const { return static_cast<uint32_t>(types_[pointer.index()].size); }
  // None for an opaque pointer. Passes take types from the instruction instead.
  TypeId pointee(TypeId pointer) const { return members(pointer).empty() ? TypeId() : members(pointer)[0]; }
  TypeId element(TypeId array_or_vector) const { return members(array_or_vector)[0]; }
  uint64_t length(TypeId array_or_vector) const { return types_[array_or_vector.index()].size; }
  TypeId result(TypeId function) const { return members(function)[0]; }
  Slice<TypeId> parameters(TypeId function) const { return members(function).DropFront(1); }
  Slice<uint32_t> TargetIntegers(TypeId target) const;

  // A vector's element, or the type itself.
  TypeId ScalarOf(TypeId type) const { return IsVector(type) ? element(type) : type; }
  // A vector's length, or 0.
  uint64_t LanesOf(TypeId type) const { return IsVector(type) ? length(type) : 0; }
  // Bits of a number or of a vector of numbers, else 0.
  uint64_t BitsOf(TypeId type) const;
  // Over the fields of a struct and the elements of an array or vector alike. Out of range, MemberAt gives none.
  uint64_t MemberCount(TypeId type) const;
  TypeId MemberAt(TypeId type, uint64_t index) const;

  // Refuses a struct that contains itself, and nesting past the limit, counted through identified structs but not
  // through pointers to them. Readers call it once the types are complete; after that, code may recurse over members.
  absl::Status CheckNesting(const Limits& limits) const;

 private:
  TypeId Intern(Type type, absl::Span<const TypeId> members, absl::Span<const uint32_t> integers = {});
  void Add(Type type, absl::Span<const TypeId> members);

  Pool<Type> types_;
  Pool<TypeId> members_;
  Pool<uint32_t> integers_;
  InternTable table_;
  SideTable<StringId, TypeId> struct_by_name_;
};

}  // namespace dxilkit::ir
