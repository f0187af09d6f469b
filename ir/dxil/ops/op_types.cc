#include "ir/dxil/ops/op_types.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/target.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::dxil {
namespace {

using ir::TypeId;

constexpr std::string_view kTypePrefix = "dx.types.";
constexpr uint32_t kRegisterBits = 128;
constexpr uint32_t kTriangleCoordinates = 9;

struct Scalar {
  char letter;
  char suffix[4];
  TypeId type;
};
constexpr Scalar kScalars[] = {{'b', "i1", ir::kI1},     {'c', "i8", ir::kI8},     {'s', "i16", ir::kI16},
                               {'i', "i32", ir::kI32},   {'l', "i64", ir::kI64},   {'h', "f16", ir::kHalf},
                               {'f', "f32", ir::kFloat}, {'d', "f64", ir::kDouble}};

// `letter` stands for the struct in ops.inc. Among the fields, * is i8*.
struct FixedStruct {
  char letter;
  char name[19];
  char fields[5];
};
constexpr FixedStruct kFixedStructs[] = {
    {'H', "Handle", "*"},           {'O', "HitObject", "*"},  {'N', "NodeHandle", "*"},
    {'R', "NodeRecordHandle", "*"}, {'I', "NodeInfo", "ii"},  {'J', "NodeRecordInfo", "ii"},
    {'B', "ResBind", "iiic"},       {'S', "SamplePos", "ff"}, {'P', "ResourceProperties", "ii"},
    {'D', "Dimensions", "iiii"},    {'C', "i32c", "ib"},      {'T', "twoi32", "ii"},
    {'W', "splitdouble", "ii"},     {'F', "fouri32", "iiii"}, {' ', "fouri16", "ssss"}};

template <typename Row, size_t N, typename Predicate>
const Row* FindRow(const Row (&rows)[N], Predicate matches) {
  const Row* found = std::find_if(rows, rows + N, matches);
  return found == rows + N ? nullptr : found;
}
const Scalar* ScalarOfLetter(char letter) {
  return FindRow(kScalars, [&](const Scalar& scalar) { return scalar.letter == letter; });
}
const Scalar* ScalarOfType(TypeId type) {
  return FindRow(kScalars, [&](const Scalar& scalar) { return scalar.type == type; });
}
const Scalar* ScalarOfSuffix(std::string_view suffix) {
  return FindRow(kScalars, [&](const Scalar& scalar) { return scalar.suffix == suffix; });
}

// A type that the module need not hold yet, so that it can be made or, without changing the module, compared.
struct Wanted {
  enum Form : uint8_t { kPlain, kVector, kPointer, kStruct };

