// The statements of a random program that compute values.
#include <algorithm>
#include <bit>

#include "tests/passes/random_generator.h"

namespace dxilkit::testing {

using ir::kI1;
using ir::kI32;

Generator::Value Generator::Binary(const std::string& operation, const Value& left, const Value& right) {
  return Define(left.type, {operation, " ", Typed(left), ", ", right.name});
}

Generator::Value Generator::Cast(const std::string& operation, const Value& value, TypeId type) {
  return value.type == type ? value : Define(type, {operation, " ", Typed(value), " to ", Spell(type)});
}

Generator::Value Generator::Compare(const std::string& predicate, const Value& left, const Value& right) {
  return Define(WithWidth(left.type, 1), {"icmp ", predicate, " ", Typed(left), ", ", right.name});
}

Generator::Value Generator::Select(const Value& condition, const Value& if_true, const Value& if_false) {
  return Define(if_true.type, {"select ", Typed(condition), ", ", Typed(if_true), ", ", Typed(if_false)});
}

Generator::Value Generator::Intrinsic(const std::string& name, TypeId result, const std::vector<Value>& arguments) {
  std::string types;
  std::string values;
  for (const Value& argument : arguments) {
    types += (types.empty() ? "" : ", ") + Spell(argument.type);
    values += (values.empty() ? "" : ", ") + Typed(argument);
  }
  const std::string head = Spell(result) + " @llvm." + name + Suffix(arguments[0].type);
  Declare(head + "(" + types + ")");
  return Define(result, {"call ", head, "(", values, ")"});
}

Generator::Value Generator::Resize(const Value& value, TypeId type) {
  return Cast(WidthOf(type) < WidthOf(value.type) ? "trunc" : PickWord({"zext", "sext"}), value, type);
}

// Mostly the latest values, so that they form chains.
Generator::Value Generator::Get(TypeId type) {
  if (OneIn(7)) return {Constant(type), type};
  for (size_t index = scope_.values.size(); index-- > 0;) {
    Value& value = scope_.values[index];
    if (value.type != type || OneIn(3)) continue;
    value.is_used = !OneIn(3);
    return value;
  }
  return Make(type);
}

// From values of other types.
Generator::Value Generator::Make(TypeId type) {
  if (types_.IsFloat(type)) return Cast("bitcast", Get(types_.Int(WidthOf(type))), type);
  if (types_.IsInt(type)) {
    size_t index = scope_.values.size() - 1;
    while (index > 0 && (!types_.IsInt(scope_.values[index].type) || OneIn(3))) --index;
    const Value source = scope_.values[index];
    const Value resized = Resize(source, type);
    if (WidthOf(type) <= WidthOf(source.type) || OneIn(2)) return resized;
    // Spreads the bits, so that the high ones matter too.
    const Value spread = Binary("mul", resized, Number(type, static_cast<int64_t>(Next() | 1)));
    return WidthOf(type) > 64 ? Binary("mul", spread, spread) : spread;
  }
  Value whole{OneIn(3) ? Constant(type) : PickWord({"poison", "undef"}), type};
  const bool is_blank = whole.name == "poison" || whole.name == "undef";
  for (uint64_t index = 0; index < types_.MemberCount(type); ++index) {
    if (!is_blank && OneIn(2)) continue;
    const std::string operands = Typed(whole) + ", " + Typed(Get(types_.MemberAt(type, index))) + ", ";
    whole = types_.IsVector(type)
                ? Define(type, {"insertelement ", operands, PickWord({"i32 ", "i64 "}), std::to_string(index)})
                : Define(type, {"insertvalue ", operands, std::to_string(index)});
  }
  return whole;
}

// Below `end`, which fits the type.
Generator::Value Generator::Bounded(TypeId type, uint64_t end) {
  if (end == 1 || OneIn(4)) return Number(type, Below(end));
  if (std::has_single_bit(end)) return Binary("and", Get(type), Number(type, static_cast<int64_t>(end - 1)));
  return Binary("urem", Get(type), Number(type, static_cast<int64_t>(end)));
}

Generator::Value Generator::Condition(TypeId shape) {
  const TypeId type = types_.ShapedLike(shape, IntType());
  const std::vector<Value> in{Get(type), Get(type)};
  return Compare(PickWord({"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}), in[0], in[1]);
}

void Generator::Observe(const Value& value) {
  if (types_.IsFloat(value.type)) return Observe(Cast("bitcast", value, types_.Int(WidthOf(value.type))));
  if (!types_.IsInt(value.type)) {
    for (uint64_t index = 0; index < types_.MemberCount(value.type); ++index) {
      const bool is_lane = types_.IsVector(value.type);
      Observe(Define(types_.MemberAt(value.type, index), {is_lane ? "extractelement " : "extractvalue ", Typed(value),
                                                          is_lane ? ", i32 " : ", ", std::to_string(index)}));
    }
    return;
  }
  for (uint32_t shift = 0; shift < WidthOf(value.type); shift += 32) {
    const Value word = Resize(shift == 0 ? value : Binary("lshr", value, Number(value.type, shift)), kI32);
    scope_.hash = Binary("add", Binary("mul", {scope_.hash, kI32}, Number(kI32, 31)), word).name;
  }
}

void Generator::ObserveUnused(size_t first) {
  for (size_t index = first; index < scope_.values.size(); ++index) {
    if (!scope_.values[index].is_used) Observe(Value(scope_.values[index]));
    scope_.values[index].is_used = true;
  }
}

Generator::Value Generator::Arithmetic() {
  const TypeId type = MaybeVector(IntType());
  const Value left = Get(type);
  const uint32_t choice = Below(WidthOf(type) < 3 ? 3 : 7);
  if (choice < 3)
    return Define(type, {PickWord({"add ", "sub ", "mul ", "and ", "or ", "xor "}), Typed(left), ", ", Get(type).name});
  if (choice < 5)
    return Define(type, {PickWord({"shl ", "lshr ", "ashr "}), Typed(left), ", ", Bounded(type, WidthOf(type)).name});
  const Value right = Get(type);
  if (choice == 5) {
    // The shift may be poison, but is then not chosen.
    const Value shifted = Binary(PickWord({"shl", "lshr", "ashr"}), left, right);
    return Select(Compare("ult", right, Number(type, WidthOf(type))), shifted, left);
  }
  // Neither 0 nor -1.
  const Value divisor = Binary("or", Binary("and", right, Number(type, -2)), Number(type, 2));
  return Binary(PickWord({"udiv", "urem", "sdiv", "srem"}), left, divisor);
}

// Flags that hold by construction.
Generator::Value Generator::FlaggedArithmetic() {
  const TypeId narrow = MaybeVector(types_.Int(2 + Below(32)));
  const TypeId wide = WithWidth(narrow, 2 * WidthOf(narrow) + Below(3));
  const bool is_signed = OneIn(2);
  const Value left = Cast(is_signed ? "sext" : "zext", Get(narrow), wide);
  const Value right = Cast(is_signed ? "sext" : "zext", Get(narrow), wide);
  const Value amount = Number(wide, WidthOf(narrow));
  switch (Below(5)) {
    case 0:
      return Cast(is_signed ? "trunc nsw" : "trunc nuw", left, WithWidth(narrow, WidthOf(narrow) + 1));
    case 1:
      return Binary(is_signed ? "ashr exact" : "lshr exact", Binary(is_signed ? "shl nsw" : "shl nuw", left, amount),
                    Number(wide, 1));
    case 2:
      if (!is_signed) return Binary("or disjoint", Binary("shl nuw", left, amount), right);
      return Binary("sub nsw", left, right);
    case 3:
      if (!is_signed) return Cast("zext", Compare("samesign ult", left, right), wide);
      return Cast("zext nneg", Binary("lshr", left, Number(wide, 1)), WithWidth(wide, WidthOf(wide) + 7));
    default:
      return Binary(PickWord({"add", "mul"}) + (is_signed ? " nsw" : " nuw"), left, right);
  }
}

// On small numbers, so that no NaN, infinity or denormal arises.
Generator::Value Generator::RealArithmetic() {
  const TypeId type = MaybeVector(FloatType());
  const TypeId small = WithWidth(type, 2 + Below(6));
  const std::string conversion = PickWord({"sitofp", "uitofp"});
  if (OneIn(4) && WidthOf(type) > 16)
    return Cast(conversion, Get(WithWidth(type, std::min(WidthOf(IntType()), 100U))), type);
  const Value left = Cast(conversion, Get(small), type);
  const Value right = Cast(conversion, Binary("or", Get(small), Number(small, 1)), type);
  if (OneIn(4)) {
    return Define(WithWidth(type, 1), {"fcmp ", PickWord({"olt ", "oeq ", "uge ", "one ", "nnan ninf ogt "}),
                                       Typed(left), ", ", right.name});
  }
  Value result = Binary(PickWord({"fadd", "fsub", "fmul", "fdiv", "fadd nnan ninf contract"}), left, right);
  if (OneIn(3)) result = Define(type, {"fneg ", Typed(result)});
  if (OneIn(2)) return result;
  return Cast("fptosi", result, WithWidth(type, std::max(WidthOf(IntType()), 16U)));
}

Generator::Value Generator::IntegerIntrinsic() {
  const TypeId type = MaybeVector(IntType());
  const Value value = Get(type);
  switch (Below(9)) {
    case 0:
      return Intrinsic(PickWord({"abs", "ctlz", "cttz"}), type, {value, {"false", kI1}});
    case 1:
      return Intrinsic(PickWord({"ctpop", "bitreverse", WidthOf(type) % 16 == 0 ? "bswap" : "ctpop"}), type, {value});
    case 2: {
      const std::string name = PickWord({"fshl", "fshr"});
      return Intrinsic(name, type, {value, Get(type), Get(type)});
    }
    case 3: {
      const std::string name = PickWord({"sadd", "uadd", "ssub", "usub", "smul", "umul"}) + ".with.overflow";
      const TypeId pair = types_.Struct({type, WithWidth(type, 1)});
      return Intrinsic(name, pair, {value, Get(type)});
    }
    case 4: {
      const TypeId result = WithWidth(type, Pick({2, 8, 32}));
      const std::string name = PickWord({"scmp", "ucmp"}) + Suffix(result);
      return Intrinsic(name, result, {value, Get(type)});
    }
    case 5: {
      const Value vector = types_.IsVector(type) ? value : Get(types_.Vector(type, 2 + Below(3)));
      const std::string name = PickWord({"add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"});
      return Intrinsic("vector.reduce." + name, types_.ScalarOf(type), {vector});
    }
    case 6:
      if (WidthOf(type) > 1 && OneIn(2)) {
        const std::string name = PickWord({"sshl.sat", "ushl.sat"});
        return Intrinsic(name, type, {value, Bounded(type, WidthOf(type))});
      }
      [[fallthrough]];
    default:
      const std::string name =
          PickWord({"smax", "smin", "umax", "umin", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"});
      return Intrinsic(name, type, {value, Get(type)});
  }
}

Generator::Value Generator::BitCast() {
  const uint32_t bits = Pick({4, 8, 16, 24, 32, 32, 64, 64, 96, 128});
  const auto shape = [&] {
    constexpr uint32_t kMaxLanes = 8;
    uint32_t lanes = 1 + Below(kMaxLanes);
    while (bits % lanes != 0) --lanes;
    const TypeId real = FloatType();
    const TypeId lane = WidthOf(real) == bits / lanes && OneIn(2) ? real : types_.Int(bits / lanes);
    return lanes == 1 && !OneIn(8) ? lane : types_.Vector(lane, lanes);
  };
  const Value value = Get(shape());
  return Cast("bitcast", value, shape());
}

Generator::Value Generator::VectorOperation() {
  const TypeId lane = ScalarType();
  const uint32_t lanes = 1 + Below(4);
  const Value vector = Get(types_.Vector(lane, lanes));
  const TypeId index = Pick({ir::kI8, kI32, ir::kI64});
  if (OneIn(3)) return Define(lane, {"extractelement ", Typed(vector), ", ", Typed(Bounded(index, lanes))});
  if (OneIn(2))
    return Define(vector.type,
                  {"insertelement ", Typed(vector), ", ", Typed(Get(lane)), ", ", Typed(Bounded(index, lanes))});
  const uint32_t length = 1 + Below(5);
  const bool has_second = OneIn(2);
  std::string mask;
  for (uint32_t place = 0; place < length; ++place)
    mask += (place == 0 ? "i32 " : ", i32 ") + std::to_string(Below(has_second ? 2 * lanes : lanes));
  return Define(types_.Vector(lane, length), {"shufflevector ", Typed(vector), ", ",
                                              Typed(has_second ? Get(vector.type) : Value{"poison", vector.type}), ", ",
                                              Spell(types_.Vector(kI32, length)), " <", mask, ">"});
}

Generator::Value Generator::AggregateOperation() {
  TypeId type = AnyType();
  for (const Value& value : scope_.values) type = types_.IsAggregate(value.type) ? value.type : type;
  const Value whole = Get(type);
  std::string path;
  while (types_.IsAggregate(type) && (path.empty() || OneIn(2))) {
    const uint32_t index = Below(types_.MemberCount(type));
    path += ", " + std::to_string(index);
    type = types_.MemberAt(type, index);
  }
  if (path.empty()) return whole;
  if (OneIn(2)) return Define(type, {"extractvalue ", Typed(whole), path});
  return Define(whole.type, {"insertvalue ", Typed(whole), ", ", Typed(Get(type)), path});
}

Generator::Value Generator::Freeze() {
  if (OneIn(2)) {
    const Value value = Get(AnyType());
    return Define(value.type, {"freeze ", Typed(value)});
  }
  // Whatever the frozen value is, it cancels.
  const Value value = Get(MaybeVector(IntType()));
  Value unknown{PickWord({"undef", "poison"}), value.type};
  if (OneIn(3)) unknown = Select(Condition(kI1), value, unknown);
  if (OneIn(4)) unknown = Binary("add nsw", value, Get(value.type));
  const Value frozen = Define(value.type, {"freeze ", Typed(unknown)});
  return Binary("sub", Binary("add", value, frozen), frozen);
}

Generator::Value Generator::FirstSetLane() {
  const TypeId mask = types_.Vector(kI1, 1 + Below(4));
  const std::string head = "i32 @llvm.experimental.cttz.elts.i32" + Suffix(mask);
  Declare(head + "(" + Spell(mask) + ", i1)");
  return Define(kI32, {"call ", head, "(", Typed(Condition(mask)), ", i1 false)"});
}

Generator::Value Generator::Computation() {
  switch (Below(14)) {
    case 0:
      return FlaggedArithmetic();
    case 1:
      return RealArithmetic();
    case 2:
    case 3:
      return IntegerIntrinsic();
    case 4:
      return BitCast();
    case 5:
      return VectorOperation();
    case 6:
      return AggregateOperation();
    case 7:
      return Freeze();
    case 8: {
      const TypeId type = AnyType();
      const std::vector<Value> in{Condition(OneIn(2) ? type : kI1), Get(type), Get(type)};
      return Select(in[0], in[1], in[2]);
    }
    case 9: {
      const Value value = Get(MaybeVector(IntType()));
      return Resize(value, types_.ShapedLike(value.type, IntType()));
    }
    default:
      return Arithmetic();
  }
}

}  // namespace dxilkit::testing
