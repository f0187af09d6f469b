// Reads the block of types.
#include <algorithm>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitcode/codes.h"
#include "bitcode/read/reader_state.h"
#include "ir/support/hash_map.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {
namespace {

using ir::TypeId;
using TypeRule = bool (*)(const ir::TypePool&, TypeId);
using TypeList = absl::InlinedVector<TypeId, 16>;

constexpr size_t kUsualTypes = 64;

class TypeReader {
 public:
  explicit TypeReader(ReaderState& state) : state_(state), stream_(state.stream), types_(state.module.types) {}

  void Run() {
    const Place start = stream_.place();
    if (!state_.types.empty()) return stream_.Fail("the module has a second block of types");
    state_.types.reserve(kUsualTypes);
    types_.Reserve(kUsualTypes);
    while (stream_.NextRecord()) ReadRecord();
    if (!forward_structs_.empty()) {
      const auto first = std::min_element(forward_structs_.begin(), forward_structs_.end());
      stream_.FailAt(start, Error("type {} is used but not defined", first->first));
    }
    if (!stream_.ok()) return;
    if (stated_count_ != state_.types.size())
      state_.module.hints.tolerated_fault = "it has another number of types than it states";
    if (absl::Status status = types_.CheckNesting(state_.limits); !status.ok()) stream_.FailAt(start, status);
  }

 private:
  void ReadRecord() {
    if (stream_.code() == type_code::kCount) {
      stated_count_ = stream_.TakeOr(0);
      return;
    }
    if (stream_.code() == type_code::kStructName) {
      next_name_ = stream_.TakeString();
      return;
    }
    const TypeId type = TakeDefinition();
    if (!stream_.ok()) return;
    const size_t number = state_.types.size();
    if (!forward_structs_.empty() && forward_structs_.contains(number)) {
      return stream_.Fail("type {} is used before it is defined, but is not a named struct", number);
    }
    if (types_[type].depth > state_.limits.max_nesting) {
      stream_.FailAt(stream_.place(), LimitError("the depth of a type", "max_nesting", state_.limits.max_nesting));
    }
    state_.types.push_back(type);
  }

  TypeId TakeDefinition() {
    switch (stream_.code()) {
      case type_code::kInteger:
        return types_.Int(static_cast<uint32_t>(InRange(stream_.Take(), 1, ir::kMaxIntWidth, "width")));
      case type_code::kPointer: {
        const TypeId pointee = TakeMember(ir::IsValidPointee, "pointee");
        const uint64_t address_space = InRange(stream_.TakeOr(0), 0, ir::kMaxAddressSpace, "address space");
        return types_.Pointer(pointee, static_cast<uint32_t>(address_space));
      }
      case type_code::kArray: {
        const uint64_t length = stream_.Take();
        return types_.Array(TakeMember(ir::IsValidMember, "element"), length);
      }
      case type_code::kVector: {
        const uint64_t lanes = InRange(stream_.Take(), 1, UINT32_MAX, "vector length");
        const TypeId lane = TakeMember(ir::IsValidLane, "vector element");
        if (state_.is_modern() && stream_.TakeOr(0) != 0) stream_.Fail("scalable vectors are not supported");
        return types_.Vector(lane, lanes);
      }
      case type_code::kLiteralStruct: {
        const bool is_packed = stream_.Take() != 0;
        return types_.Struct(TakeMembers(ir::IsValidMember, "field"), is_packed);
      }
      case type_code::kFunction:
      case type_code::kOldFunction:
        return TakeFunction();
      case type_code::kNamedStruct:
      case type_code::kOpaque:
        return TakeIdentifiedStruct();
      default:
        return state_.is_modern() ? TakeModernType() : PrimitiveOf(stream_.code());
    }
  }

