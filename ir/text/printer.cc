#include "ir/text/printer.h"

#include "ir/support/limits.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {
namespace {

// Generous, since room that is never written costs nothing, and growing costs a copy.
size_t ExpectedSize(const ir::Module& module) {
  constexpr size_t kBytesPerLine = 96;
  size_t lines = module.types.size() + 2 * module.global_id_count() + module.metadata.size();
  for (const ir::GlobalId id : module.functions) {
    lines += module[id].body.inst_id_count() + module[id].body.block_id_count();
  }
  return lines * kBytesPerLine;
}

std::string Spell(const ir::Module& module, const Numbers& numbers, ir::GlobalId function,
                  absl::FunctionRef<void(ModulePrinter&)> put) {
  std::string text;
  Output out(text, kLongestSpelling, 0);
  const PrintOptions options;
  ModulePrinter printer(module, options, out, numbers);
  if (function) printer.EnterFunction(function);
  put(printer);
  if (!out.Finish()) text += "...";
  return text;
}

}  // namespace

absl::Status PrintModule(const ir::Module& module, const PrintOptions& options, std::string& out) {
  const size_t old_size = out.size();
  Output output(out, options.limits.max_printed_bytes, ExpectedSize(module), options.sink ? &options.sink : nullptr);
  ModulePrinter(module, options, output).PutModule();
  if (output.Finish()) return absl::OkStatus();
  out.resize(old_size);
  return LimitError("the printed module", "max_printed_bytes", options.limits.max_printed_bytes);
}

void AppendExpression(const ir::Module& module, ir::MdId expression, std::string& out) {
  if (!module.metadata.Is(expression, ir::MdKind::kExpression) &&
      !module.metadata.Is(expression, ir::MdKind::kModernExpression)) {
    return;
  }
  Output output(out, UINT64_MAX, 0);
  PutDebugExpression(output, module, expression);
  output.Finish();
}

std::string SpellType(const ir::Module& module, const Numbers& numbers, ir::TypeId type) {
  return Spell(module, numbers, {}, [&](ModulePrinter& printer) { printer.PutType(type); });
}

std::string SpellValue(const ir::Module& module, const Numbers& numbers, ir::GlobalId function, ir::Value value) {
  return Spell(module, numbers, function, [&](ModulePrinter& printer) {
    if (value.is_metadata() || !value) return printer.PutValue(value);
    printer.PutTypedValue(value);
  });
}

std::string SpellInstruction(const ir::Module& module, const Numbers& numbers, ir::GlobalId function, ir::InstId inst) {
  return Spell(module, numbers, function, [&](ModulePrinter& printer) { printer.PutInstruction(inst); });
}

}  // namespace dxilkit::text