  Form form = kPlain;
  TypeId type{};      // The type itself, an element or a pointee.
  uint64_t size = 0;  // Lanes, or an address space.
  std::string name{};
};
using Fields = std::vector<Wanted>;

Wanted Struct(std::string_view name) {
  return {.form = Wanted::kStruct, .name = std::string(kTypePrefix).append(name)};
}

// Four components, or one vector, and then a status.
Fields ResourceResultFields(std::string_view suffix) {
  uint32_t lanes = 0;
  if (ConsumePrefix(suffix, "v") && (!ConsumeNumber(suffix, lanes) || lanes == 0)) return {};
  const Scalar* scalar = ScalarOfSuffix(suffix);
  if (scalar == nullptr) return {};
  Fields fields = lanes == 0 ? Fields(4, {.type = scalar->type}) : Fields{{Wanted::kVector, scalar->type, lanes}};
  fields.push_back({.type = ir::kI32});
  return fields;
}

// One register of a constant buffer. Minimum-precision types take 32 bits of it.
Fields RegisterFields(std::string_view suffix) {
  const bool is_packed = suffix.ends_with("16.8");
  const Scalar* scalar = ScalarOfSuffix(is_packed ? suffix.substr(0, suffix.size() - 2) : suffix);
  if (scalar == nullptr) return {};
  const uint32_t bits = is_packed ? 16 : suffix.ends_with("64") ? 64 : 32;
  return Fields(kRegisterBits / bits, {.type = scalar->type});
}

// Empty for an unknown name.
ABSL_ATTRIBUTE_COLD Fields FieldsOf(std::string_view name) {
  const Wanted byte_pointer{Wanted::kPointer, ir::kI8};
  if (name.starts_with(kMatrixTypePrefix)) return {byte_pointer};
  if (!ConsumePrefix(name, kTypePrefix)) return {};
  if (ConsumePrefix(name, "ResRet.")) return ResourceResultFields(name);
  if (ConsumePrefix(name, "CBufRet.")) return RegisterFields(name);
  const FixedStruct* fixed = FindRow(kFixedStructs, [&](const FixedStruct& row) { return row.name == name; });
  Fields fields;
  for (const char letter : std::string_view(fixed != nullptr ? fixed->fields : "")) {
    fields.push_back(letter == '*' ? byte_pointer : Wanted{.type = ScalarOfLetter(letter)->type});
  }
  return fields;
}

TypeId Make(ir::Module& module, const Wanted& wanted) {
  switch (wanted.form) {
    case Wanted::kVector:
      return module.types.Vector(wanted.type, wanted.size);
    case Wanted::kPointer:
      return module.types.Pointer(wanted.type, static_cast<uint32_t>(wanted.size));
    case Wanted::kStruct:
      return DxType(module, wanted.name);
    default:
      return wanted.type;
  }
}

std::string_view StructName(const ir::Module& module, TypeId type) {
  return module.types.IsStruct(type) && module.types[type].name ? module.strings[module.types[type].name] : "";
}

bool Matches(const ir::Module& module, const Wanted& wanted, TypeId type) {
  const ir::TypePool& types = module.types;
  switch (wanted.form) {
    case Wanted::kVector:
      return types.IsVector(type) && types.element(type) == wanted.type && types.length(type) == wanted.size;
    case Wanted::kPointer:
      return types.IsPointer(type) && types.address_space(type) == wanted.size &&
             (!types.pointee(type) || types.pointee(type) == wanted.type);
    case Wanted::kStruct: {
      if (StructName(module, type) != wanted.name) return false;
      const Fields fields = FieldsOf(wanted.name);
      const auto members = types.members(type);
      return std::equal(fields.begin(), fields.end(), members.begin(), members.end(),
                        [&](const Wanted& field, TypeId member) { return Matches(module, field, member); });
    }
    default:
      return type == wanted.type;
  }
}

std::string Spell(const ir::Module& module, const Wanted& wanted) {
  if (wanted.form == Wanted::kStruct) {
    std::vector<std::string> fields;
    for (const Wanted& field : FieldsOf(wanted.name)) fields.push_back(Spell(module, field));
    return fmt::format("%{} = type {{ {} }}", wanted.name, Join(fields, ", "));
  }
  std::string inner = ir::DescribeType(module, wanted.type);
  if (wanted.form == Wanted::kVector) return fmt::format("<{} x {}>", wanted.size, inner);
  if (wanted.form == Wanted::kPlain) return inner;
  return wanted.size == 0 ? inner + "*" : fmt::format("{} addrspace({})*", inner, wanted.size);
}

// The struct behind an overload that is passed by pointer or by value; none if it is no struct.
TypeId StructOf(const ir::Module& module, TypeId overload) {
  const TypeId type = module.types.IsPointer(overload) ? module.types.pointee(overload) : overload;
  return type && module.types.IsStruct(type) ? type : TypeId();
}

std::string SuffixOf(const ir::Module& module, TypeId overload) {
  if (const TypeId type = StructOf(module, overload)) {
    std::string_view name = StructName(module, type);
    return ConsumePrefix(name, kMatrixTypePrefix) ? fmt::format("m{}", name) : std::string(name);
  }
  const std::string_view scalar = ScalarOfType(module.types.ScalarOf(overload))->suffix;
  const uint64_t lanes = module.types.LanesOf(overload);
  return lanes == 0 ? std::string(scalar) : fmt::format("v{}{}", lanes, scalar);
}

Wanted ShapedLike(const ir::Module& module, TypeId shape, TypeId scalar) {
  const uint64_t lanes = module.types.LanesOf(shape);
  return {lanes == 0 ? Wanted::kPlain : Wanted::kVector, scalar, lanes};
}

Wanted TypeOfLetter(const ir::Module& module, char letter, absl::Span<const TypeId> overloads, bool native_16bit) {
  if (const Scalar* scalar = ScalarOfLetter(letter)) return {.type = scalar->type};
  if (letter >= '0' && letter <= '3') return {.type = overloads[letter - '0']};
  switch (letter) {
    case 'v':
      return {.type = ir::kVoid};
    case 'p':
      return {Wanted::kPointer, ir::kFloat};
    case 'x':
      return {Wanted::kVector, ir::kI32, 2};
    case 'g':
      return {Wanted::kPointer, overloads[1], ir::kGroupSharedSpace};
    case 'r':
      return Struct("ResRet." + SuffixOf(module, overloads[0]));
    case 'q':
      return Struct("four" + SuffixOf(module, overloads[0]));
    case 'e':
      return {.type = module.types.ScalarOf(overloads[0])};
    case 't':
      return {Wanted::kVector, overloads[0], kTriangleCoordinates};
    case 'm':
      return ShapedLike(module, overloads[0], ir::kI1);
    case 'n':
      return ShapedLike(module, overloads[0], ir::kI32);
    case 'k': {
      const bool is_packed = native_16bit && module.types.width(overloads[0]) == 16;
      return Struct("CBufRet." + SuffixOf(module, overloads[0]) + (is_packed ? ".8" : ""));
    }
    default:
      return Struct(FindRow(kFixedStructs, [&](const FixedStruct& row) { return row.letter == letter; })->name);
  }
}

std::string SpellLetter(char letter) {
  struct Spelling {
    char letter;
    char text[21];
  };
  // clang-format off
  static constexpr Spelling kSpellings[] = {
      {'v', "void"}, {'b', "i1"}, {'c', "i8"}, {'s', "i16"}, {'i', "i32"}, {'l', "i64"}, {'h', "half"}, {'f', "float"},
      {'d', "double"}, {'p', "float*"}, {'x', "<2 x i32>"}, {'g', "$1 addrspace(3)*"}, {'r', "%dx.types.ResRet.$0"},
      {'k', "%dx.types.CBufRet.$0"}, {'q', "%dx.types.four$0"}, {'e', "element of $0"}, {'t', "<9 x $0>"},
      {'m', "i1 shaped like $0"}, {'n', "i32 shaped like $0"}, {'u', "struct*"}, {'o', "struct"}};
  // clang-format on
  if (letter >= '0' && letter <= '3') return {'$', letter};
  if (const Spelling* found = FindRow(kSpellings, [&](const Spelling& row) { return row.letter == letter; }))
    return found->text;
  return "%" + Struct(FindRow(kFixedStructs, [&](const FixedStruct& row) { return row.letter == letter; })->name).name;
}

// The result's letter, then one for each argument, the opcode included.
std::string LettersOf(const OpInfo& info) {
  std::string letters(info.signature());
  letters[1] = 'i';  // In place of the colon.
  std::erase(letters, '\'');
  return letters;
}

bool IsAllowed(const ir::Module& module, std::string_view allowed, TypeId type) {
  if (!type) return false;
  if (allowed == "u") return module.types.IsPointer(type) && StructOf(module, type);
  if (allowed == "o") return module.types.IsStruct(type);
  const Scalar* scalar = ScalarOfType(module.types.ScalarOf(type));
  if (scalar == nullptr || allowed.find(scalar->letter) == std::string_view::npos) return false;
  return module.types.IsVector(type) ? allowed.ends_with('+') || allowed.ends_with('*') : !allowed.ends_with('*');
}

void LearnOverload(const ir::Module& module, char letter, TypeId type, Overloads& overloads) {
  const auto learn = [&](size_t dimension, TypeId overload) {
    if (!overloads[dimension]) overloads[dimension] = overload;
  };
  if (!type) return;
  if (letter >= '0' && letter <= '3') learn(letter - '0', type);
  if (letter == 'g' && module.types.IsPointer(type)) learn(1, module.types.pointee(type));
  if (letter != 'r' && letter != 'k' && letter != 'q' && letter != 't') return;
  // As DXC does, this looks through a pointer. The field is then at fault, and not the overload.
  const TypeId first = module.types.MemberAt(type, 0);
  learn(0, first && module.types.IsPointer(first) && letter != 't' ? module.types.pointee(first) : first);
}

std::string DescribeOverloads(const ir::Module& module, absl::Span<const TypeId> overloads) {
  std::vector<std::string> names;
  for (const TypeId type : overloads) names.push_back(type ? ir::DescribeType(module, type) : "these types");
  return Join(names, " and ");
}

}  // namespace

