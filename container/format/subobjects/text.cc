#include "container/format/subobjects/text.h"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "container/format/bytes.h"
#include "container/format/root_signature/scanner.h"
#include "container/format/root_signature/text.h"
#include "container/format/subobjects/schema.h"
#include "ir/support/join.h"

namespace dxilkit::container {
namespace {

std::string PrintExports(std::span<const std::string> exports) {
  std::vector<std::string> names;
  for (const std::string& name : exports) names.push_back(" " + Quoted(name));
  return fmt::format("{{{} }}", Join(names, ","));
}

std::string PrintClauses(const RootSignature& signature) {
  std::string out = fmt::format("{} = {}", kVersionKey, VersionName(signature.version));
  std::string clauses = PrintRootSignature(signature);
  if (clauses.empty()) return out;
  clauses.pop_back();
  for (const char c : ",\n" + clauses) out.append(1, c).append(c == '\n' ? "  " : "");
  return out;
}

std::string PrintField(const Subobject& subobject, const SubobjectField& field) {
  const auto keyed = [&](const std::string& value) { return fmt::format("{} = {}", field.key, value); };
  if (field.type == SubobjectField::kWord) return keyed(field.syntax.Print(subobject.*field.word));
  if (field.type == SubobjectField::kString) return keyed(Quoted(subobject.*field.string));
  if (field.type == SubobjectField::kExports) return keyed(PrintExports(subobject.exports));
  const std::optional<RootSignature> signature = AsPrintableRootSignature(subobject.root_signature);
  return signature ? PrintClauses(*signature) : keyed(Quoted(ToHex(subobject.root_signature)));
}

// `{ item, item }`, with or without a last comma.
template <typename ParseItem>
void ParseList(Scanner& scanner, ParseItem parse_item) {
  scanner.Expect("{");
  while (scanner.ok() && !scanner.Accept("}")) {
    parse_item();
    if (scanner.Peek() != "}") scanner.Expect(",");
  }
}

std::string ParseHex(Scanner& scanner) {
  const std::string_view token = scanner.Peek();
  std::optional<std::string> bytes = FromHex(scanner.TakeString());
  if (!bytes) scanner.Fail(token, "expected pairs of hex digits");
  return std::move(bytes).value_or("");
}

void ParseValue(Scanner& scanner, const SubobjectField& field, Subobject& subobject) {
  switch (field.type) {
    case SubobjectField::kWord:
      subobject.*field.word = field.syntax.Parse(scanner);
      break;
    case SubobjectField::kString:
      subobject.*field.string = scanner.TakeString();
      break;
    case SubobjectField::kExports:
      ParseList(scanner, [&] { subobject.exports.push_back(scanner.TakeString()); });
      break;
    case SubobjectField::kRootSignature:
      subobject.root_signature = ParseHex(scanner);
      break;
  }
}

void ParseField(Scanner& scanner, const SubobjectSchema& schema, uint32_t& seen, Subobject& subobject) {
  const std::string_view key = scanner.Peek();
  for (const SubobjectField& field : schema.fields) {
    if (!scanner.Accept(field.key)) continue;
    if ((seen >> field.operand & 1) != 0) scanner.Fail(key, fmt::format("{} is given twice", field.key));
    seen |= 1U << field.operand;
    scanner.Expect("=");
    return ParseValue(scanner, field, subobject);
  }
  if (schema.fields[0].type != SubobjectField::kRootSignature || seen != 0) {
    return scanner.FailExpecting(fmt::format("a field of {}, such as {}", schema.name, schema.fields[0].key));
  }
  subobject.root_signature = ParseVersionedRootSignature(scanner).Serialize();
}

const SubobjectSchema* ParseKind(Scanner& scanner) {
  for (const SubobjectSchema& schema : SubobjectSchemas()) {
    if (scanner.Accept(schema.name)) return &schema;
  }
  scanner.FailExpecting("a kind of subobject, such as HitGroup");
  return nullptr;
}

Subobject ParseSubobject(Scanner& scanner, std::set<std::string>& names) {
  Subobject subobject;
  const SubobjectSchema* schema = ParseKind(scanner);
  if (schema == nullptr) return subobject;
  subobject.kind = schema->kind;
  if (schema->fields[0].type == SubobjectField::kRootSignature) subobject.root_signature = RootSignature().Serialize();
  const std::string_view name = scanner.Peek();
  subobject.name = scanner.TakeName();
  if (subobject.name.empty()) scanner.Fail(name, "a subobject needs a name");
  if (!names.insert(subobject.name).second) scanner.Fail(name, "another subobject has this name");
  scanner.Expect("=");
  uint32_t seen = 0;
  ParseList(scanner, [&] { ParseField(scanner, *schema, seen, subobject); });
  scanner.Expect(";");
  return subobject;
}

}  // namespace

std::string PrintSubobjects(std::span<const Subobject> subobjects) {
  std::string out;
  for (const Subobject& subobject : subobjects) {
    const SubobjectSchema& schema = *FindSchema(subobject.kind);
    std::vector<std::string> fields;
    for (const SubobjectField& field : schema.fields) fields.push_back(PrintField(subobject, field));
    out += fmt::format("{} {} = {{ {} }};\n", schema.name, QuotedUnlessBare(subobject.name), Join(fields, ", "));
  }
  return out;
}

absl::StatusOr<std::vector<Subobject>> ParseSubobjects(std::string_view text, const TextOrigin& origin) {
  Scanner scanner(text, origin);
  std::vector<Subobject> subobjects;
  std::set<std::string> names;
  while (!scanner.Peek().empty()) subobjects.push_back(ParseSubobject(scanner, names));
  if (!scanner.ok()) return scanner.status();
  return subobjects;
}

}  // namespace dxilkit::container
