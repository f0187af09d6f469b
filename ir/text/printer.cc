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

// The printer repeats what it has written before, so the text stays until the page is full.
struct Speller::Page {
  Page(const ir::Module& module, size_t bytes) : size(bytes), out(text, bytes, 0), printer(module, options, out) {}

  void Enter(ir::GlobalId next) {
    if (next == function) return;
    if (next.index() >= numberings.size()) numberings.resize(next.index() + 1);
    printer.SwapFunction(next, numberings[next.index()]);
    if (function) std::swap(numberings[function.index()], numberings[next.index()]);
    function = next;
  }

  size_t size;
  std::string text;
  const PrintOptions options;
  Output out;
  ModulePrinter printer;
  ir::GlobalId function;
  std::vector<LocalNumbering> numberings;  // By function, but for the current one.
};

Speller::Speller(const ir::Module& module) : module_(module) {}
Speller::~Speller() = default;

template <typename Put>
std::string Speller::Spell(ir::GlobalId function, Put put) {
  // The first page is for one thing. Later ones take as long to fill as to set up.
  if (!page_ || page_->out.overflowed() || page_->out.size() + kLongestSpelling > page_->size)
    page_ = std::make_unique<Page>(module_, kLongestSpelling + (page_ ? ExpectedSize(module_) : 0));
  if (function) page_->Enter(function);
  const size_t start = page_->out.size();
  put(page_->printer);
  const size_t length = page_->out.size() - start;
  const bool is_cut = page_->out.overflowed() || length > kLongestSpelling;
  if (page_->out.overflowed()) page_->out.Finish();
  return is_cut ? page_->text.substr(start, kLongestSpelling) + "..." : page_->text.substr(start, length);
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