TypeId DxType(ir::Module& module, std::string_view name) {
  TypeId type = module.types.FindStruct(module.strings.Find(name));
  if (type && !module.types[type].is_opaque) return type;
  std::vector<TypeId> members;
  for (const Wanted& field : FieldsOf(name)) members.push_back(Make(module, field));
  if (members.empty()) return {};
  if (!type) type = module.types.NewStruct(module.strings.Intern(name));
  module.types.SetBody(type, members);
  return type;
}

bool IsResultStruct(const ir::Module& module, TypeId type) {
  constexpr std::string_view kOthers[] = {"Dimensions", "i32c",    "twoi32",    "splitdouble",
                                          "fouri32",    "fouri16", "SamplePos", "Handle"};
  std::string_view name = StructName(module, type);
  if (!ConsumePrefix(name, kTypePrefix)) return false;
  const size_t count = module.types.members(type).size();
  if (name.starts_with("ResRet.")) return count == (name.starts_with("ResRet.v") ? 2 : 5);
  if (name.starts_with("CBufRet.")) return count == 2 || count == 4 || count == 8;
  return std::count(std::begin(kOthers), std::end(kOthers), name) != 0;
}

Overloads InferOverloads(const ir::Module& module, const OpInfo& info, TypeId result,
                         absl::Span<const TypeId> arguments) {
  constexpr size_t kFirstArgument = 2;
  Overloads overloads(info.overload_count);
  const std::string letters = LettersOf(info);
  LearnOverload(module, letters[0], result, overloads);
  for (size_t i = 0; i < arguments.size() && kFirstArgument + i < letters.size(); ++i) {
    LearnOverload(module, letters[kFirstArgument + i], arguments[i], overloads);
  }
  const Scalar* only = info.overloads().size() == 1 ? ScalarOfLetter(info.overloads()[0]) : nullptr;
  if (only != nullptr && !overloads[0]) overloads[0] = only->type;
  return overloads;
}

