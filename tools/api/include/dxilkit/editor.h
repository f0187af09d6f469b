// Building and rewriting code. Shader::Edit and custom passes are handed an Editor; a ShaderBuilder is one.
//
// Ownership: an Editor that is handed to a function lives only for that call. Ids stay valid as the code changes.
// Errors: a call with operands that do not fit gives no value and is remembered; later calls are harmless, and the
// first fault fails the whole edit. So code need not test each step.
// Threads: one at a time.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "dxilkit/code.h"
#include "dxilkit/resources.h"

namespace dxilkit {

class Editor : public Code {
 public:
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  // The first fault so far.
  absl::Status status() const;

  // Types and constants.
  Type ArrayType(Type element, uint64_t length);
  Type StructType(const std::vector<Type>& fields);
  Value Int(Type type, int64_t number);
  Value Int32(int64_t number) { return Int(Type::Int32(), number); }
  Value Int8(int64_t number) { return Int(Type::Int8(), number); }
  Value Bool(bool truth) { return Int(Type::Bool(), truth ? 1 : 0); }
  // Rounds to nearest.
  Value Float(double number, Type type = Type::Float());
  Value Zero(Type type);
  Value Undef(Type type);
  Value Aggregate(Type array_or_struct, const std::vector<Value>& members);

  // Globals. A name that is taken gets a number. A variable without an initializer starts undefined.
  Value AddVariable(std::string_view name, Type type, Value initializer = {}, bool is_constant = false);
  Value AddGroupShared(std::string_view name, Type type);
  // An internal function, with no block yet.
  Value AddFunction(std::string_view name, Type result, const std::vector<Type>& parameters);

  // Resources. AddResource fails if the name or the registers are taken.
  void AddResource(const ResourceDescription& resource);
  // Emits a handle, in the style that the shader model needs. `resource` is a name or a register such as "t3,space1";
  // `element` is an i32 index into an array of resources.
  Value Handle(std::string_view resource, Value element = {}, bool is_non_uniform = false);

  // Where new instructions go. With the first two they also take that instruction's debug location.
  void InsertBefore(Value instruction);
  void InsertAfter(Value instruction);
  // After the phis. A function stands for its entry block.
  void InsertAtStart(Value block_or_function);
  void InsertAtEnd(Value block);
  // Appends an empty block; by default to the function that holds the insertion point.
  Value AddBlock(Value function = {});
  // Moves an instruction and all after it to a new block, which it returns. The insertion point is the end of the old
  // block, which now needs a terminator.
  Value SplitBlock(Value instruction);

  // A DXIL operation by the name in a listing's comment, such as "Sample"; `arguments` leaves out the opcode. The
  // overload is inferred from them. Where only the result shows it, as with LoadInput, state it: Type::Float().
  Value Op(std::string_view name, const std::vector<Value>& arguments, Type overload = {});
  // These take a listing's keywords, flags included: "add nsw", "fmul fast"; "icmp slt", "fcmp fast olt"; "uitofp".
  Value Binary(std::string_view opcode, Value left, Value right);
  Value Compare(std::string_view comparison, Value left, Value right);
  Value Cast(std::string_view opcode, Value value, Type type);
  Value Select(Value condition, Value if_true, Value if_false);
  Value Extract(Value aggregate, uint32_t index);
  Value Call(Value function, const std::vector<Value>& arguments);
  // Goes to the start of the insertion point's block.
  Value Phi(Type type);
  void AddIncoming(Value phi, Value value, Value block);

  // Memory. Alloca goes to the start of the function. MemberAddress indexes from the whole object: {i} is &array[i].
  Value Alloca(Type type);
  Value MemberAddress(Value pointer, const std::vector<Value>& indices);
  Value Load(Value pointer);
  Value Store(Value value, Value pointer);
  // `operation` is "add", "umax", "xchg" and so on. Both give the old value.
  Value Atomic(std::string_view operation, Value pointer, Value value);
  Value CompareExchange(Value pointer, Value expected, Value desired);

  // Terminators.
  Value Return(Value value = {});
  Value Branch(Value target);
  Value Branch(Value condition, Value if_true, Value if_false);
  Value Switch(Value value, Value default_block);
  void AddCase(Value switch_instruction, Value constant, Value target);

  // Rewriting, each in constant time. Replace gives all uses, later ones too, to `replacement`, which has the same type
  // and does not itself use the instruction, and erases it. To wrap a result, use SetOperand on its users.
  void Replace(Value instruction, Value replacement);
  void Erase(Value instruction);
  void SetOperand(Value instruction, size_t index, Value operand);

 protected:
  friend class detail::CodeState;
  using Code::Code;
  Editor(Editor&&) = default;
  Editor& operator=(Editor&&) = default;
};

}  // namespace dxilkit
