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
#include "dxilkit/entry_description.h"
#include "dxilkit/resources.h"

namespace dxilkit {

// These have DXIL's values.
enum class AtomicOp : uint8_t { kAdd, kAnd, kOr, kXor, kSignedMin, kSignedMax, kUnsignedMin, kUnsignedMax, kExchange };
enum class BarrierMode : uint8_t { kSyncGroup = 1, kUavDevice = 2, kUavGroup = 4, kGroupShared = 8 };
constexpr BarrierMode operator|(BarrierMode a, BarrierMode b) {
  return static_cast<BarrierMode>(static_cast<uint8_t>(a) | static_cast<uint8_t>(b));
}

// HLSL's attributes. The first two go on the branch that closes a loop, and the others on the one that decides.
enum class BranchHint : uint8_t { kLoop, kUnroll, kBranch, kFlatten };

class Editor : public Code {
 public:
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  // An element, by its place in its signature, as reflection lists it.
  struct Input {
    uint32_t id = 0;
    bool is_per_patch_or_primitive = false;
  };
  struct Output {
    uint32_t id = 0;
    bool is_per_patch_or_primitive = false;
  };
  struct Local {
    Value slot;
  };

  // Types and constants.
  Type ArrayType(Type element, uint64_t length);
  Type StructType(const std::vector<Type>& fields);
  // What payloads and attributes must be. A name that has other fields already gets a number.
  Type NamedStructType(std::string_view name, const std::vector<Type>& fields);
  Type PointerType(Type pointee, uint32_t address_space = 0);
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

  // Libraries. The name of an exported function is the one by which it is linked; one without blocks is imported.
  void Export(Value function);
  // Gives its function, and puts the insertion point in that one's first block.
  Value AddEntryPoint(const EntryDescription& entry);

  // Inputs and outputs; in a library, those of the entry point that holds the insertion point. An element takes the
  // first registers that are free. System values that are in no signature, such as SV_DispatchThreadID, are read with
  // Op instead.
  Input AddInput(const ElementDescription& element);
  Output AddOutput(const ElementDescription& element);
  // `row` is an i32; by default 0. So is `vertex`, which says whose input a geometry, hull or domain shader reads, and
  // which vertex or primitive a mesh shader writes.
  Value LoadInput(Input input, uint32_t column, Value row = {}, Value vertex = {});
  void StoreOutput(Output output, uint32_t column, Value value, Value row = {}, Value vertex = {});
  // Of a hull shader. A new one has an empty block. Only it can read the outputs, with LoadOutput.
  Value PatchConstantFunction();
  Value LoadOutput(Output output, uint32_t column, Value control_point, Value row = {});

  // Resources. AddResource fails if the name or the registers are taken.
  void AddResource(const ResourceDescription& resource);
  // Emits a handle, in the style that the shader model needs. `resource` is a name or a register such as "t3,space1";
  // `element` is an i32 index into an array of resources.
  Value Handle(std::string_view resource, Value element = {}, bool is_non_uniform = false);
  // From ResourceDescriptorHeap or SamplerDescriptorHeap, in shader model 6.6. The description has no binding.
  Value HeapHandle(const ResourceDescription& resource, Value index, bool is_non_uniform = false);
  // `address` is a byte, an element and a byte in it, or up to three coordinates. Gives the old value.
  Value ResourceAtomic(AtomicOp operation, Value handle, const std::vector<Value>& address, Value value);
  Value Barrier(BarrierMode mode);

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
  // New instructions in the insertion point's function get this place, until the next call of this, InsertBefore or
  // InsertAfter. It is as SourceOf gives it, so the list may be empty. The container then has debug info.
  void SetSource(const std::vector<SourceLocation>& places);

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
  // HLSL's `precise`: takes the fast-math flags off an instruction, or marks a call. Gives it back.
  Value MakePrecise(Value instruction);

  // Variables that become values and phis when the edit ends, so that a front end need not place any. One belongs to
  // the insertion point's function, and starts as zero. What Read gives stands in for the value until then.
  Local AddLocal(Type type);
  void Assign(Local local, Value value);
  Value Read(Local local);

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
  void SetHint(Value branch, BranchHint hint);

  // Rewriting; none of it walks the code. Replace gives all uses, later ones too, to `replacement`, which has the same
  // type and does not itself use the instruction, and erases it. To wrap a result, use SetOperand on its users.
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
