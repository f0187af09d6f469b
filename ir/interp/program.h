// A module made ready to run: its variables' first contents, its constants' values, and its functions as flat lists of
// steps, each prepared when it is first called. All threads of a run share one.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/status/status.h"
#include "ir/analysis/loops.h"
#include "ir/interp/cell.h"
#include "ir/interp/intrinsics.h"
#include "ir/interp/memory.h"
#include "ir/interp/shapes.h"
#include "ir/module.h"

namespace dxilkit::interp {

// Where an operand is: among the constants, or at `offset` in the frame. For a block, `offset` is its number.
struct Slot {
  const Shape* shape = nullptr;
  Cell* constant = nullptr;
  uint32_t offset = 0;
};

struct Step {
  ir::Inst inst;
  ir::InstId id;
  Slot result;
  Range operands;         // In Routine::slots; without the callee of a direct call.
  uint64_t cost = 1;      // Towards the step limit: wide values cost more.
  Fault fault = nullptr;  // Why it cannot run, which matters only if it is reached.
  ir::GlobalId callee;
  ir::Intrinsic intrinsic = ir::Intrinsic::kNone;
  const Formula* formula = nullptr;
};

// Blocks are numbered, and steps laid out, in reverse post-order.
struct Routine {
  ir::GlobalId function;
  std::vector<Step> steps;
  std::vector<Slot> slots;
  std::vector<Slot> parameters;
  std::vector<uint32_t> first_steps;
  std::vector<ir::LoopPlace> loops;
  uint64_t frame_cells = 0;
};

inline constexpr char kWrongCallee[] = "what is called is no function of the call's type";

class Program {
 public:
  Program(const ir::Module& module, const Rules& rules, const Budget& budget);
  // Lays out and initializes the variables. Comes first.
  absl::Status Load();

  const ir::Module& module() const { return module_; }
  const Rules& rules() const { return rules_; }
  Shapes& shapes() { return shapes_; }
  Budget& budget() { return budget_; }
  const Memory& initial_memory() const { return memory_; }
  // None if the pointer is not into a global variable.
  ir::GlobalId VariableOf(const Cell& pointer) const {
    return pointer.object - 1 < module_.variables.size() ? module_.variables[pointer.object - 1] : ir::GlobalId();
  }
  // None unless it is the address of a function with a body.
  ir::GlobalId FunctionAt(const Cell& pointer) const;
  // `function` has a body.
  const Routine& RoutineOf(ir::GlobalId function);

 private:
  uint64_t CodeAddress(uint64_t number) const;
  Fault CheckShape(const Shape& shape) const;
  Fault ValueOf(ir::Value constant, Slot& slot);
  Fault ComputeConstant(ir::Value constant, const Operand& result);
  Fault Initialize(ir::Value constant, Bytes bytes);
  void Prepare(Routine& routine);
  void PrepareOperands(const ir::Global& function, const ir::Cfg& cfg, absl::Span<const Slot> results, Routine& routine,
                       Step& step);

  const ir::Module& module_;
  Rules rules_;
  Budget budget_;
  Shapes shapes_;
  Memory memory_;
  std::vector<Cell> addresses_;               // By global.
  std::vector<std::vector<Cell>> constants_;  // Empty until needed.
  std::vector<std::unique_ptr<Routine>> routines_;
};

}  // namespace dxilkit::interp
