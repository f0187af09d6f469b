#include "tests/fuzz/execution.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "ir/analysis/reached_values.h"
#include "ir/dxil/metadata/resource.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/interpreter.h"
#include "ir/interp/shader/run.h"
#include "ir/support/status.h"

namespace dxilkit::fuzz {
namespace {

constexpr uint64_t kSteps = 2000;
constexpr uint64_t kMemoryBytes = 1 << 20;
constexpr size_t kFunctionsToCall = 4;

std::string CompareCalls(const ir::Module& before, const ir::Module& after, std::string_view name,
                         const std::vector<uint64_t>& arguments) {
  const auto call = [&](const ir::Module& module, uint64_t frozen_bits) {
    return interp::Call(module, name, arguments,
                        {.max_steps = kSteps, .max_memory_bytes = kMemoryBytes, .frozen_bits = frozen_bits});
  };
  const absl::StatusOr<uint64_t> expected = call(before, 0);
  if (!expected.ok() || call(before, UINT64_MAX) != expected) return "";
  const absl::StatusOr<uint64_t> result = call(after, 0);
  if (result == expected || absl::IsResourceExhausted(result.status())) return "";
  return fmt::format("@{}({}) gave {}, and now {}", name, fmt::join(arguments, ", "), *expected,
                     result.ok() ? fmt::to_string(*result) : std::string(MessageOf(result.status())));
}

// In the function, or in one that it may call.
bool AllowsOtherResults(const ir::Module& module, ir::GlobalId first) {
  ir::ReachedValues reached(module);
  reached.Add(first);
  bool allows = false;
  while (const ir::GlobalId global = reached.TakeNewGlobal()) {
    reached.AddUsesOf(module[global]);
    module[global].body.ForEachInstById(
        [&](const ir::Inst& inst) { allows |= inst.Has(ir::kFast | ir::kNoSignedZeros); });
  }
  return allows;
}

}  // namespace

void DispatchBriefly(const ir::Module& module) {
  constexpr uint32_t kRegisters = 4;
  Buffers buffers;
  for (uint32_t number = 0; number < kRegisters; ++number) {
    const Buffer buffer{std::string(256, static_cast<char>(number))};
    for (const char letter : {'t', 'u', 'b', 's', interp::kHeapLetter}) buffers[{letter, number}] = buffer;
  }
  interp::Dispatch(module, {.max_steps = kSteps, .max_memory_bytes = kMemoryBytes, .undefined_is_zero = true}, buffers)
      .IgnoreError();
  absl::StatusOr<interp::Entry> entry = interp::Entry::Find(module, "");
  if (!entry.ok()) return;
  BoundResources resources;
  interp::Run({*std::move(entry)}, {.seed = 0, .max_steps = 4 * kSteps, .max_memory_bytes = kMemoryBytes}, resources)
      .IgnoreError();
}

std::string FindChangedResult(const ir::Module& before, const ir::Module& after) {
  // Only a dispatch runs DXIL operations.
  for (const ir::GlobalId function : after.functions) {
    if (after.NameOf(function).starts_with(dxil::kOpPrefix)) return "";
  }
  size_t called = 0;
  for (const ir::GlobalId function : before.Definitions()) {
    const std::string_view name = before.NameOf(function);
    const ir::GlobalId kept = after.FindGlobal(name);
    // Passes may change a signature that has illegal types.
    if (!kept || after[kept].value_type != before[function].value_type) continue;
    if (++called > kFunctionsToCall) break;
    if (AllowsOtherResults(before, function)) continue;
    for (const uint64_t step : {uint64_t{1}, uint64_t{0x9E3779B97F4A7C15}}) {
      std::vector<uint64_t> arguments;
      while (arguments.size() < before.types.parameters(before[function].value_type).size()) {
        arguments.push_back(step * (arguments.size() + 1));
      }
      if (std::string change = CompareCalls(before, after, name, arguments); !change.empty()) return change;
    }
  }
  return "";
}

}  // namespace dxilkit::fuzz
