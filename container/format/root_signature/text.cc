#include "container/format/root_signature/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <vector>

#include "container/format/root_signature/grammar.h"
#include "ir/dxil/metadata/resource.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

using grammar::ClauseOf;
using grammar::Presence;

bool IsTable(const RootParameter& parameter) { return parameter.type == RootParameterType::kTable; }

// `arguments` are the register or the ranges. The fields that differ from their defaults follow them.
template <typename Record>
std::string PrintClause(const Record& record, std::vector<std::string> arguments) {
  const Record defaults;
  for (const auto& field : ClauseOf(record).fields) {
    if (record.*field.word == defaults.*field.word && field.presence != Presence::kRequired) continue;
    arguments.push_back(fmt::format("{} = {}", field.key, field.syntax.Print(record.*field.word)));
  }
  return fmt::format("{}({})", ClauseOf(record).keyword, Join(arguments, ", "));
}

template <typename Record>
std::string PrintClause(const Record& record) {
  const char letter = dxil::RegisterLetter(ClauseOf(record).register_class);
  return PrintClause(record, {fmt::format("{}{}", letter, record.first_register)});
}

std::string PrintTable(const RootParameter& table) {
  std::vector<std::string> ranges;
  for (const DescriptorRange& range : table.ranges) ranges.push_back(PrintClause(range));
  return PrintClause(table, std::move(ranges));
}

// The arguments of one clause, which may come in any order but only once.
template <typename Record>
class Arguments {
 public:
  Arguments(Scanner& scanner, RootSignatureVersion version, Record& record)
      : scanner_(scanner), version_(version), record_(record), clause_(ClauseOf(record)) {}

  bool AcceptField() {
    const std::string_view key = scanner_.Peek();
    for (size_t i = 0; i < clause_.fields.size(); ++i) {
      const auto& field = clause_.fields[i];
      if (!scanner_.Accept(field.key)) continue;
      if (seen_[i]) scanner_.Fail(key, fmt::format("{} is given twice", field.key));
      if (field.presence == Presence::kFromVersion11 && version_ == RootSignatureVersion::k1_0) {
        scanner_.Fail(key, fmt::format("{} needs root signature version 1.1", field.key));
      }
      if (field.presence == Presence::kFromVersion12 && version_ < RootSignatureVersion::k1_2) {
        scanner_.Fail(key, "a static sampler's flags need root signature version 1.2");
      }
      seen_.set(i);
      scanner_.Expect("=");
      record_.*field.word = field.syntax.Parse(scanner_);
      return true;
    }
    return false;
  }

  // The whole list, of a clause that has a register.
  void Parse(std::string_view keyword) {
    scanner_.Expect("(");
    do {
      if (!AcceptField()) ParseRegister();
    } while (scanner_.Accept(","));
    scanner_.Expect(")");
    if (!has_register_) scanner_.Fail(keyword, fmt::format("{} lacks a register such as {}0", keyword, letter()));
    for (size_t i = 0; i < clause_.fields.size(); ++i) {
      if (clause_.fields[i].presence != Presence::kRequired || seen_[i]) continue;
      scanner_.Fail(keyword, fmt::format("{} lacks {}", keyword, clause_.fields[i].key));
    }
  }

 private:
  char letter() const { return dxil::RegisterLetter(clause_.register_class); }

  void ParseRegister() {
    const std::string_view token = scanner_.Peek();
    const std::optional<uint32_t> number =
        token.starts_with(letter()) ? ParseWhole<uint32_t>(token.substr(1)) : std::nullopt;
    if (!number) {
      return scanner_.FailExpecting(fmt::format("a register such as {}0 or a field of {}", letter(), clause_.keyword));
    }
    if (has_register_) scanner_.Fail(token, "the register is given twice");
    has_register_ = true;
    record_.first_register = *number;
    scanner_.Take();
  }

  Scanner& scanner_;
  RootSignatureVersion version_;
  Record& record_;
  const grammar::Clause<Record>& clause_;
  std::bitset<std::size(grammar::kSamplerFields)> seen_;
  bool has_register_ = false;
};

// Appends a record if the next token is the keyword of one of `clauses`, which are indexed by its type.
template <typename Record, size_t kCount>
bool AcceptKeyword(Scanner& scanner, const grammar::Clause<Record> (&clauses)[kCount], std::vector<Record>& records) {
  for (size_t type = 0; type < kCount; ++type) {
    if (!scanner.Accept(clauses[type].keyword)) continue;
    records.emplace_back().type = static_cast<decltype(Record::type)>(type);
    return true;
  }
  return false;
}

void ParseTable(Scanner& scanner, RootSignatureVersion version, RootParameter& table) {
  Arguments arguments(scanner, version, table);
  scanner.Expect("(");
  if (scanner.Accept(")")) return;
  do {
    const std::string_view keyword = scanner.Peek();
    if (AcceptKeyword(scanner, grammar::kRangeClauses, table.ranges)) {
      Arguments(scanner, version, table.ranges.back()).Parse(keyword);
    } else if (!arguments.AcceptField()) {
      scanner.FailExpecting("CBV, SRV, UAV, Sampler or visibility");
    }
  } while (scanner.Accept(","));
  scanner.Expect(")");
}