  // OPAQUE_POINTER: [address space]; TARGET_TYPE: [number of types, type..., integer...], after its name.
  TypeId TakeModernType() {
    if (stream_.code() == type_code::kToken) return ir::PrimitiveType(ir::TypeKind::kToken);
    if (stream_.code() == type_code::kOpaquePointer) {
      state_.module.uses_opaque_pointers = true;
      return types_.Pointer({},
                            static_cast<uint32_t>(InRange(stream_.Take(), 0, ir::kMaxAddressSpace, "address space")));
    }
    if (stream_.code() != type_code::kTarget) return PrimitiveOf(stream_.code());
    TypeList members;
    for (uint64_t count = stream_.Take(); count != 0 && stream_.ok(); --count)
      members.push_back(TakeMember(ir::IsValidResult, "parameter"));
    ir::Indices integers;
    while (stream_.has_more())
      integers.push_back(static_cast<uint32_t>(InRange(stream_.Take(), 0, UINT32_MAX, "parameter")));
    return types_.Target(state_.module.strings.Intern(std::exchange(next_name_, "")), members, integers);
  }

  TypeId PrimitiveOf(uint32_t code) {
    for (const PrimitiveTypeCode& row : kPrimitiveTypeCodes) {
      if (row.code == code) return ir::PrimitiveType(row.kind);
    }
    stream_.Fail("{} has no such kind of type", state_.dialect());
    return {};
  }

  // FUNCTION: [is variadic, result, parameter...]; the old form has an unused field after the first.
  TypeId TakeFunction() {
    const bool is_variadic = stream_.Take() != 0;
    if (stream_.code() == type_code::kOldFunction) stream_.Take();
    const TypeId result = TakeMember(ir::IsValidResult, "result");
    return types_.Function(result, TakeMembers(ir::IsValidParameter, "parameter"), is_variadic);
  }

  // STRUCT_NAMED: [is packed, field...]; OPAQUE: [0]
  TypeId TakeIdentifiedStruct() {
    const bool has_body = stream_.code() == type_code::kNamedStruct;
    const bool is_packed = stream_.Take() != 0;
    const TypeList fields = has_body ? TakeMembers(ir::IsValidMember, "field") : TypeList();
    const StringId name = state_.module.strings.InternName(next_name_);
    next_name_.clear();
    const auto forward = forward_structs_.Take(state_.types.size());
    const TypeId namesake = name ? types_.FindStruct(name) : TypeId();
    // DXC merges structs that agree in name and layout, and renames the later one of two that do not.
    if (namesake && has_body && !forward && HasLayout(namesake, fields, is_packed)) return namesake;
    const TypeId type = forward ? *forward : types_.NewStruct({});
    if (name) types_.SetName(type, namesake ? WithSuffix(name) : name);
    if (has_body) types_.SetBody(type, fields, is_packed);
    return type;
  }

  bool HasLayout(TypeId type, absl::Span<const TypeId> fields, bool is_packed) const {
    return !types_[type].is_opaque && types_[type].is_packed == is_packed && types_.members(type).span() == fields;
  }

  StringId WithSuffix(StringId name) {
    StringPool& strings = state_.module.strings;
    for (;;) {
      const StringId candidate = strings.Intern(fmt::format("{}.{}", strings[name], next_suffix_++));
      if (!types_.FindStruct(candidate)) return candidate;
    }
  }

  uint64_t InRange(uint64_t number, uint64_t least, uint64_t most, std::string_view what) {
    if (number >= least && number <= most) return number;
    stream_.Fail("the {} {} is out of range", what, number);
    return least;
  }

  TypeId TakeMember(TypeRule is_valid, std::string_view role) {
    const uint64_t number = stream_.Take();
    const TypeId type = number < state_.types.size() ? state_.TypeAt(number) : ForwardStruct(number);
    if (is_valid(types_, type)) return type;
    stream_.Fail("{} is not a valid {} type", state_.Spell(type), role);
    return ir::kI32;
  }

  TypeList TakeMembers(TypeRule is_valid, std::string_view role) {
    TypeList members;
    while (stream_.has_more()) members.push_back(TakeMember(is_valid, role));
    return members;
  }

  // Only identified structs may be named before they are defined.
  TypeId ForwardStruct(uint64_t number) {
    TypeId& type = forward_structs_[number];
    if (!type) type = types_.NewStruct({});
    return type;
  }

  ReaderState& state_;
  uint64_t stated_count_ = 0;
  StreamReader& stream_;
  ir::TypePool& types_;
  HashMap<uint64_t, TypeId> forward_structs_;
  std::string next_name_;
  uint64_t next_suffix_ = 0;
};

}  // namespace

void ReadTypes(ReaderState& state) { TypeReader(state).Run(); }

}  // namespace dxilkit::bitcode
