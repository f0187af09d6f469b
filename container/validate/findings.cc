#include "container/validate/findings.h"

#include <optional>

#include "ir/analysis/source_places.h"
#include "ir/inst_view.h"
#include "ir/text/fixed_numbering.h"
#include "ir/text/printer.h"

namespace dxilkit::container {
namespace {

// Finding an instruction's place in the debug module takes a walk over its function.
constexpr size_t kMaxQuotes = 50;

void SetSource(const ir::Module& module, ir::MdId location, Finding& finding) {
  const std::vector<ir::SourcePlace> places = ir::SourcePlacesOf(module, location);
  if (places.empty()) return;
  finding.source_file = Printable(places[0].file);
  finding.source_line = places[0].line;
  finding.source_column = places[0].column;
}

std::vector<ir::InstId> WithoutDebugCalls(const ir::Module& module, ir::GlobalId function) {
  std::vector<ir::InstId> insts;
  ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
    if (!inst.callee_name().starts_with("llvm.dbg.")) insts.push_back(inst.id());
  });
  return insts;
}

// That of the instruction at the same place, unless an edit has made the two functions differ in length.
ir::MdId LocationIn(const ir::Module& debug, const ir::Module& program, const ir::Diagnostic& fault) {
  const ir::GlobalId function = debug.FindGlobal(program.NameOf(fault.global));
  if (!function) return {};
  const std::vector<ir::InstId> insts = program[fault.global].body.AllInsts();
  const std::vector<ir::InstId> described = WithoutDebugCalls(debug, function);
  const auto place = std::find(insts.begin(), insts.end(), fault.inst);
  if (insts.size() != described.size() || place == insts.end()) return {};
  return debug[function].body.location(described[place - insts.begin()]);
}

void SetPlace(const ir::Module& module, const ir::Module* debug, const ir::Diagnostic& fault, bool may_quote,
              std::optional<text::FixedNumbering>& numbers, Finding& finding) {
  const ir::TextPosition position = ir::PositionOf(module, fault);
  finding.line = position.line;
  finding.column = position.column;
  if (fault.global) finding.global = Printable(module.NameOf(fault.global));
  if (!fault.global || !fault.inst) return;
  SetSource(module, module[fault.global].body.location(fault.inst), finding);
  if (!may_quote) return;
  if (position.line == 0) {
    if (!numbers) numbers.emplace(module);
    finding.instruction = Printable(text::SpellInstruction(module, *numbers, fault.global, fault.inst));
  }
  if (debug != nullptr) SetSource(*debug, LocationIn(*debug, module, fault), finding);
}

}  // namespace

Validation ToValidation(passes::Report report, const ir::Module* module, const ir::Module* debug,
                        std::string file_name) {
  if (module != nullptr) report.SortByPlaceInText(*module);
  Validation validation{.file_name = std::move(file_name), .is_valid = !report.has_errors()};
  std::optional<text::FixedNumbering> numbers;  // For the first quote, and all after it.
  for (const passes::Fault* fault : passes::FaultsToShow(report)) {
    Finding finding{
        .rule = std::string(passes::RowOf(fault->rule).name),
        .is_error = fault->standing == passes::Standing::kError,
        .message = module != nullptr ? ir::CauseOf(*module, fault->diagnostic) : Printable(fault->diagnostic.message)};
    if (module != nullptr)
      SetPlace(*module, debug, fault->diagnostic, validation.findings.size() < kMaxQuotes, numbers, finding);
    validation.findings.push_back(std::move(finding));
  }
  validation.omitted = report.faults().size() - validation.findings.size();
  return validation;
}

void WarnOfFaults(const passes::Report& report, const ir::Module& module, Notes& notes) {
  // By Standing.
  constexpr std::string_view kRemarks[] = {"", "", " (allowed)", " (the original had this fault too)"};
  const std::vector<const passes::Fault*> shown = passes::FaultsToShow(report);
  for (const passes::Fault* fault : shown) {
    if (fault->standing == passes::Standing::kError) continue;
    const uint32_t line = ir::PositionOf(module, fault->diagnostic).line;
    notes.Warn("{}{} [{}]{}", line != 0 ? fmt::format("line {}: ", line) : "",
               ir::DescribeInModule(module, fault->diagnostic), passes::RowOf(fault->rule).name,
               kRemarks[static_cast<size_t>(fault->standing)]);
  }
  if (!report.has_errors() && shown.size() < report.faults().size())
    notes.Warn("{} more warnings of these rules", report.faults().size() - shown.size());
}

}  // namespace dxilkit::container
