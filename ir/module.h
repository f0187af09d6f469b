// A module: a copyable value that owns all of its pools. Const access never mutates, so threads may share one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "ir/attributes.h"
#include "ir/constants.h"
#include "ir/encoding_hints.h"
#include "ir/function.h"
#include "ir/global.h"
#include "ir/metadata.h"
#include "ir/support/bits.h"
#include "ir/support/stable_pool.h"
#include "ir/support/string_pool.h"
#include "ir/types.h"
#include "ir/value.h"

namespace dxilkit::ir {

struct CallInfo {
  TypeId function_type;
  AttrListId attributes;
  uint32_t calling_convention = 0;
  friend bool operator==(const CallInfo&, const CallInfo&) = default;
};

struct NamedMetadata {
  StringId name;
  std::vector<MdId> operands;
};

// Attachment kinds that every module has, under their position here.
inline constexpr std::string_view kFixedAttachmentKinds[] = {"dbg",
                                                             "tbaa",
                                                             "prof",
                                                             "fpmath",
                                                             "range",
                                                             "tbaa.struct",
                                                             "invariant.load",
                                                             "alias.scope",
                                                             "noalias",
                                                             "nontemporal",
                                                             "llvm.mem.parallel_loop_access",
                                                             "nonnull",
                                                             "dereferenceable",
                                                             "dereferenceable_or_null"};
inline constexpr uint32_t kDebugAttachment = 0;

using Indices = absl::InlinedVector<uint32_t, 4>;

// All that a module holds but its globals.
class ModuleTables {
 public:
  StringPool strings;
  TypePool types;
  ConstantPool constants;
  AttributePool attributes;
  MetadataPool metadata;

  std::string triple;
  std::string data_layout;
  std::string module_asm;       // Lines, each ending in a newline.
  std::string source_filename;  // Modern.
  std::vector<Comdat> comdats;
  EncodingHints hints;
  std::string file_name;  // Of the input, for messages.

  // The globals, in module order. They may be reordered; removing is RemoveGlobals' job (ir/transform/remap.h).
  std::vector<GlobalId> variables;
  std::vector<GlobalId> functions;
  std::vector<GlobalId> aliases;
  // In module order. Names are unique; looking one up takes linear time.
  std::vector<NamedMetadata> named_metadata;
  // Set by the parser when it meets `ptr`, cleared by pointer typing. It only decides what PointerTo makes.
  bool uses_opaque_pointers = false;

 protected:
  SideTable<StringId, GlobalId> global_by_name_;
  Pool<CallInfo> call_infos_;
  InternTable call_info_table_;
  Pool<StringId> attachment_kinds_;                        // Those after the fixed ones.
  SideTable<StringId, uint32_t> attachment_kind_by_name_;  // 0 where absent, since that kind is a fixed one.
};

class Module : public ModuleTables {
 public:
  Module() = default;
  // A copy in which each function is a declaration, and so without hints.
  Module WithoutBodies() const;
  // A copy for changing, in which a long function can double without being moved.
  Module CopyWithRoom() const;

  // Globals. References to them stay valid as others are added.

  // Appends it to the list of its kind. Its name, if any, must be free: see UniqueName.
  GlobalId AddGlobal(Global&& global);
  // In two steps, for forward references: an id first, its place in a list when it is defined.
  GlobalId NewGlobal(Global&& global);
  void PlaceGlobal(GlobalId id);
  // With a typed pointer as its address, unless the module uses opaque ones.
  GlobalId AddVariable(std::string_view name, TypeId value_type, uint32_t address_space = 0);
  GlobalId AddFunction(std::string_view name, TypeId function_type, AttrListId attributes = {});
  void Rename(GlobalId id, StringId name);
  void Rename(GlobalId id, std::string_view name) { Rename(id, strings.InternName(name)); }
  // `name` if no global has it, else with a number appended.
  std::string UniqueName(std::string_view name) const;
  GlobalId FindGlobal(std::string_view name) const { return FindGlobal(strings.Find(name)); }
  GlobalId FindGlobal(StringId name) const { return global_by_name_.Get(name); }
  std::string_view NameOf(GlobalId id) const { return strings[globals_[id.index()].name]; }
  const Global& operator[](GlobalId id) const { return globals_[id.index()]; }
  Global& operator[](GlobalId id) { return globals_[id.index()]; }
  size_t global_id_count() const { return globals_.size(); }
  // A snapshot of the functions that have a body.
  std::vector<GlobalId> Definitions() const;
  size_t CountInsts() const;

  // Types.

  TypeId PointerTo(TypeId pointee, uint32_t address_space = 0) {
    return types.Pointer(uses_opaque_pointers ? TypeId() : pointee, address_space);
  }
  // The struct of this name if it has these fields; else a new one, with a number appended to a name that is taken.
  TypeId AddStruct(std::string_view name, absl::Span<const TypeId> fields, bool is_packed = false);
  // Of a constant, global or metadata value.
  TypeId TypeOf(Value value) const {
    if (value.is_constant()) return constants.TypeOf(value);
    return value.is_global() ? globals_[value.index()].type : kMetadataType;
  }
  // Of any operand of `function`.
  TypeId TypeOf(const Global& function, Value value) const {
    if (value.is_wrapped()) return kMetadataType;
    if (value.is_inst()) return function.body[value.inst()].type;
    if (value.is_argument()) return types.parameters(function.value_type)[value.index()];
    return value.is_block() ? kLabel : TypeOf(value);
  }

  // Constants, in LLVM's canonical form. Nothing here folds an expression: see ir/fold.h.

