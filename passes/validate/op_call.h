// One call of an operation, and the checks of each family of them. operations.cc hands the calls out.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/dxil/analysis/handles.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {

using dxil::Op;

// A call whose declaration is right, in a stage that has the operation. Arguments count from the opcode, which is 0.
struct OpCall {
  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Fail(Rule rule, fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
    subject.report.AddFormatted(rule, {function, inst.id()}, TextOf(format), fmt::make_format_args(arguments...));
  }
  // "argument 3 (coord0) of Sample".
  std::string Name(size_t argument) const;
  bool IsUndef(size_t argument) const { return subject.module.Is(inst.operand(argument), ir::ConstantKind::kUndef); }
  // Each of these reports it under `rule` unless the argument is so.
  std::optional<uint64_t> NeedConstant(size_t argument, Rule rule = Rule::kInstrOpConst) const;
  void NeedBelow(size_t argument, uint64_t end, Rule rule) const;
  void NeedValue(size_t argument, Rule rule) const;
  void NeedUndef(size_t argument, Rule rule, std::string_view reason) const;
  // These two take a handle, and say whether it is known and fits.
  bool NeedClass(size_t argument, dxil::ResourceClass wanted, Rule rule) const;
  bool NeedKind(size_t argument, bool fits, Rule rule, std::string_view wanted) const;

  const Subject& subject;
  const Role& role;
  GlobalId function;
  InstView inst;
  const dxil::OpInfo& info;
  // By argument, what is known of a handle. Where nothing is, that has been reported.
  std::array<std::optional<dxil::ResourceProperties>, 4> handles;
};

// Where handles come from. A call that uses one must take it straight from the call that states its properties.
class HandleRules {
 public:
  explicit HandleRules(const Subject& subject);

  // Before the calls of each function.
  void Enter(GlobalId function);
  // For any instruction but arithmetic.
  void CheckVariableUses(const InstView& inst);
  // Checks a call that makes a handle; of any other, fills in `handles`.
  void Check(OpCall& call);
  // Before shader model 6.6, a counter may move in only one direction.
  void CheckCounter(const OpCall& call);

 private:
  const dxil::Resource* RecordOf(const InstView& creation) const;
  const dxil::Resource* RecordBehind(Value value);
  void CheckArgument(OpCall& call, size_t argument);
  void CheckCreation(const OpCall& call) const;
  void CheckLibraryHandle(const OpCall& call);
  void CheckBinding(const OpCall& call) const;
  void CheckAnnotation(const OpCall& call);

  const Subject& subject_;
  const ir::Module& module_;
  dxil::HandleResolver resolver_;
  TypeId handle_type_;
  std::array<TypeId, 2> node_handle_types_;
  HashMap<Value, const dxil::Resource*> by_variable_;
  HashMap<const dxil::Resource*, bool> counts_up_;
  GlobalId function_;
  std::optional<ir::Uses> uses_;
  SideTable<InstId, Value> variables_;  // What each load and GEP comes from.
};

// Accesses to signatures, and which outputs they write.
class SignatureRules {
 public:
  explicit SignatureRules(const Subject& subject) : subject_(subject) {}

  void Check(const OpCall& call);
  // After all calls: the signatures themselves, and what was left unwritten.
  void Finish(const dxil::EntryPoint& entry);

 private:
  struct EntryUse {
    std::vector<uint32_t> written_outputs;  // Masks of columns, by element.
    std::vector<uint32_t> written_patch_constants;
    bool reads_coverage = false;
    bool reads_inner_coverage = false;
    bool reads_view_id = false;
  };
  const dxil::SignatureElement* CheckAccess(const OpCall& call, const dxil::EntryPoint& entry);
  void CheckCoverage(const OpCall& call, EntryUse& use);

  const Subject& subject_;
  HashMap<const dxil::EntryPoint*, EntryUse> uses_;
};

// Matrix operations.
class MatrixRules {
 public:
  struct Matrix {
    dxil::ComponentType component_type{};
    uint32_t rows = 0;
    uint32_t columns = 0;
    uint32_t use = 0;
    uint32_t scope = 0;
  };

  explicit MatrixRules(const Subject& subject);
  void Check(const OpCall& call) const;

 private:
  HashMap<TypeId, Matrix> matrices_;
};

// Each of these ignores the operations of other families.
void CheckTextureCall(const OpCall& call);
void CheckBufferCall(const OpCall& call);
void CheckBarrierCall(const OpCall& call);
void CheckRaytracingCall(const OpCall& call);
void CheckLaunchType(const OpCall& call);
// The four values from `first_value` on, and the mask after them.
void CheckStoreMask(const OpCall& call, size_t first_value, bool is_typed);

// The rules about several calls in a function take those that matter to them, in layout order.
struct NotedCall {
  InstId inst;
  Op op;
  dxil::ResourceKind kind;  // Of its first handle.
};
void CheckMeshCalls(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls);
void CheckCompletedRecords(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls);
void CheckDimensionsRead(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls);

}  // namespace dxilkit::passes
