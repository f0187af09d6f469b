// Reading a shader's code: functions, blocks, instructions, constants and types, all named by small ids.
//
// Ownership: a Code borrows its Shader, and it and the views it gives are valid until that is changed or destroyed.
// Errors: a question that does not apply to a value or type, or to the default one, gives an empty answer. So does an
// id from another shader, which status() then reports. A copy of a shader takes the ids from before it was made.
// Time: a question takes time linear in its answer; only an Editor's Spell may first have to catch up on edits.
// analysis.h has those that need a walk.
// Threads: any number may read through a Code that came from Shader::code().
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"

namespace dxilkit {

namespace detail {
class CodeState;
}  // namespace detail

// Equal types of one shader have equal ids. The default is no type.
class Type {
 public:
  constexpr Type() = default;
  // The same in every shader.
  static Type Void();
  static Type Bool();
  static Type Int8();
  static Type Int16();
  static Type Int32();
  static Type Int64();
  static Type Half();
  static Type Float();
  static Type Double();

  constexpr explicit operator bool() const { return id_ != 0; }
  // The same for equal ids of one shader, and for no others of it. Hashes and order follow it.
  constexpr uint64_t key() const { return id_; }
  friend constexpr bool operator==(Type a, Type b) { return a.key() == b.key(); }
  friend constexpr std::strong_ordering operator<=>(Type a, Type b) { return a.key() <=> b.key(); }
  template <typename Hash>
  friend Hash AbslHashValue(Hash state, Type id) {
    return Hash::combine(std::move(state), id.key());
  }

 private:
  friend class detail::CodeState;
  uint32_t id_ = 0;
  uint32_t mark_ = 0;
};

// Anything that an operand can name. Equal constants have equal ids. The default is no value.
class Value {
 public:
  constexpr Value() = default;
  constexpr explicit operator bool() const { return id_ != 0; }
  // The same for equal ids of one shader, and for no others of it. Hashes and order follow it.
  constexpr uint64_t key() const { return uint64_t{function_} << 32 | id_; }
  friend constexpr bool operator==(Value a, Value b) { return a.key() == b.key(); }
  friend constexpr std::strong_ordering operator<=>(Value a, Value b) { return a.key() <=> b.key(); }
  template <typename Hash>
  friend Hash AbslHashValue(Hash state, Value id) {
    return Hash::combine(std::move(state), id.key());
  }

 private:
  friend class detail::CodeState;
  uint32_t function_ = 0;
  uint32_t id_ = 0;
  uint32_t mark_ = 0;
};

enum class ValueKind : uint8_t { kNone, kInstruction, kArgument, kBlock, kConstant, kFunction, kVariable, kOther };
enum class TypeKind : uint8_t { kNone, kVoid, kInt, kFloat, kPointer, kArray, kVector, kStruct, kFunction, kOther };

struct SourceLocation {
  bool operator==(const SourceLocation&) const = default;

  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
  std::string function;  // As the source names it.
};

class Code {
 public:
  // The first fault so far.
  absl::Status status() const;

  // In module order; declarations are included.
  std::vector<Value> Functions() const;
  std::vector<Value> Variables() const;
  Value FindGlobal(std::string_view name) const;
  // The functions that the shader names as entry points: one, outside a library. An Editor lists those it adds last.
  std::vector<Value> EntryPoints() const;

  std::vector<Value> Arguments(Value function) const;
  // In layout order, the entry block first; none for a declaration.
  std::vector<Value> Blocks(Value function) const;
  // Snapshots in layout order, so an Editor may change the code while they are walked.
  std::vector<Value> Instructions(Value function_or_block) const;
  std::vector<Value> Instructions() const;
  // One for each edge, in the order of its terminator's operands.
  std::vector<Value> Successors(Value block) const;
  // Of an instruction, argument or block.
  Value FunctionOf(Value local) const;

  ValueKind KindOf(Value value) const;
  Type TypeOf(Value value) const;
  std::string_view NameOf(Value value) const;
  // As a listing spells it. An Editor keeps the numbers in %12 and !7 up to date. Inside Shader::Edit, Shader::code()
  // still spells the code as it was.
  std::string Spell(Value value) const;
  // Of an integer constant of up to 64 bits, zero-extended; and of a half, float or double constant.
  std::optional<uint64_t> AsInteger(Value value) const;
  std::optional<double> AsFloat(Value value) const;
  bool IsUndef(Value value) const;

  // Keywords, as in a listing: "fadd", "call"; "olt", "eq".
  std::string_view OpcodeOf(Value instruction) const;
  std::string_view PredicateOf(Value compare) const;
  // "fast", "nuw nsw", "inbounds" and so on.
  std::string FlagsOf(Value instruction) const;
  // Arithmetic on floats without `fast`, or a call that is marked so.
  bool IsPrecise(Value instruction) const;
  // The DXIL operation that an instruction calls, such as "Sample" or "StoreOutput".
  std::string_view OperationOf(Value instruction) const;
  Value CalleeOf(Value call) const;
  // In the order of the text, but: a call's are its arguments (so 0 is a DXIL operation's opcode), then the callee; a
  // conditional branch's are the condition, the false and the true block. Also of a constant expression,
  // and the members of a constant array, vector or struct.
  std::vector<Value> Operands(Value instruction) const;
  // Of extractvalue and insertvalue.
  std::vector<uint32_t> IndicesOf(Value instruction) const;
  Value BlockOf(Value instruction) const;
  Value InitializerOf(Value variable) const;
  // From debug info; 0 without it.
  uint32_t SourceLineOf(Value instruction) const;
  // Its own place, then each call that it was inlined into. Empty without debug info.
  std::vector<SourceLocation> SourceOf(Value instruction) const;

  TypeKind KindOf(Type type) const;
  // Bits of an integer or float; length of an array or vector; address space of a pointer.
  uint64_t SizeOf(Type type) const;
  // The fields, the element, the pointee, or the result and then the parameters.
  std::vector<Type> MembersOf(Type type) const;
  std::string Spell(Type type) const;

 protected:
  friend class detail::CodeState;
  explicit Code(std::shared_ptr<detail::CodeState> state) : state_(std::move(state)) {}
  detail::CodeState& state() const { return *state_; }

 private:
  std::shared_ptr<detail::CodeState> state_;
};

}  // namespace dxilkit

template <>
struct std::hash<dxilkit::Type> {
  size_t operator()(dxilkit::Type type) const { return std::hash<uint64_t>()(type.key()); }
};
template <>
struct std::hash<dxilkit::Value> {
  size_t operator()(dxilkit::Value value) const { return std::hash<uint64_t>()(value.key()); }
};
