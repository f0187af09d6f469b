// The numbers of numbering.h, kept up to date while code is edited. A question takes time logarithmic in the module,
// and so does an edit, for itself and for each thing whose first use it moves.
//
// It follows what an Editor can do: append variables and functions; add, split and fill blocks; change and erase
// instructions. Nothing may be moved, and the named metadata, the aliases and the unnamed structs stay as they are.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ir/support/hash_map.h"
#include "ir/text/first_uses.h"
#include "ir/text/numbering.h"
#include "ir/text/walk_filter.h"

namespace dxilkit::text {

// A function is a list of lines: its arguments, blocks and instructions. These are cut into short runs, each a step of
// FirstUses. Beside its locals, a run leads to one location, or to all that one instruction leads to, or to nothing.
class LiveNumbering final : public Numbers {
 public:
  // `flush` writes pending replacements into one instruction's operands.
  using Flush = std::function<void(ir::GlobalId function, ir::InstId inst)>;
  LiveNumbering(const ir::Module& module, Flush flush);

  // After every change: new globals, and if given, the function's new code and one of its instructions that has changed
  // or gone.
  void NoteChange(ir::GlobalId function = {}, ir::InstId inst = {});
  // Whether it matters that an instruction has got this operand. It spares a long phi or switch many walks.
  bool MindsOperand(ir::TypeId type) const { return filter_.finds_structs() || type == ir::kMetadataType; }

  // Before questions. There is nothing to do, unless edits have moved the same metadata over and over: to keep their
  // time linear, NoteChange then stops following that.
  void CatchUp();
  bool is_behind() const { return uses_.has_due_steps(); }

  uint32_t Of(ir::GlobalId function, ir::Value local) const override;
  uint32_t Of(ir::TypeId type) const override { return uses_.NumberOf({FirstUses::kType, type.index()}); }
  uint32_t Of(ir::GlobalId global) const override { return uses_.NumberOf({FirstUses::kGlobal, global.index()}); }
  uint32_t Of(ir::AttrSetId group) const override { return uses_.NumberOf({FirstUses::kGroup, group.index()}); }
  uint32_t Of(ir::MdId node) const override { return uses_.NumberOf({FirstUses::kNode, node.index()}); }

 private:
  using Step = FirstUses::Step;
  static constexpr Step kNoStep = FirstUses::kNoStep;

  enum class Work : uint8_t { kNone, kGlobal, kAfterVariables, kGroup, kLocation, kInst, kAfterFunctions, kLeftovers };
  struct Task {
    Work work = Work::kNone;
    uint8_t line_count = 0;
    uint8_t leading_count = 0;  // The lines that need the work.
    ir::GlobalId global;
    ir::InstId inst;
    ir::MdId location;
  };
  struct Line {
    Step step : 30 = kNoStep;
    uint32_t is_numbered : 1 = 0;
    uint32_t is_leading : 1 = 0;
  };
  struct Lines : LocalTable<Line> {
    Step start = kNoStep;
  };
  class Walker;

  // live_numbering.cc
  Step AddStep(Step previous, Task task);
  void AddNewGlobals();
  void TakeDueSteps();

  // live_lines.cc
  Task NeedOf(ir::GlobalId function, const ir::Function& body, ir::InstId inst) const;
  static bool Serves(const Task& run, const Task& need);
  Step AddLines(ir::GlobalId function);
  Step StepBefore(ir::GlobalId function, ir::Value local) const;
  Line Enter(ir::GlobalId function, const ir::Function& body, ir::Value local, Step step);
  void Leave(Line line);
  Step CutAt(ir::GlobalId function, ir::Value local, Step old, Task need);

  const ir::Module& module_;
  Flush flush_;
  WalkFilter filter_;

  FirstUses uses_;
  Pool<Task> tasks_{1};           // By step.
  std::vector<Lines> functions_;  // By id.
  HashMap<Step, Pool<Step>> users_;
  bool has_begun_ = false;  // From then on, new steps are due.

  size_t variable_count_ = 0;
  size_t function_count_ = 0;
  // New ones go after these.
  Step last_variable_ = kNoStep;
  Step last_group_ = kNoStep;
  Step last_function_ = kNoStep;

  // Both since the last question.
  uint64_t change_count_ = 0;
  uint64_t work_ = 0;
};

}  // namespace dxilkit::text
