#include "ir/transform/line_table.h"

#include <algorithm>

#include "ir/debug_node.h"

namespace dxilkit::ir {
namespace {

constexpr std::string_view kUnitsName = "llvm.dbg.cu";
constexpr std::string_view kFlagsName = "llvm.module.flags";

MdId FirstUnitOf(const Module& module) {
  const absl::Span<const MdId> units = module.Named(kUnitsName);
  return !units.empty() && module.metadata.Is(units[0], MdKind::kCompileUnit) ? units[0] : MdId();
}

}  // namespace

LineTable::LineTable(Module& module) : module_(module) {
  const MetadataPool& pool = module.metadata;
  subprograms_ = pool.operands(pool.Field(FirstUnitOf(module), "subprograms")).ToVector();
  for (const MdId subprogram : subprograms_) {
    if (const MdId function = pool.Field(subprogram, "function")) known_.emplace({function, MdId()}, subprogram);
  }
}

MdId LineTable::Make(MdKind kind, Fields<MdId> operands, Fields<uint64_t> integers) {
  DebugNode node(DebugKindOf(kind));
  for (const auto& [key, operand] : operands) node.operands[FindDebugField(kind, key)->index] = operand;
  for (const auto& [key, integer] : integers) node.integers[FindDebugField(kind, key)->index] = integer;
  node.Complete();
  return kind == MdKind::kCompileUnit ? module_.metadata.Distinct(kind, node.operands, node.integers)
                                      : module_.metadata.Node(kind, node.operands, node.integers);
}

MdId LineTable::File(std::string_view name) {
  const MdId string = name.empty() ? MdId() : module_.MdString(name);
  if (!last_file_.second || last_file_.first != string)
    last_file_ = {string, Make(MdKind::kFile, {{"filename", string}})};
  return last_file_.second;
}

MdId LineTable::Subprogram(GlobalId function, const SourcePlace& place) {
  MetadataPool& pool = module_.metadata;
  const MdId address = function ? pool.Wrap(function) : MdId();
  const std::string_view text = function && place.function.empty() ? module_.NameOf(function) : place.function;
  const MdId name = text.empty() ? MdId() : module_.MdString(text);
  const MdId file = File(place.file);
  MdId& subprogram = known_[function ? std::pair(address, MdId()) : std::pair(name, file)];
  if (subprogram) return subprogram;
  const MdId type = Make(MdKind::kSubroutineType, {{"types", pool.Tuple({MdId()})}});
  subprogram = Make(MdKind::kSubprogram,
                    {{"name", name}, {"scope", file}, {"file", file}, {"type", type}, {"function", address}},
                    {{"line", place.line}, {"scopeLine", place.line}});
  return subprograms_.emplace_back(subprogram);
}

MdId LineTable::Location(GlobalId function, absl::Span<const SourcePlace> places) {
  MetadataPool& pool = module_.metadata;
  MdId location;
  for (auto place = places.rbegin(); place != places.rend(); ++place) {
    MdId scope = Subprogram(location ? GlobalId() : function, *place);
    if (module_.AsString(pool.Field(pool.Field(scope, "file"), "filename")).value_or("") != place->file)
      scope = Make(MdKind::kLexicalBlockFile, {{"scope", scope}, {"file", File(place->file)}});
    // As in LLVM, a column that does not fit is unknown.
    location =
        pool.Node(MdKind::kLocation, {scope, location}, {place->line, place->column <= UINT16_MAX ? place->column : 0});
  }
  return location;
}

void LineTable::AddUnit() {
  constexpr uint64_t kCPlusPlus = 4, kFullDebugInfo = 1, kWarnOfMismatch = 2;
  const MdId unit =
      Make(MdKind::kCompileUnit,
           {{"file", module_.metadata.Field(subprograms_[0], "file")}, {"producer", module_.MdString("dxilkit")}},
           {{"language", kCPlusPlus}, {"emissionKind", kFullDebugInfo}});
  module_.SetNamed(kUnitsName, {unit});
  std::vector<MdId> flags(module_.Named(kFlagsName).begin(), module_.Named(kFlagsName).end());
  for (const auto& [key, version] : {std::pair("Dwarf Version", 4), std::pair("Debug Info Version", 3)}) {
    const MdId name = module_.MdString(key);
    if (std::ranges::any_of(flags, [&](MdId flag) { return module_.metadata.OperandOrNull(flag, 1) == name; }))
      continue;
    flags.push_back(module_.metadata.Tuple({module_.MdInt(kI32, kWarnOfMismatch), name, module_.MdInt(kI32, version)}));
  }
  module_.SetNamed(kFlagsName, std::move(flags));
}

void LineTable::Finish() {
  if (subprograms_.empty()) return;
  if (!FirstUnitOf(module_)) AddUnit();
  module_.metadata.SetOperand(FirstUnitOf(module_), FindDebugField(MdKind::kCompileUnit, "subprograms")->index,
                              module_.metadata.Tuple(subprograms_));
}

}  // namespace dxilkit::ir
