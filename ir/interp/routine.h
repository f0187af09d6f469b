// A function decoded for running: a flat list of steps, whose operands are columns of registers, and edges that carry
// the phis' values.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/interp/cell.h"
#include "ir/interp/intrinsics.h"
#include "ir/interp/kernels.h"
#include "ir/module.h"

namespace dxilkit::interp {

class Program;

// Where a value is: in the columns from `column` on. For a block, `column` is the number of the edge to it.
struct Slot {
  const Shape* shape = nullptr;
  Cell* constant = nullptr;  // A constant has columns too.
  uint32_t column = 0;
  // Every lane that entered the function has computed it.
  bool is_everywhere = false;
};

struct Step {
  ir::Inst inst;
  ir::InstId id;
  Slot result;
  Range operands;         // In Routine::slots; without the callee of a direct call.
  uint64_t cost = 1;      // Towards the step limit: wide values cost more.
  Fault fault = nullptr;  // Why it cannot run, which matters only if it is reached.
  Kernel kernel;
  bool outlives_block = false;  // So lanes that wait elsewhere may still need their old result.
  ir::GlobalId callee;
  ir::Intrinsic intrinsic = ir::Intrinsic::kNone;
  const Formula* formula = nullptr;
  uint32_t number = 0;  // Of a call that the program cannot perform itself, among all such calls.
};

struct Move {
  uint32_t from = 0;
  uint32_t to = 0;
  uint32_t count = 0;
  Planes planes = Planes::kAll;
};

struct Edge {
  uint32_t step = 0;
  // Of lanes that wait, those with the least rank go on. A loop's blocks come before its back edges, and those before
  // the blocks after it, so lanes keep to their iteration and meet again as early as they can.
  uint32_t rank = 0;
  bool goes_back = false;
  std::vector<Move> moves;
  uint64_t cost = 0;
  Fault fault = nullptr;
};

struct Routine {
  // `function` has a body.
  static Routine Decode(Program& program, ir::GlobalId function);

  ir::GlobalId function;
  std::vector<Step> steps;
  std::vector<Slot> slots;
  std::vector<Slot> parameters;
  std::vector<Slot> constants;
  std::vector<Edge> edges;
  uint64_t columns = 0;  // The first is for a kernel's result on its way to some of the lanes.
  bool allocates = false;
};

inline constexpr char kWrongCallee[] = "what is called is no function of the call's type";

// None unless the parameter is `byval`.
ir::TypeId ByValueType(const ir::Module& module, const ir::Global& function, uint32_t parameter);

}  // namespace dxilkit::interp
