#include "ir/interp/interpreter.h"

#include <vector>

#include "ir/interp/program.h"
#include "ir/interp/wave.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

bool IsWord(const ir::TypePool& types, ir::TypeId type) {
  return (types.IsInt(type) || types.IsFloat(type)) && types.width(type) <= kCellBits;
}

absl::StatusOr<std::vector<Cell>> ArgumentCells(const ir::TypePool& types, ir::TypeId function_type,
                                                absl::Span<const uint64_t> arguments) {
  const Slice<ir::TypeId> parameters = types.parameters(function_type);
  if (parameters.size() != arguments.size())
    return Error("it takes {} arguments, not {}", parameters.size(), arguments.size());
  for (const ir::TypeId type : types.members(function_type)) {
    if (type != ir::kVoid && !IsWord(types, type)) return Error("it must take and return numbers of up to 64 bits");
  }
  std::vector<Cell> cells;
  for (const ir::TypeId type : parameters)
    cells.push_back({.bits = LowBits(arguments[cells.size()], types.width(type))});
  return cells;
}

}  // namespace

absl::StatusOr<uint64_t> Call(const ir::Module& module, std::string_view function, absl::Span<const uint64_t> arguments,
                              const CallOptions& options) {
  const ir::GlobalId id = module.FindGlobal(function);
  if (!id || module[id].body.empty()) return Error("the module defines no function @{}", function);
  const absl::StatusOr<std::vector<Cell>> cells = ArgumentCells(module.types, module[id].value_type, arguments);
  if (!cells.ok()) return At(fmt::format("cannot call @{}", function), cells.status());

  Program program(module, {.frozen_bits = options.frozen_bits}, {options.max_steps, options.max_memory_bytes});
  RETURN_IF_ERROR(program.Load());
  Wave wave(program);
  wave.Start(id, LaneSet::Only(0), program.initial_memory(), *cells);
  wave.Run();
  if (wave.state() == Wave::State::kFailed) return wave.ErrorHere(wave.fault());
  if (wave.state() == Wave::State::kAtExternalCall)
    return wave.ErrorHere(fmt::format("@{} has no body and is no known intrinsic", module.NameOf(wave.step().callee)));
  const Cell result = wave.result().empty() ? Cell() : wave.result()[0];
  if (!result.is_defined())
    return wave.ErrorHere(result.is_poison ? "the result is poison" : "the result is undefined");
  return result.bits;
}

}  // namespace dxilkit::interp
