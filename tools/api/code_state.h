// What stands behind a Code or an Editor. Public ids come from the user, so each is checked here before the IR sees it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "container/build/resource_names.h"
#include "dxilkit/editor.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/status.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::detail {

class CodeState {
 public:
  // `module` may be null.
  static Code Read(const ir::Module* module);
  // Runs `edit` on a module that verifies, and verifies the result.
  static absl::Status Edit(ir::Module& module, const std::vector<container::ResourceName>& names, const Limits& limits,
                           const std::function<absl::Status(Editor&)>& edit);

  // With a module of its own, at first empty.
  CodeState();
  explicit CodeState(const ir::Module& module) : module_(&module) {}

  const ir::Module& module() const { return *module_; }

  // Ids. What names nothing in this module becomes the IR's "none".
  static Type Public(ir::TypeId type);
  // `function` matters for local values and blocks only.
  static Value Public(ir::Value value, ir::GlobalId function = {});
  ir::TypeId Inner(Type type) const;
  // Follows replacements.
  ir::Value Inner(Value value) const;
  // The function that a valid local value or block belongs to, or that the value is.
  ir::GlobalId FunctionOf(Value value) const;
  ir::TypeId TypeOf(Value value) const;
  // Nothing unless it is an instruction that has not been erased.
  std::optional<ir::InstView> View(Value value) const;
  // Writes pending replacements into the module.
  void Flush() const;

  // The rest is for editing.

  ir::Module& mutable_module() { return *mutable_module_; }
  const absl::Status& status() const { return status_; }
  // Keeps the first fault. They return no value, for convenience.
  Value Fail(std::string_view call, const absl::Status& fault);
  Value Fail(std::string_view call, std::string_view cause) { return Fail(call, Error("{}", cause)); }
  ir::Rewriter& RewriterOf(ir::GlobalId function);
  // Null until an insertion point is set.
  ir::Rewriter* current = nullptr;

  // Gives `build` the operands, if they may be used at the insertion point, and checks what it makes.
  Value Emit(std::string_view call, absl::Span<const Value> operands,
             absl::FunctionRef<absl::StatusOr<ir::Value>(ir::Rewriter&, const ir::Values&)> build);
  // None, and a fault, unless `operand` may be used inside `function`.
  ir::Value OperandIn(std::string_view call, ir::GlobalId function, Value operand);

  // The view that resources are added to, read on first use; null, and a fault, if the module has none.
  dxil::Metadata* MetadataFor(std::string_view call);
  // For a new shader, and written by its builder.
  void SetMetadata(dxil::Metadata metadata) { metadata_ = std::move(metadata); }
  // By name, which may live in the container's reflection only, or by register.
  absl::StatusOr<const dxil::Resource*> FindResource(std::string_view name_or_register) const;

  // Ends all rewriting: the first fault, or else what the verifier says.
  absl::Status Finish();
  Limits limits;

 private:
  std::unique_ptr<ir::Module> own_module_;
  const ir::Module* module_;
  ir::Module* mutable_module_ = nullptr;
  std::vector<container::ResourceName> names_;
  std::map<ir::GlobalId, std::unique_ptr<ir::Rewriter>> rewriters_;
  std::optional<dxil::Metadata> metadata_;
  absl::Status status_;
};

}  // namespace dxilkit::detail