  // Truncates to the type's width; a wider type gets `bits` zero-extended. For a vector type, a splat.
  Value Int(TypeId type, uint64_t bits);
  // The same, but sign-extending.
  Value SignedInt(TypeId type, int64_t number);
  Value Int32(uint32_t bits) { return constants.InternInt32(bits); }
  Value Bool(bool truth) { return constants.InternLeaf(ConstantKind::kInt, kI1, truth ? 1 : 0); }
  // A half, float or double with this bit pattern. For a vector type, a splat.
  Value FloatBits(TypeId type, uint64_t bits);
  // Rounds to nearest.
  Value Float(TypeId type, double number);
  // An integer or float of any width from little-endian words, cut or zero-extended to fit.
  Value FromWords(TypeId type, absl::Span<const uint64_t> words);
  // Zero, null or zeroinitializer.
  Value Zero(TypeId type);
  Value Undef(TypeId type) { return constants.InternLeaf(ConstantKind::kUndef, type, 0); }
  Value Poison(TypeId type) { return constants.InternLeaf(ConstantKind::kPoison, type, 0); }
  // Members that are all zero, undef or poison collapse, and plain numbers pack into kData.
  Value Aggregate(TypeId type, absl::Span<const Value> members);
  Value Splat(TypeId vector_type, Value lane);
  // `type` satisfies CanPack and `bytes` holds exactly its elements.
  Value Data(TypeId type, std::string_view bytes);
  bool CanPack(TypeId array_or_vector) const;
  // Takes opcode, code, flags, type and extra from `shape`.
  Value Expression(const Inst& shape, absl::Span<const Value> operands);
  // The same kind of constant with another type and operands; for the kinds that have operands.
  Value Rebuild(Value constant, TypeId type, absl::Span<const Value> operands);
  // A member of an aggregate or vector constant in any form; none for an expression or out of range.
  Value MemberOf(Value constant, uint64_t index);

  // These take any value.
  bool Is(Value value, ConstantKind kind) const { return value.is_constant() && constants[value].kind == kind; }
  bool IsUndefOrPoison(Value value) const {
    return Is(value, ConstantKind::kUndef) || Is(value, ConstantKind::kPoison);
  }
  // All bits are zero, so not -0.0.
  bool IsZero(Value value) const { return value.is_constant() && IsZeroConstant(value); }
  // Of an integer constant of up to 64 bits.
  ABSL_ATTRIBUTE_ALWAYS_INLINE std::optional<uint64_t> AsUnsigned(Value value) const {
    return Is(value, ConstantKind::kInt) ? std::optional(constants[value].bits) : std::nullopt;
  }
  ABSL_ATTRIBUTE_ALWAYS_INLINE std::optional<int64_t> AsSigned(Value value) const {
    if (!Is(value, ConstantKind::kInt)) return std::nullopt;
    return SignExtend(constants[value].bits, types.width(constants[value].type));
  }
  // The little-endian words of a kInt, kFloat or kWide constant.
  std::vector<uint64_t> WordsOf(Value number) const;
  // The bits of one element of a kData constant.
  uint64_t DataAt(Value data, uint64_t index) const;

  // What instructions keep in `extra`.

  CallInfoId InternCallInfo(const CallInfo& info);
  CallInfo operator[](CallInfoId id) const { return call_infos_[id.index()]; }
  size_t call_info_count() const { return call_infos_.size(); }
  // A single index below kFirstIndexList stands for itself.
  static constexpr uint32_t kFirstIndexList = 1U << 31;
  uint32_t InternIndices(absl::Span<const uint32_t> indices);
  Indices IndicesOf(uint32_t extra) const;

  // Metadata.

  MdId MdString(std::string_view text) { return metadata.String(strings.Intern(text)); }
  MdId MdInt(TypeId type, uint64_t bits) { return metadata.Wrap(Int(type, bits)); }
  // Both take any id, also none.
  std::optional<std::string_view> AsString(MdId id) const;
  std::optional<uint64_t> AsUnsigned(MdId id) const { return AsUnsigned(metadata.value(id)); }
  // `metadata T %value` as a call's operand, for a value of any kind.
  Value AsMetadataOperand(Value value) { return value.is_local() ? value.Wrapped() : Value(metadata.Wrap(value)); }

  // Empty if absent.
  absl::Span<const MdId> Named(std::string_view name) const;
  bool HasNamed(std::string_view name) const;
  // Replaces it in place, or appends it.
  void SetNamed(std::string_view name, std::vector<MdId> operands);
  void RemoveNamed(std::string_view name);

  // The table of attachment kinds, in order of registration; the bitcode lists all of it, used or not.
  uint32_t AttachmentKind(std::string_view name);
  std::optional<uint32_t> FindAttachmentKind(std::string_view name) const;
  std::string_view AttachmentKindName(uint32_t kind) const;
  uint32_t attachment_kind_count() const;
  // Forgets all but the fixed kinds. Attachments are the caller's to renumber: see ReorderAttachmentKinds.
  void ResetAttachmentKinds();

  // The kString or kModern attribute with this key.
  std::optional<Attribute> FindAttribute(AttrListId list, uint32_t slot, std::string_view key) const;
  AttrListId FunctionAttributes(absl::Span<const AttrKind> kinds);

 private:
  explicit Module(const ModuleTables& tables) : ModuleTables(tables) {}
  bool IsZeroConstant(Value value) const;

  StablePool<Global> globals_;
};
// absl::StatusOr moves it in functions that must not throw.
static_assert(std::is_nothrow_move_constructible_v<Module>);

}  // namespace dxilkit::ir
