// The parts of a random program that DXIL has no form for: loops with several entries, paths that never return, tail
// recursion and calls through pointers.
#include <fmt/format.h>

#include <algorithm>

#include "tests/passes/random_generator.h"

namespace dxilkit::testing {

using ir::kI1;
using ir::kI32;

// A few blocks, each of which may be entered first and may go on to any other, for a few rounds in all.
void Generator::TangledLoop() {
  constexpr int kMaxRounds = 4;
  const uint32_t count = 2 + Below(3);
  const std::string stem = Fresh("knot");
  const auto label = [&](uint32_t index) { return fmt::format("{}.{}", stem, index); };
  // The first is the default, and the loop's end.
  const auto branch = [&](const Value& choice, uint32_t first, const std::vector<uint32_t>& others) {
    std::string cases;
    for (const uint32_t other : others) cases += fmt::format(" i32 {}, label %{}", other, label(other));
    Line({"switch ", Typed(choice), ", label %", label(first), " [", cases, " ]"});
  };
  std::vector<std::vector<uint32_t>> successors(count + 1);
  for (uint32_t from = 0; from <= count; ++from) {
    for (uint32_t to = 0; to < count; ++to) {
      if (from == count || to == (from + 1) % count || OneIn(2)) successors[from].push_back(to);
    }
  }
  const Value start = Get(AnyType());
  branch(Bounded(kI32, count), count, successors[count]);
  const Scope outer = scope_;
  const std::string before = block_;
  const auto phi = [&](uint32_t index, TypeId type, const std::string& first, const char* name) {
    std::string inputs = fmt::format("[ {}, %{} ]", first, before);
    for (uint32_t from = 0; from < count; ++from) {
      if (index == count || std::ranges::count(successors[from], index) != 0)
        inputs += fmt::format(", [ %{0}.{1}, %{0}.out ]", label(from), name);
    }
    return Define(type, {"phi ", Spell(type), " ", inputs});
  };
  for (uint32_t index = 0; index <= count; ++index) {
    scope_ = outer;
    StartBlock(label(index));
    const Value round = phi(index, kI32, "0", "round");
    Keep(phi(index, start.type, start.name, "value"));
    scope_.hash = phi(index, kI32, outer.hash, "hash").name;
    if (index == count) return;
    Statements(Below(2));
    const std::string own = "%" + label(index);
    Line({own, ".value = select ", Typed(Condition(kI1)), ", ", Typed(Get(start.type)), ", ", Typed(Get(start.type))});
    const Value next = Bounded(kI32, count);
    ObserveUnused(outer.values.size());
    Line({"br label ", own, ".out"});
    StartBlock(label(index) + ".out");
    Line({own, ".hash = add i32 ", scope_.hash, ", ", std::to_string(index)});
    Line({own, ".round = add i32 ", round.name, ", 1"});
    branch(Select(Compare("ult", round, Number(kI32, kMaxRounds)), next, Number(kI32, count)), count,
           successors[index]);
  }
}

// Behind a condition that never holds, since no square leaves 2 when divided by 4.
void Generator::DeadEnd() {
  const Value number = Get(kI32);
  const Value never = Compare("eq", Binary("and", Binary("mul", number, number), Number(kI32, 3)), Number(kI32, 2));
  const std::string halt = Fresh("halt");
  Line({"br ", Typed(never), ", label %", halt, ", label %", halt, ".not"});
  const Scope outer = scope_;
  StartBlock(halt);
  Statements(Below(2));
  const uint32_t form = Below(4);
  if (form == 0) {
    Line({"br label %", halt});
  } else {
    std::string callee = form == 1 ? "@llvm.trap" : "@abort";
    if (form == 3) {
      callee = Fresh("@panic");
      functions_ += fmt::format(
          "\ndefine internal void {0}() {{\n  call void {0}()\n  call void {0}()\n  ret void\n}}\n", callee);
    } else {
      Declare("void " + callee + "() noreturn");
    }
    Line({"call void ", callee, "()"});
    Line({"unreachable"});
  }
  scope_ = outer;
  StartBlock(halt + ".not");
}

// Up to three functions that call each other in turn until a count runs out.
void Generator::AddTailRecursion() {
  const Helper helper{Fresh("@turn"), kI32, {kI32, kI32}};
  const uint32_t count = 1 + Below(3);
  for (uint32_t index = 0; index < count; ++index) {
    const std::string next = (index + 1) % count == 0 ? helper.name : fmt::format("{}.{}", helper.name, index + 1);
    functions_ += fmt::format(R"(
define internal i32 {}(i32 %left, i32 %sum) {{
entry:
  %result = alloca i32
  store i32 %sum, ptr %result
  %done = icmp eq i32 %left, 0
  br i1 %done, label %end, label %again
again:
  %less = lshr i32 %left, {}
  %more = {} i32 %sum, %left
  %last = call i32 {}(i32 %less, i32 %more)
  store i32 %last, ptr %result
  br label %end
end:
  %returned = load i32, ptr %result
  ret i32 %returned
}}
)",
                              index == 0 ? helper.name : fmt::format("{}.{}", helper.name, index), 5 + index,
                              PickWord({"add", "xor", "sub"}), next);
  }
  helpers_.push_back(helper);
}

// Its name, or a pointer to it or to a new function of its type, which may have been through memory.
std::string Generator::Callee(const Helper& helper) {
  if (!OneIn(3)) return helper.name;
  const std::string other = Fresh("@other");
  std::string parameters = helper.region_size != 0 ? "ptr" : "";
  for (const TypeId type : helper.parameters) parameters += (parameters.empty() ? "" : ", ") + Spell(type);
  functions_ += fmt::format("\ndefine internal {0} {1}({2}) {{\n  ret {0} {3}\n}}\n", Spell(helper.result), other,
                            parameters, Constant(helper.result));
  if (OneIn(2)) return Define({}, {"select ", Typed(Condition(kI1)), ", ptr ", helper.name, ", ptr ", other}).name;
  const std::string table = Fresh("@table");
  globals_ += fmt::format("{} = internal constant [2 x ptr] [ptr {}, ptr {}]\n", table, helper.name, other);
  const Value slot = Define({}, {"getelementptr [2 x ptr], ptr ", table, ", i32 0, ", Typed(Bounded(kI32, 2))});
  return Define({}, {"load ptr, ptr ", slot.name}).name;
}

}  // namespace dxilkit::testing
