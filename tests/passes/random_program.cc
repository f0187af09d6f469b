#include "tests/passes/random_program.h"

#include <fmt/format.h>

#include <algorithm>

#include "ir/support/bits.h"
#include "tests/passes/random_generator.h"

namespace dxilkit::testing {

using ir::kI1;
using ir::kI32;

Generator::Generator(uint64_t seed) : state_(seed) { state_ = Next(); }

// SplitMix64.
uint64_t Generator::Next() {
  uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return mixed ^ mixed >> 31;
}

ir::TypeId Generator::IntType() {
  if (OneIn(12)) return types_.Int(1 + Below(130));
  return types_.Int(Pick<uint32_t>({1, 4, 8, 8, 8, 16, 16, 24, 32, 32, 32, 33, 64, 64, 128}));
}

ir::TypeId Generator::FloatType() {
  return Pick({ir::kFloat, ir::kFloat, ir::kDouble, has_half_ ? ir::kHalf : ir::kFloat});
}

ir::TypeId Generator::MaybeVector(TypeId scalar) { return OneIn(4) ? types_.Vector(scalar, 1 + Below(4)) : scalar; }

ir::TypeId Generator::AnyType(int depth) {
  if (depth == 0 || !OneIn(3)) return MaybeVector(ScalarType());
  const TypeId first = AnyType(depth - 1);
  if (OneIn(2)) return types_.Array(first, 1 + Below(3));
  const std::vector<TypeId> fields{first, AnyType(depth - 1)};
  return types_.Struct(fields, OneIn(5));
}

ir::TypeId Generator::DenseType(int depth) {
  if (depth == 0) {
    const TypeId scalar = OneIn(4) ? FloatType() : Pick({ir::kI8, ir::kI8, ir::kI16, kI32, kI32, ir::kI64});
    return OneIn(5) ? types_.Vector(scalar, Pick({2, 4})) : scalar;
  }
  const TypeId first = DenseType(static_cast<int>(Below(depth)));
  if (!OneIn(3)) return types_.Array(first, 2 + Below(layout_.AllocSize(first) > 4 ? 2 : 6));
  const std::vector<TypeId> fields{first, DenseType(static_cast<int>(Below(depth)))};
  return types_.Struct(fields, !IsDense(types_.Struct(fields)));
}

bool Generator::IsDense(TypeId type) const {
  if (!types_.IsAggregate(type)) return types_.BitsOf(type) == 8 * layout_.AllocSize(type) && WidthOf(type) % 8 == 0;
  uint64_t size = 0;
  for (uint64_t index = 0; index < types_.MemberCount(type); ++index) {
    if (!IsDense(types_.MemberAt(type, index))) return false;
    size += layout_.AllocSize(types_.MemberAt(type, index));
  }
  return size == layout_.AllocSize(type);
}

std::string Generator::Spell(TypeId type) const {
  if (types_.IsInt(type)) return fmt::format("i{}", types_.width(type));
  if (types_.IsFloat(type)) return type == ir::kHalf ? "half" : type == ir::kFloat ? "float" : "double";
  if (types_.IsVector(type)) return fmt::format("<{} x {}>", types_.length(type), Spell(types_.element(type)));
  if (types_.IsArray(type)) return fmt::format("[{} x {}]", types_.length(type), Spell(types_.element(type)));
  const std::string fields =
      fmt::format("{{ {}, {} }}", Spell(types_.members(type)[0]), Spell(types_.members(type)[1]));
  return types_[type].is_packed ? "<" + fields + ">" : fields;
}

std::string Generator::Suffix(TypeId type) const {
  const std::string lanes = types_.IsVector(type) ? fmt::format("v{}", types_.length(type)) : "";
  return fmt::format(".{}{}{}", lanes, types_.IsFloat(types_.ScalarOf(type)) ? 'f' : 'i', WidthOf(type));
}

Generator::Value Generator::Number(TypeId type, int64_t number) const {
  const std::string text = std::to_string(SignExtend(static_cast<uint64_t>(number), std::min(WidthOf(type), 64U)));
  return {types_.IsVector(type) ? fmt::format("splat ({} {})", Spell(types_.element(type)), text) : text, type};
}

std::string Generator::Constant(TypeId type) {
  if (types_.IsFloat(type)) return fmt::format("{:.2f}", (static_cast<double>(Below(200)) - 100) / 4);
  if (types_.IsInt(type)) {
    const uint64_t top = uint64_t{1} << (std::min(WidthOf(type), 64U) - 1);
    return Number(type,
                  static_cast<int64_t>(Pick<uint64_t>({0, 1, UINT64_MAX, top, top - 1, Below(300), Next(), Next()})))
        .name;
  }
  if (OneIn(8)) return "zeroinitializer";
  std::string members;
  for (uint64_t index = 0; index < types_.MemberCount(type); ++index) {
    const TypeId member = types_.MemberAt(type, index);
    members += (index == 0 ? "" : ", ") + Typed({Constant(member), member});
  }
  if (types_.IsStruct(type)) members = "{ " + members + " }";
  if (types_.IsArray(type)) return "[" + members + "]";
  return types_.IsVector(type) || types_[type].is_packed ? "<" + members + ">" : members;
}

void Generator::Line(Text text) {
  body_ += "  ";
  for (const std::string& piece : text) body_ += piece;
  body_ += '\n';
}

Generator::Value Generator::Define(TypeId type, Text text) {
  const std::string name = Fresh("%v");
  std::string line = name + " = ";
  for (const std::string& piece : text) line += piece;
  Line({line});
  return {name, type};
}

void Generator::Declare(const std::string& declaration) {
  if (std::find(declarations_.begin(), declarations_.end(), declaration) == declarations_.end())
    declarations_.push_back(declaration);
}

void Generator::StartBlock(const std::string& label) {
  body_ += label + ":\n";
  block_ = label;
}

Generator::Arm Generator::Branch(const std::string& label, const std::string& join, TypeId type, const Region& like) {
  const Scope outer = scope_;
  StartBlock(label);
  Statements(Below(3));
  Arm arm{.value = Get(type).name};
  if (like.size != 0) arm.region = Inside(FindRegion(like.size, true, &like), like.size);
  ObserveUnused(outer.values.size());
  Line({"br label %", join});
  arm.block = block_;
  arm.hash = scope_.hash;
  scope_ = outer;
  return arm;
}

// An if or a switch, joined by phis of a value and perhaps of a pointer.
void Generator::Conditional() {
  const TypeId type = AnyType();
  const std::string join = Fresh("join");
  std::vector<std::string> labels{Fresh("arm"), Fresh("arm")};
  Region region = FindRegion(4, true);
  region.size = region.size != 0 && OneIn(2) ? 1 + Below(region.size) : 0;
  if (OneIn(3)) {
    labels.push_back(Fresh("arm"));
    const TypeId chooser = types_.Int(std::max(WidthOf(IntType()), 3U));
    const Value value = Define(chooser, {PickWord({"srem ", "urem "}), Typed(Get(chooser)), ", 3"});
    Line({"switch ", Typed(value), ", label %", labels[0], " [ ", Typed(Number(chooser, -1)), ", label %", labels[1],
          " ", Typed(Number(chooser, 1)), ", label %", labels[2], " ", Typed(Number(chooser, 2)), ", label %",
          labels[1], " ]"});
  } else {
    Line({"br ", Typed(Condition(kI1)), ", label %", labels[0], ", label %", labels[1]});
  }
  std::string values;
  std::string hashes;
  std::string pointers;
  for (const std::string& label : labels) {
    const Arm arm = Branch(label, join, type, region);
    const char* separator = values.empty() ? "" : ",";
    values += fmt::format("{} [ {}, %{} ]", separator, arm.value, arm.block);
    hashes += fmt::format("{} [ {}, %{} ]", separator, arm.hash, arm.block);
    pointers += fmt::format("{} [ {}, %{} ]", separator, arm.region.name, arm.block);
    region.align = std::min(region.align, arm.region.align);
  }
  StartBlock(join);
  Keep(Define(type, {"phi ", Spell(type), values}));
  scope_.hash = Define(kI32, {"phi i32", hashes}).name;
  if (region.size == 0) return;
  region.name = Define({}, {"phi ", Pointer(region), pointers}).name;
  scope_.regions.push_back(region);
}

// A few rounds that carry a value, the hash and perhaps a stepping pointer.
void Generator::Loop() {
  constexpr uint32_t kMaxRounds = 3;
  const TypeId counter_type = types_.Int(std::max(WidthOf(IntType()), 3U));
  const Value last = Bounded(counter_type, kMaxRounds);
  const Value start = Get(AnyType());
  const uint64_t stride = Pick({1, 2, 4, 8});
  Region region = FindRegion(stride * kMaxRounds, false);
  const std::string header = Fresh("loop");
  const std::string latch = Fresh("latch");
  const std::string before = block_;
  const auto phi = [&](const std::string& type, const std::string& first, const char* next) {
    return Define({}, {"phi ", type, " [ ", first, ", %", before, " ], [ %", header, next, ", %", latch, " ]"}).name;
  };
  Line({"br label %", header});
  StartBlock(header);
  const size_t first_value = scope_.values.size();
  const Value counter{phi(Spell(counter_type), "0", ".count"), counter_type};
  Keep(counter);
  Keep({phi(Spell(start.type), start.name, ".value"), start.type});
  scope_.hash = phi("i32", scope_.hash, ".hash");
  if (region.size != 0) {
    region.name = phi(Pointer(region), region.name, ".pointer");
    region.size -= stride * (kMaxRounds - 1);
    region.align = std::min(region.align, stride);
    scope_.regions.push_back(region);
  }
  Statements(1 + Below(3));
  const Value next = Get(start.type);
  ObserveUnused(first_value);
  Line({"br label %", latch});
  StartBlock(latch);
  Line({"%", header, ".value = select ", Typed(Condition(kI1)), ", ", Typed(next), ", ", Typed(Get(start.type))});
  Line({"%", header, ".hash = add i32 ", scope_.hash, ", 1"});
  Line({"%", header, ".count = add nuw ", Typed(counter), ", 1"});
  if (region.size != 0) {
    Line({"%", header, ".pointer = getelementptr inbounds i8, ", Pointer(region), " ", region.name, ", i32 ",
          std::to_string(stride)});
  }
  Line({"br ", Typed(Compare("ult", counter, last)), ", label %", header, ", label %", header, ".end"});
  StartBlock(header + ".end");
}

void Generator::CallHelper() {
  if (helpers_.empty()) return Keep(Computation());
  const Helper helper = helpers_[Below(helpers_.size())];
  std::string arguments;
  if (helper.region_size != 0) {
    const Region any_private;
    const Region region = FindRegion(helper.region_size, true, &any_private);
    if (region.size == 0) return AddLocal();
    arguments = "ptr " + Inside(region, helper.region_size).name;
  }
  for (const TypeId type : helper.parameters) arguments += (arguments.empty() ? "" : ", ") + Typed(Get(type));
  Keep(Define(helper.result, {"call ", Spell(helper.result), " ", Callee(helper), "(", arguments, ")"}));
}

void Generator::Statement() {
  constexpr int kMaxDepth = 2;
  const uint32_t choice = Below(depth_ < kMaxDepth ? 22 : 17);
  if (choice < 9) return Keep(OneIn(30) ? FirstSetLane() : Computation());
  if (choice < 15) return MemoryStatement();
  if (choice < 17) return CallHelper();
  ++depth_;
  if (choice < 19) {
    Conditional();
  } else if (choice == 19) {
    Loop();
  } else if (choice == 20) {
    TangledLoop();
  } else {
    DeadEnd();
  }
  --depth_;
}

void Generator::Statements(uint32_t count) {
  while (count-- > 0) Statement();
}

void Generator::Function(const Helper& helper, bool is_test) {
  scope_ = {.hash = "17"};
  allocas_.clear();
  body_.clear();
  block_ = "entry";
  std::string parameters;
  if (helper.region_size != 0) {
    parameters = "ptr %memory";
    scope_.regions.push_back({.name = "%memory", .size = helper.region_size});
  }
  for (const TypeId type : helper.parameters) {
    Keep({Fresh("%a"), type});
    parameters += (parameters.empty() ? "" : ", ") + Typed(scope_.values.back());
  }
  for (const Object& object : global_objects_) {
    if (is_test && object.region.address_space != 0) Initialize(object);
    AddObject(object);
  }
  Statements(is_test ? 1 + Below(8) : 1 + Below(3));
  for (const Object& object : std::vector(scope_.objects)) {
    if (object.region.is_writable && (is_test || object.region.name[0] == '%')) ObserveObject(object);
  }
  ObserveUnused(0);
  Keep({scope_.hash, kI32});
  Line({"ret ", Typed(is_test ? scope_.values.back() : Make(helper.result))});
  functions_ += fmt::format("\ndefine {}{} {}({}) {{\nentry:\n{}{}}}\n", is_test ? "" : "internal ",
                            Spell(helper.result), helper.name, parameters, allocas_, body_);
}

std::string Generator::Program() {
  const std::string target =
      PickWord({"", "", "", "6.0-compute", "6.2-compute", "6.6-compute", "6.6-library", "6.9-compute"});
  has_half_ = target.empty() || (target != "6.0-compute" && OneIn(2));
  for (uint32_t count = Below(3); count > 0; --count) AddGlobal();
  for (uint32_t count = Pick({0, 0, 1, 2}); count > 0; --count) {
    const Helper helper{Fresh("@helper"), AnyType(), {kI32, AnyType()}, OneIn(2) ? 1 + Below(8) : 0};
    Function(helper, false);
    helpers_.push_back(helper);
  }
  if (OneIn(8)) AddTailRecursion();
  Function({"@test", kI32, {kI32, kI32}}, true);

  std::string text;
  if (!target.empty()) {
    text = fmt::format("target datalayout = \"{}\"\ntarget triple = \"dxil-pc-shadermodel{}\"\n",
                       ir::kNative16BitLayout, target);
  }
  text += globals_ + functions_;
  for (const std::string& declaration : declarations_) text += "declare " + declaration + "\n";
  if (!target.empty() && has_half_) text += "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"dx.nativelowprec\", i32 1}\n";
  return text;
}

std::string RandomProgram(uint64_t seed) { return Generator(seed).Program(); }

}  // namespace dxilkit::testing
