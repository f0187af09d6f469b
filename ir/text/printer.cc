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

constexpr size_t kLongestSpelling = 1000;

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

struct Speller::Page {
  Page(const ir::Module& module, LiveNumbering* numbers)
      : printer(module, options, Clear()), is_edited(numbers != nullptr) {
    printer.UseNumbers(numbers);
  }

  // In the same place, since the printer refers to it.
  Output& Clear() {
    text.clear();
    out.emplace(text, kLongestSpelling, 0).RememberNothing();
    return *out;
  }

  void Enter(ir::GlobalId next) {
    if (is_edited) return printer.EnterEditedFunction(next);
    if (next == function) return;
    LocalNumbering numbering = std::move(numberings[next]);
    printer.SwapFunction(next, numbering);
    if (function) numberings[function] = std::move(numbering);
    function = next;
  }

  std::string text;
  const PrintOptions options;
  std::optional<Output> out;
  ModulePrinter printer;
  bool is_edited;
  ir::GlobalId function;
  HashMap<ir::GlobalId, LocalNumbering> numberings;  // But for the current function's.
};

Speller::Speller(const ir::Module& module, LiveNumbering* numbers) : page_(std::make_unique<Page>(module, numbers)) {}
Speller::~Speller() = default;

template <typename Put>
std::string Speller::Spell(ir::GlobalId function, Put put) {
  Output& out = page_->Clear();
  page_->printer.FitBlankTables();
  if (function) page_->Enter(function);
  put(page_->printer);
  return out.Finish() ? page_->text : page_->text.substr(0, kLongestSpelling) + "...";
}

std::string Speller::Type(ir::TypeId type) {
  return Spell({}, [&](ModulePrinter& printer) { printer.PutType(type); });
}

std::string Speller::Value(ir::GlobalId function, ir::Value value) {
  return Spell(function, [&](ModulePrinter& printer) {
    if (value.is_metadata() || !value) return printer.PutValue(value);
    printer.PutTypedValue(value);
  });
}

std::string Speller::Instruction(ir::GlobalId function, ir::InstId inst) {
  return Spell(function, [&](ModulePrinter& printer) { printer.PutInstruction(inst); });
}

std::string SpellType(const ir::Module& module, ir::TypeId type) { return Speller(module).Type(type); }

std::string SpellValue(const ir::Module& module, ir::GlobalId function, ir::Value value) {
  return Speller(module).Value(function, value);
}

std::string SpellInstruction(const ir::Module& module, ir::GlobalId function, ir::InstId inst) {
  return Speller(module).Instruction(function, inst);
}

}  // namespace dxilkit::text