bool HasOverloads(const ir::Module& module, const OpInfo& info, absl::Span<const TypeId> overloads) {
  if (overloads.size() != info.overload_count) return false;
  for (size_t i = 0; i < overloads.size(); ++i) {
    if (!IsAllowed(module, PieceAt(info.overloads(), ',', i), overloads[i])) return false;
  }
  return true;
}

std::string OpFunctionName(const ir::Module& module, const OpInfo& info, absl::Span<const TypeId> overloads) {
  std::string name = std::string(kOpPrefix).append(info.class_name());
  for (const TypeId overload : overloads) name += "." + SuffixOf(module, overload);
  return name;
}

TypeId OpFunctionType(ir::Module& module, const OpInfo& info, absl::Span<const TypeId> overloads) {
  const bool native_16bit = info.op == Op::kCBufferLoadLegacy && TargetOf(module).native_16bit;
  std::vector<TypeId> types;
  for (const char letter : LettersOf(info)) {
    types.push_back(Make(module, TypeOfLetter(module, letter, overloads, native_16bit)));
  }
  return module.types.Function(types[0], absl::MakeConstSpan(types).subspan(1));
}

std::vector<std::string> SpellOpTypes(const OpInfo& info) {
  std::vector<std::string> types;
  for (const char letter : LettersOf(info)) types.push_back(SpellLetter(letter));
  return types;
}

