#include "ir/diagnostic.h"

#include "ir/support/status.h"

namespace dxilkit::ir {
namespace {

constexpr size_t kMaxTypeLength = 120;
constexpr size_t kMaxNameLength = 200;

std::string Shortened(std::string_view name) { return Printable(name.substr(0, kMaxNameLength)); }

// The number that the printer gives an unnamed argument, block or instruction.
uint32_t SlotOf(const Module& module, const Global& function, Value wanted) {
  const Function& body = function.body;
  uint32_t slot = 0;
  const auto reaches = [&](Value value) {
    if (value == wanted) return true;
    if (!body.name(value) && module.TypeOf(function, value) != kVoid) ++slot;
    return false;
  };
  for (uint32_t index = 0; index < module.types.parameters(function.value_type).size(); ++index) {
    if (reaches(Value::Argument(index))) return slot;
  }
  for (const BlockId block : body.blocks()) {
    if (reaches(block)) return slot;
    for (const InstId id : body.insts(block)) {
      if (reaches(id)) return slot;
    }
  }
  return slot;
}

std::string DescribeValue(const Module& module, GlobalId function, Value value) {
  value = value.Unwrapped();
  if (value.is_global()) return "@" + Shortened(module.NameOf(value.global()));
  if (!function || !(value.is_local() || value.is_block())) return "an operand";
  const Function& body = module[function].body;
  if (const StringId name = body.name(value)) return "%" + Shortened(module.strings[name]);
  const uint32_t text_number = value.is_inst() ? body.text_number(value.inst()) : 0;
  return fmt::format("%{}", text_number != 0 ? text_number - 1 : SlotOf(module, module[function], value));
}

std::string DescribeInst(const Module& module, GlobalId function, InstId id) {
  const Function& body = module[function].body;
  const Inst& inst = body[id];
  const std::string_view keyword = InfoOf(inst.opcode).keyword;
  if (inst.type != kVoid) return fmt::format("{} = {}", DescribeValue(module, function, id), keyword);
  if (body.IsErased(id)) return std::string(keyword);
  return fmt::format("{} in block {}", keyword, DescribeValue(module, function, body.BlockOf(id)));
}

std::string DescribeSourceLine(const Module& module, MdId location) {
  const Slice<uint64_t> integers = module.metadata.integers(location);
  if (!module.metadata.Is(location, MdKind::kLocation) || integers[kLocationLine] == 0) return "";
  return fmt::format(" (source line {}, column {})", integers[kLocationLine], integers[kLocationColumn]);
}

void AppendType(const Module& module, TypeId id, std::string& text);

void AppendTypes(const Module& module, Slice<TypeId> list, std::string& text) {
  for (size_t index = 0; index < list.size() && text.size() < kMaxTypeLength; ++index) {
    if (index != 0) text += ", ";
    AppendType(module, list[index], text);
  }
}

void AppendType(const Module& module, TypeId id, std::string& text) {
  const TypePool& types = module.types;
  const Type type = types[id];
  const auto enclose = [&](std::string_view opening, Slice<TypeId> list, std::string_view closing) {
    text += opening;
    AppendTypes(module, list, text);
    text += closing;
  };
  switch (type.kind) {
    case TypeKind::kInt:
      text += fmt::format("i{}", type.size);
      break;
    case TypeKind::kPointer:
      enclose(types.pointee(id) ? "" : "ptr", types.members(id),
              type.size != 0 ? fmt::format(" addrspace({})", type.size) : "");
      if (types.pointee(id)) text += '*';
      break;
    case TypeKind::kArray:
      return enclose(fmt::format("[{} x ", type.size), types.members(id), "]");
    case TypeKind::kVector:
      return enclose(fmt::format("<{} x ", type.size), types.members(id), ">");
    case TypeKind::kStruct:
      if (!type.is_identified)
        return types.members(id).empty() ? enclose("{", types.members(id), "}")
                                         : enclose("{ ", types.members(id), " }");
      text += "%" + Shortened(module.strings[type.name]);
      break;
    case TypeKind::kFunction:
      AppendType(module, types.result(id), text);
      return enclose(" (", types.parameters(id), ")");
    case TypeKind::kTarget:
      text += fmt::format("target(\"{}\")", Shortened(module.strings[type.name]));
      break;
    default:
      text += kPrimitiveTypeNames[static_cast<size_t>(type.kind)];
  }
}

}  // namespace

TextPosition PositionOf(const Module& module, const Diagnostic& diagnostic) {
  TextPosition position;
  if (diagnostic.global && diagnostic.inst) position = module[diagnostic.global].body.position(diagnostic.inst);
  if (position.line == 0 && diagnostic.node) position = module.metadata.position(diagnostic.node);
  if (position.line == 0 && diagnostic.global) position = module[diagnostic.global].position;
  return position;
}

std::string CauseOf(const Module& module, const Diagnostic& diagnostic) {
  std::string message = diagnostic.message;
  if (const size_t at = message.find("{}"); diagnostic.operand && at != std::string::npos) {
    message.replace(at, 2, DescribeValue(module, diagnostic.global, diagnostic.operand));
  }
  return Printable(message);
}

std::string DescribeInModule(const Module& module, const Diagnostic& diagnostic) {
  const GlobalId id = diagnostic.global;
  if (!id) return CauseOf(module, diagnostic);
  const Global& global = module[id];
  std::string place = fmt::format("in {}{}", global.is_function() ? "function " : "", DescribeValue(module, {}, id));
  std::string source_line;
  if (diagnostic.inst) {
    if (global.body.position(diagnostic.inst).line == 0) place += ", at " + DescribeInst(module, id, diagnostic.inst);
    source_line = DescribeSourceLine(module, global.body.location(diagnostic.inst));
  }
  return fmt::format("{}: {}{}", place, CauseOf(module, diagnostic), source_line);
}

std::string Describe(const Module& module, const Diagnostic& diagnostic) {
  const TextPosition position = PositionOf(module, diagnostic);
  std::string text = Printable(module.file_name);
  if (position.line != 0) text += fmt::format("{}{}:{}", text.empty() ? "" : ":", position.line, position.column);
  return text + (text.empty() ? "error: " : ": error: ") + DescribeInModule(module, diagnostic);
}

absl::Status ToStatus(const Module& module, absl::Span<const Diagnostic> diagnostics) {
  if (diagnostics.empty()) return absl::OkStatus();
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics.subspan(0, kMaxDiagnostics)) {
    if (!lines.empty()) lines += '\n';
    lines += Describe(module, diagnostic);
  }
  return absl::InvalidArgumentError(lines);
}

std::string DescribeGlobal(const Module& module, GlobalId global) { return DescribeValue(module, {}, global); }

std::string DescribeType(const Module& module, TypeId type) {
  if (!type) return "no type";
  std::string text;
  AppendType(module, type, text);
  return text.size() <= kMaxTypeLength ? text : text.substr(0, kMaxTypeLength) + "...";
}

}  // namespace dxilkit::ir
