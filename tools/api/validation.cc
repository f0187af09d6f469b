// The table of rules as users see it, and findings as text and JSON.
#include "dxilkit/validation.h"

#include "passes/validate/report.h"
#include "tools/api/json_writer.h"

namespace dxilkit {
namespace {

class FindingsWriter : public detail::JsonWriter<FindingsWriter> {
 public:
  using JsonWriter::Write;

  void Write(const Validation& validation) {
    Open('{');
    Field("file", validation.file_name);
    Field("is_valid", validation.is_valid);
    Field("findings", validation.findings);
    Field("omitted", validation.omitted);
    Close('}');
  }

  void Write(const Finding& finding) {
    const auto known = [](uint32_t number) { return NullIf(number == 0, number); };
    Open('{');
    Field("rule", finding.rule);
    Field("is_error", finding.is_error);
    Field("message", finding.message);
    Field("line", known(finding.line));
    Field("column", known(finding.column));
    Field("global", finding.global);
    Field("instruction", finding.instruction);
    Field("source_file", finding.source_file);
    Field("source_line", known(finding.source_line));
    Field("source_column", known(finding.source_column));
    Close('}');
  }
};

}  // namespace

std::vector<RuleInfo> ListRules() {
  std::vector<RuleInfo> rules;
  for (const passes::RuleRow& row : passes::AllRules()) rules.push_back({row.name, row.summary});
  return rules;
}

absl::Status CheckAllowedRules(const std::vector<std::string>& names) {
  return passes::ParseAllowedRules(names).status();
}

std::string FindingsToText(const Validation& validation) {
  const std::string file = Printable(validation.file_name);
  std::string text;
  for (const Finding& finding : validation.findings) {
    std::string place = file;
    if (finding.line != 0) place += fmt::format("{}{}:{}", file.empty() ? "" : ":", finding.line, finding.column);
    text += fmt::format("{}{}{}: {}{} [{}]\n", place, place.empty() ? "" : ": ", finding.is_error ? "error" : "warning",
                        finding.global.empty() ? "" : fmt::format("in @{}: ", finding.global), finding.message,
                        finding.rule);
    if (!finding.instruction.empty()) text += fmt::format("  {}\n", finding.instruction);
    if (finding.source_line != 0)
      text += fmt::format("  from {}:{}:{}\n", finding.source_file, finding.source_line, finding.source_column);
  }
  if (validation.omitted != 0)
    text +=
        fmt::format("{}{}note: {} more findings of these rules\n", file, file.empty() ? "" : ": ", validation.omitted);
  return text;
}

std::string FindingsToJson(const Validation& validation) {
  FindingsWriter writer;
  writer.Write(validation);
  return writer.Take();
}

}  // namespace dxilkit
