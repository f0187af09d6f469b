// `lower` finds a resource through the constructor that binds it, so the function is made an entry point that first
// calls the constructors. Its variables then start anew in each call, which is right only if it never changes them.
#include "passes/patch/clang_library.h"

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/mangling.h"
#include "ir/transform/remap.h"
#include "passes/lower/passes.h"
#include "passes/runner.h"
#include "passes/validate/rules.h"

namespace dxilkit::passes {
namespace {

constexpr std::string_view kConstructorsName = "llvm.global_ctors";

GlobalId VariableWrittenBy(const ir::Module& module, GlobalId function, const InstView& inst) {
  if (inst.opcode() != Opcode::kStore && inst.opcode() != Opcode::kAtomicRmw && inst.opcode() != Opcode::kCmpXchg)
    return {};
  Value address = inst.pointer();
  const ir::Function& body = module[function].body;
  // Only unreachable code can go round, and `optimize` has removed that.
  while (address.is_inst() && body[address.inst()].opcode == Opcode::kGep) address = body.operands(address.inst())[0];
  return dxil::GlobalBehind(module, address);
}

}  // namespace

std::vector<GlobalId> ConstructorsOf(const ir::Module& module) {
  std::vector<GlobalId> constructors;
  const GlobalId list = module.FindGlobal(kConstructorsName);
  if (!list || !module.Is(module[list].initializer, ir::ConstantKind::kAggregate)) return constructors;
  for (const Value record : module.constants.operands(module[list].initializer)) {
    const bool has_function = record.is_constant() && module.constants.operands(record).size() > 1;
    const GlobalId function = has_function ? module.constants.operands(record)[1].global() : GlobalId();
    if (function && !module[function].body.empty() && module.types.members(module[function].value_type).size() == 1)
      constructors.push_back(function);
  }
  return constructors;
}

absl::StatusOr<dxil::ShaderModule> LowerExport(const Export& function, const PassOptions& options) {
  ir::Module module = function.module();
  const GlobalId entry = function.function;
  for (const GlobalId other : module.Definitions()) {
    module[other].attributes = module.attributes.WithSet(module[other].attributes, ir::kFunctionSlot, {});
    if (other != entry) module[other].linkage = ir::Linkage::kInternal;
  }
  RETURN_IF_ERROR(RunPasses(module, "strip-debug,remove-recursion,inline,simplify-branches", options).status());
  GlobalId changed;
  ir::ForEachInst(module, entry, [&](const InstView& inst) {
    if (!changed) changed = VariableWrittenBy(module, entry, inst);
  });
  if (changed) {
    return Error("{} writes to the variable {}, which cannot be linked from clang's IR; compile the library with DXC",
                 function.name, dxil::PlainName(module.NameOf(changed)));
  }

  ir::Builder builder(module, entry);
  builder.InsertAtStart(builder.body().entry());
  for (const GlobalId constructor : ConstructorsOf(module)) builder.Call(constructor, {});
  if (const GlobalId list = module.FindGlobal(kConstructorsName)) ir::RemoveGlobals(module, {list});
  const ir::Attribute mark{.key = module.strings.Intern("hlsl.shader"), .text = module.strings.Intern(kExportedStage)};
  module[entry].attributes = module.attributes.WithSet(module[entry].attributes, ir::kFunctionSlot,
                                                       module.attributes.Set({mark}, module.strings));
  // The constructors bind every resource, and linking takes only those that the function uses.
  constexpr Rule kUnusedResource[] = {Rule::kDeclUsedInternal};
  PassOptions lenient = options;
  lenient.allowed_rules = kUnusedResource;
  RETURN_IF_ERROR(RunPasses(module, "lower", lenient).status());
  return dxil::ShaderModule(std::move(module));
}

}  // namespace dxilkit::passes
