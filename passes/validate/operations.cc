// The rules for calls of operations, and the walk that hands each to the other topics.
#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <utility>

#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;
using dxil::ShaderKind;

// From here on handles come from bindings, and compute-like stages have derivatives.
constexpr uint32_t kDynamicResourcesMinor = 6;

bool CheckConstantArguments(const OpCall& call) {
  for (uint32_t rest = call.info.constant_arguments & ~1U; rest != 0; rest &= rest - 1) {
    const auto argument = static_cast<uint32_t>(std::countr_zero(rest));
    if (call.inst.operand(argument).is_constant()) continue;
    call.Fail("argument {} ({}) of {} must be a constant", argument, call.info.ArgumentName(argument),
              call.info.name());
    return false;
  }
  return true;
}

uint32_t LeastMinor(const OpCall& call, ShaderKind stage) {
  const bool is_compute_like =
      stage == ShaderKind::kCompute || stage == ShaderKind::kMesh || stage == ShaderKind::kAmplification;
  const bool is_atomic = call.info.op == Op::kAtomicBinOp || call.info.op == Op::kAtomicCompareExchange;
  const bool is_newer_form =
      (is_compute_like && call.info.Has(dxil::OpTrait::kGradient)) || (is_atomic && call.inst.type() == ir::kI64);
  return std::max<uint32_t>(call.info.min_minor, is_newer_form ? kDynamicResourcesMinor : 0);
}

bool CheckAvailability(const OpCall& call, const dxil::ShaderModel& model, ShaderKind stage) {
  const std::string_view name = call.info.name();
  const uint32_t least_minor = LeastMinor(call, stage);
  if (!call.info.AllowedIn(stage)) {
    call.Fail("{} is not allowed in {} {}", name, dxil::StageName(stage),
              stage == ShaderKind::kLibrary ? "functions" : "shaders");
  } else if (!model.AtLeast(6, least_minor) && call.info.op != Op::kCreateHandleForLib) {  // Also in lib_6_1.
    call.Fail("{} needs shader model 6.{} here, but the module is {}", name, least_minor, dxil::ProfileName(model));
  } else if (call.info.op == Op::kCreateHandle && (model.is_library() || model.AtLeast(6, kDynamicResourcesMinor))) {
    call.Fail("{} is not allowed in {}; use {}", name, dxil::ProfileName(model),
              model.is_library() ? "CreateHandleForLib" : "CreateHandleFromBinding and AnnotateHandle");
  } else if (call.info.op == Op::kCreateHandleForLib && !model.is_library()) {
    call.Fail("{} is allowed only in libraries", name);
  } else {
    return true;
  }
  return false;
}

class OperationChecker {
 public:
  // `metadata` may be null.
  OperationChecker(const ir::Module& module, const dxil::Metadata* metadata, Report& report)
      : module_(module), metadata_(metadata), target_(dxil::TargetOf(module)), report_(report) {}

  void Run() {
    if (metadata_ != nullptr) CheckTables();
    for (const ir::GlobalId function : module_.functions) {
      const auto found = entry_of_.find(function);
      const dxil::EntryPoint* entry = found == entry_of_.end() ? nullptr : found->second;
      ir::ForEachInst(module_, function, [&](const ir::InstView& inst) {
        if (inst.opcode() == ir::Opcode::kCall && dxil::IsOpCall(inst) && !report_.is_full())
          CheckCall(function, entry, inst);
      });
    }
  }

 private:
  void CheckTables() {
    handles_.emplace(module_, metadata_->resources);
    CheckResourceTable(metadata_->resources, handles_->index(), target_.is_library(), report_);
    for (const dxil::EntryPoint& entry : metadata_->entry_points) {
      CheckSignatures(entry, report_);
      entry_of_.try_emplace(entry.function, &entry);
      if (entry.hull) entry_of_.try_emplace(entry.hull->patch_constant_function, &entry);
      const bool heads_library = target_.is_library() && &entry == &metadata_->primary();
      if (!heads_library && (!entry.function || module_[entry.function].is_declaration())) {
        report_.At(entry.node, "entry point \"{}\" has no function with a body", entry.name);
      }
    }
  }

  const dxil::OpInfo* Identify(ir::GlobalId function, const ir::InstView& inst) {
    const auto fail = [&](std::string message) -> const dxil::OpInfo* {
      report_.Add({.global = function, .inst = inst.id(), .message = std::move(message)});
      return nullptr;
    };
    const std::optional<uint64_t> opcode = inst.ConstantOperand(0);
    if (!opcode || inst.operand_type(0) != ir::kI32) {
      return fail(fmt::format("the first argument of @{} must be a constant i32 opcode", inst.callee_name()));
    }
    const dxil::OpInfo* info = dxil::FindOp(static_cast<uint32_t>(*opcode));
    if (info == nullptr || info->Has(dxil::OpTrait::kReserved)) {
      // Operations are still being added to shader models that have not been released.
      if (target_.AtLeast(6, dxil::kHighestReleasedMinor + 1)) return nullptr;
      return fail(fmt::format("no DXIL operation has opcode {}", *opcode));
    }
    const auto [fault, is_new] = declaration_faults_.try_emplace({inst.called_function(), info->op});
    if (is_new)
      fault->second = dxil::FindDeclarationFault(module_, *info, inst.called_function(), target_.native_16bit);
    if (!fault->second.empty()) return fail(fault->second);
    if (inst.argument_count() == info->argument_count) return info;
    return fail(
        fmt::format("{} takes {} arguments, not {}", info->name(), info->argument_count, inst.argument_count()));
  }

  void CheckCall(ir::GlobalId function, const dxil::EntryPoint* entry, const ir::InstView& inst) {
    const dxil::OpInfo* info = Identify(function, inst);
    if (info == nullptr) return;
    const OpCall call{module_, function, inst, *info, report_};
    if (!CheckConstantArguments(call) || metadata_ == nullptr) return;
    const ShaderKind stage = entry != nullptr ? metadata_->StageOf(*entry) : metadata_->shader_model.kind;
    if (!CheckAvailability(call, metadata_->shader_model, stage)) return;
    CheckSignatureAccess(call, entry, stage);
    CheckHandles(call, *handles_);
  }

  const ir::Module& module_;
  const dxil::Metadata* metadata_;
  dxil::Target target_;
  Report& report_;
  std::optional<dxil::HandleResolver> handles_;
  HashMap<ir::GlobalId, const dxil::EntryPoint*> entry_of_;
  HashMap<std::pair<ir::GlobalId, Op>, std::string> declaration_faults_;
};

}  // namespace

void CheckOperations(const ir::Module& module, const dxil::Metadata* metadata, Report& report) {
  OperationChecker(module, metadata, report).Run();
}

}  // namespace dxilkit::passes