void ParseClause(Scanner& scanner, RootSignature& signature, bool& has_flags) {
  const std::string_view keyword = scanner.Peek();
  if (scanner.Accept(grammar::kRootFlagsKeyword)) {
    if (has_flags) scanner.Fail(keyword, fmt::format("{} is given twice", keyword));
    has_flags = true;
    scanner.Expect("(");
    signature.flags = grammar::kRootFlags.Parse(scanner);
    scanner.Expect(")");
  } else if (scanner.Accept(grammar::kSamplerClause.keyword)) {
    Arguments(scanner, signature.version, signature.samplers.emplace_back()).Parse(keyword);
  } else if (!AcceptKeyword(scanner, grammar::kParameterClauses, signature.parameters)) {
    scanner.FailExpecting("RootFlags, RootConstants, CBV, SRV, UAV, DescriptorTable or StaticSampler");
  } else if (IsTable(signature.parameters.back())) {
    ParseTable(scanner, signature.version, signature.parameters.back());
  } else {
    Arguments(scanner, signature.version, signature.parameters.back()).Parse(keyword);
  }
}

}  // namespace

std::string PrintRootSignature(const RootSignature& signature) {
  std::vector<std::string> clauses;
  if (signature.flags != 0) {
    clauses.push_back(fmt::format("{}({})", grammar::kRootFlagsKeyword, grammar::kRootFlags.Print(signature.flags)));
  }
  for (const RootParameter& parameter : signature.parameters) {
    clauses.push_back(IsTable(parameter) ? PrintTable(parameter) : PrintClause(parameter));
  }
  for (const StaticSampler& sampler : signature.samplers) clauses.push_back(PrintClause(sampler));
  return clauses.empty() ? "" : fmt::format("{}\n", Join(clauses, ",\n"));
}

RootSignature ParseRootSignatureText(Scanner& scanner, RootSignatureVersion version) {
  RootSignature signature;
  signature.version = version;
  bool has_flags = false;
  const auto at_end = [&] { return scanner.Peek().empty() || scanner.Peek() == "}"; };
  while (!at_end()) {
    ParseClause(scanner, signature, has_flags);
    if (!at_end()) scanner.Expect(",");
  }
  return signature;
}

RootSignature ParseVersionedRootSignature(Scanner& scanner) {
  if (!scanner.Accept(kVersionKey)) {
    RootSignature signature = ParseRootSignatureText(scanner, RootSignatureVersion::k1_2);
    if (std::none_of(signature.samplers.begin(), signature.samplers.end(), NeedsVersion12))
      signature.version = RootSignatureVersion::k1_1;
    return signature;
  }
  scanner.Expect("=");
  const std::optional<RootSignatureVersion> stated = FindRootSignatureVersion(scanner.Peek());
  if (!stated) scanner.FailExpecting("1.0, 1.1 or 1.2");
  scanner.Take();
  scanner.Accept(",");
  return ParseRootSignatureText(scanner, stated.value_or(RootSignatureVersion::k1_1));
}

absl::StatusOr<RootSignature> ParseRootSignatureText(std::string_view text, std::optional<RootSignatureVersion> version,
                                                     const TextOrigin& origin) {
  Scanner scanner(text, origin);
  RootSignature signature = version ? ParseRootSignatureText(scanner, *version) : ParseVersionedRootSignature(scanner);
  if (!scanner.Peek().empty()) scanner.FailExpecting("the end of the root signature");
  if (!scanner.ok()) return scanner.status();
  return signature;
}

bool NeedsVersion12(const StaticSampler& sampler) {
  return sampler.flags != 0 || (sampler.filter & ~grammar::kFilterReductionMask) == grammar::kFilterOfVersion12;
}

std::optional<RootSignature> AsPrintableRootSignature(std::string_view bytes) {
  const absl::StatusOr<RootSignature> stored = RootSignature::Parse(bytes);
  if (!stored.ok() || stored->Serialize() != bytes) return std::nullopt;
  const absl::StatusOr<RootSignature> parsed = ParseRootSignatureText(PrintRootSignature(*stored), stored->version);
  return parsed.ok() && *parsed == *stored ? std::optional(*stored) : std::nullopt;
}

std::string_view VersionName(RootSignatureVersion version) {
  return version == RootSignatureVersion::k1_0 ? "1.0" : version == RootSignatureVersion::k1_1 ? "1.1" : "1.2";
}

std::optional<RootSignatureVersion> FindRootSignatureVersion(std::string_view name) {
  for (const RootSignatureVersion version :
       {RootSignatureVersion::k1_0, RootSignatureVersion::k1_1, RootSignatureVersion::k1_2}) {
    if (VersionName(version) == name) return version;
  }
  return std::nullopt;
}

}  // namespace dxilkit::container