std::vector<std::string> SpellOverloads(const OpInfo& info, size_t index) {
  const std::string_view allowed = PieceAt(info.overloads(), ',', index);
  const std::string_view letters = allowed.substr(0, allowed.find_first_of("+*"));
  std::vector<std::string> types;
  for (const char letter : allowed.ends_with('*') ? "" : letters) types.push_back(SpellLetter(letter));
  for (const char letter : letters == allowed ? "" : letters) types.push_back("<N x " + SpellLetter(letter) + ">");
  return types;
}

ABSL_ATTRIBUTE_COLD DeclarationFaults FindDeclarationFaults(const ir::Module& module, const OpInfo& info,
                                                            ir::GlobalId function, bool native_16bit) {
  DeclarationFaults faults;
  const std::string_view name = module.NameOf(function);
  const std::string class_name = OpFunctionName(module, info, {});
  if (name != class_name && !name.starts_with(class_name + ".")) {
    faults.name = fmt::format("opcode {} is {}, which is called through @{}, not @{}", static_cast<uint32_t>(info.op),
                              info.name(), class_name, name);
  }
  const TypeId type = module[function].value_type;
  const auto types = module.types.members(type);
  if (types.size() != info.argument_count + size_t{1} || module.types[type].is_variadic) {
    faults.types = fmt::format("{} takes {} arguments, not {}{}", info.name(), info.argument_count, types.size() - 1,
                               module.types[type].is_variadic ? " or more" : "");
    return faults;
  }
  const Overloads overloads = InferOverloads(module, info, types[0], types.span().subspan(2));
  if (!HasOverloads(module, info, overloads)) {
    faults.types = fmt::format("{} has no overload for {}", info.name(), DescribeOverloads(module, overloads));
    return faults;
  }
  const std::string letters = LettersOf(info);
  for (uint32_t i = 0; i < letters.size() && faults.types.empty(); ++i) {
    const Wanted wanted = TypeOfLetter(module, letters[i], overloads, native_16bit);
    if (Matches(module, wanted, types[i])) continue;
    const std::string place = i == 0 ? "the result" : fmt::format("argument {} ({})", i - 1, info.ArgumentName(i - 1));
    if (wanted.form == Wanted::kStruct && StructName(module, types[i]) == wanted.name) {
      faults.fields = fmt::format("{} of {} has other fields than {}", place, info.name(), Spell(module, wanted));
    } else {
      faults.types = fmt::format("{} of {} must be {}, not {}", place, info.name(), Spell(module, wanted),
                                 ir::DescribeType(module, types[i]));
    }
  }
  // Linking renames structs, so only the suffixes of numbers are certain.
  const bool names_struct = std::any_of(overloads.begin(), overloads.end(),
                                        [&](TypeId overload) { return static_cast<bool>(StructOf(module, overload)); });
  const std::string wanted_name = OpFunctionName(module, info, overloads);
  if (faults.name.empty() && !names_struct && name != wanted_name)
    faults.name = fmt::format("with these types {} is called through @{}, not @{}", info.name(), wanted_name, name);
  const ir::GlobalId twin = name != wanted_name ? module.FindGlobal(wanted_name) : ir::GlobalId();
  if (faults.types.empty() && twin && module[twin].value_type == type)
    faults.types = fmt::format("@{} declares the same overload; call that", wanted_name);
  return faults;
}

}  // namespace dxilkit::dxil
