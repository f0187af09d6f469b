// What follows from a shader's code: uses, control flow, and the resources behind handles.
//
// Ownership: each is a snapshot, made in time linear in what it covers. An Editor may go on changing the code, and a
// snapshot knows nothing of that. It is valid as long as its Code. A question then takes time linear in its answer.
// Errors: as in code.h. Threads: any number, unless it came from an Editor.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "dxilkit/code.h"
#include "dxilkit/reflection.h"

namespace dxilkit {

class Uses {
 public:
  struct Use {
    Value user;            // An instruction, or a constant such as an address inside a variable.
    uint32_t operand = 0;  // Into Code::Operands.
  };

  // Of all functions.
  explicit Uses(const Code& code);

  // Of any kind of value, in layout order. Debug info is no use.
  std::vector<Use> Of(Value value) const;

 private:
  struct Tables;
  std::shared_ptr<const Tables> tables_;
};

class ControlFlow {
 public:
  ControlFlow(const Code& code, Value function);

  // One for each edge, in layout order.
  std::vector<Value> Predecessors(Value block) const;
  // The reachable blocks, each before its successors but for back edges.
  std::vector<Value> ReversePostOrder() const;
  bool IsReachable(Value block) const;

  // None for the entry block, and for one that is not reachable.
  Value ImmediateDominator(Value block) const;
  // Where all paths from it meet again; none if they leave the function apart.
  Value ImmediatePostDominator(Value block) const;
  // Each is a block or an instruction, and dominates itself. A block dominates its instructions, and everything
  // dominates what is not reachable.
  bool Dominates(Value dominator, Value value) const;

  // A natural loop is named by its header. Outer ones come before those inside them.
  std::vector<Value> Loops() const;
  // The innermost that holds the block, or none.
  Value LoopOf(Value block) const;
  Value LoopAround(Value loop) const;
  // The header first; those of inner loops are included.
  std::vector<Value> BlocksOfLoop(Value loop) const;

 private:
  struct Tables;
  std::shared_ptr<const Tables> tables_;
};

class Handles {
 public:
  struct Target {
    // Without fields. Of a resource from a heap, only what its annotation says.
    ReflectedBinding resource;
    // The register or heap index that the handle was made from. None in a library, and after a phi or select.
    Value index;
    bool is_from_heap = false;
    // A phi or select joins several resources, of which this is one.
    bool is_ambiguous = false;
  };

  // Of all functions, in every style of handle.
  explicit Handles(const Code& code);

  // Nothing unless an instruction made the handle, from something that the shader describes.
  std::optional<Target> TargetOf(Value handle) const;

 private:
  struct Tables;
  std::shared_ptr<const Tables> tables_;
};

}  // namespace dxilkit
