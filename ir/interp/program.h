// A module made ready to run: its variables' first contents, its constants' values, and its functions, each decoded
// when it is first called. All waves on one thread of the host share one.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/status/status.h"
#include "ir/interp/cell.h"
#include "ir/interp/memory.h"
#include "ir/interp/registers.h"
#include "ir/interp/routine.h"
#include "ir/interp/shapes.h"
#include "ir/module.h"

namespace dxilkit::interp {

// Why values of this shape cannot be run.
Fault CheckShape(const Shape& shape);

class Program {
 public:
  Program(const ir::Module& module, const Rules& rules, const Budget& budget, uint32_t lanes = 1);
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
  // The shape is set even after a fault.
  Fault ValueOf(ir::Value constant, Operand& value);
  uint32_t NumberExternalCall() { return external_calls_++; }

  // With the constants in place, and anything in the other columns. Null past the memory limit.
  std::unique_ptr<Registers> TakeRegisters(const Routine& routine);
  void GiveBack(const Routine& routine, std::unique_ptr<Registers> registers, bool is_entry);

 private:
  uint64_t CodeAddress(uint64_t number) const;
  Fault ComputeConstant(ir::Value constant, const Operand& result);
  Fault Initialize(ir::Value constant, Bytes bytes);
  uint64_t FrameBytes(const Routine& routine) const;

  const ir::Module& module_;
  Rules rules_;
  Budget budget_;
  uint32_t lanes_;
  Shapes shapes_;
  Memory memory_;
  std::vector<Cell> addresses_;               // By global.
  std::vector<std::vector<Cell>> constants_;  // Empty until needed.
  std::vector<std::unique_ptr<Routine>> routines_;
  std::vector<std::vector<std::unique_ptr<Registers>>> spare_registers_;  // By function.
  uint32_t external_calls_ = 0;
};

}  // namespace dxilkit::interp
