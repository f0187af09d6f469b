// The members of LiveNumbering that cut Numbering's walk into steps, and take those.
#include "ir/text/live_numbering.h"

#include <utility>

#include "ir/text/numbering_walk.h"

namespace dxilkit::text {

class LiveNumbering::Walker {
 public:
  explicit Walker(LiveNumbering& numbers) : numbers_(numbers) {}

  void Take(Step step) {
    const Task task = numbers_.tasks_[step];
    switch (task.work) {
      case Work::kNone:
        return;
      case Work::kGlobal:
        return walk_.VisitGlobal(task.global);
      case Work::kAfterVariables:
        for (const ir::GlobalId alias : module_.aliases) walk_.VisitGlobal(alias);
        return walk_.NumberNamedMetadata();
      case Work::kGroup:
        return walk_.NumberGroup(module_[task.global].attributes);
      case Work::kLocation:
        return walk_.NumberNodes(task.leading_count != 0 ? task.location : ir::MdId());
      case Work::kInst:
        return TakeInst(step, task.global, task.inst);
      case Work::kAfterFunctions:
        return walk_.FindInNamedMetadata();
      case Work::kLeftovers:
        return TakeLeftovers(numbers_.tasks_[step - 1]);
    }
  }

  // The walk's tally. Plain types and constants have no owner, as they would change hands all the time.
  bool SeeType(ir::TypeId id) {
    return finds_structs_ && (module_.types[id].is_identified || module_.types[id].members.size != 0) &&
           Claim({FirstUses::kType, id.index()});
  }
  bool SeeConstant(ir::Value value) {
    return finds_structs_ && (!module_.constants[value].has_operands() || Claim({FirstUses::kConstant, value.index()}));
  }
  bool SeeMetadata(ir::MdId id) { return finds_structs_ && Claim({FirstUses::kMetadata, id.index()}); }
  static bool SeeCall(ir::CallInfoId /*call*/) { return true; }
  void AddStruct(ir::TypeId type, bool has_name) {
    if (!has_name) uses_.Count({FirstUses::kType, type.index()});
  }
  void AddGlobal(ir::GlobalId global) { Add({FirstUses::kGlobal, global.index()}); }
  void AddGroup(ir::AttrSetId group) { Add({FirstUses::kGroup, group.index()}); }
  bool AddNode(ir::MdId node) { return Add({FirstUses::kNode, node.index()}); }

 private:
  bool Claim(FirstUses::Thing thing) {
    ++numbers_.work_;
    return uses_.Claim(thing);
  }

  bool Add(FirstUses::Thing thing) {
    if (!Claim(thing)) return false;
    uses_.Count(thing);
    return true;
  }

  void TakeInst(Step step, ir::GlobalId function, ir::InstId inst) {
    const ir::Function& body = module_[function].body;
    if (finds_structs_) FollowOperands(step, function, inst);
    if (numbers_.tasks_[step].leading_count == 0) return;
    numbers_.work_ += body[inst].operands.size;
    walk_.VisitInst(body, body[inst]);
    walk_.VisitAttachments(body, inst);
  }

  // A constant that takes an instruction's place may lead its users to a struct.
  void FollowOperands(Step step, ir::GlobalId function, ir::InstId inst) {
    const ir::Function& body = module_[function].body;
    if (body.IsErased(inst)) {
      uses_.MakeDue(step + 1);
      for (const Step user : std::exchange(numbers_.users_[step], {})) uses_.MakeDue(user);
      return;
    }
    numbers_.flush_(function, inst);
    for (const ir::Value operand : body.operands(inst)) {
      if (operand.is_inst()) numbers_.users_[numbers_.functions_[function.index()][operand].step].push_back(step);
    }
  }

  void TakeLeftovers(Task twin) {
    if (twin.work == Work::kGlobal) {
      for (const ir::Attachment attachment : module_[twin.global].attachments) walk_.FindInMetadata(attachment.node);
    } else if (twin.inst && !module_[twin.global].body.IsErased(twin.inst)) {
      walk_.FindInMetadata(module_[twin.global].body.location(twin.inst));
    }
  }

  LiveNumbering& numbers_;
  const ir::Module& module_ = numbers_.module_;
  const bool finds_structs_ = numbers_.filter_.finds_structs();
  FirstUses& uses_ = numbers_.uses_;
  NumberingWalk<Walker&> walk_{module_, *this};
};

LiveNumbering::LiveNumbering(const ir::Module& module, Flush flush)
    : module_(module), flush_(std::move(flush)), filter_(module, /*lists_named_structs=*/false) {
  last_variable_ = AddStep(kNoStep, {});
  last_group_ = AddStep(last_variable_, {Work::kAfterVariables});
  last_function_ = AddStep(last_group_, {});
  if (filter_.finds_structs()) AddStep(last_function_, {Work::kAfterFunctions});
  AddNewGlobals();
  Walker walker(*this);
  uses_.TakeAllSteps([&](Step step) { walker.Take(step); });
  has_begun_ = true;
  work_ = 0;
}

// Structs that only a location or a global's attachment leads to come last. For those each step has a twin, which has
// the next id and stands in a second list after the first.
LiveNumbering::Step LiveNumbering::AddStep(Step previous, Task task) {
  const Step step = uses_.AddStep(previous);
  tasks_.push_back(task);
  const bool is_due = has_begun_ && task.work != Work::kNone;
  if (is_due) uses_.MakeDue(step);
  if (filter_.finds_structs()) {
    const Step twin = uses_.AddStep(previous + 1);
    tasks_.push_back({Work::kLeftovers});
    if (is_due) uses_.MakeDue(twin);
  }
  return step;
}

void LiveNumbering::AddNewGlobals() {
  for (; variable_count_ < module_.variables.size(); ++variable_count_)
    last_variable_ = AddStep(last_variable_, {.work = Work::kGlobal, .global = module_.variables[variable_count_]});
  functions_.resize(module_.global_id_count());
  for (; function_count_ < module_.functions.size(); ++function_count_) {
    const ir::GlobalId function = module_.functions[function_count_];
    last_group_ = AddStep(last_group_, {.work = Work::kGroup, .global = function});
    functions_[function.index()].start = AddStep(last_function_, {.work = Work::kGlobal, .global = function});
    // An empty step, so that the function's later runs come before the next function too.
    last_function_ = AddStep(AddLines(function), {});
  }
}

void LiveNumbering::TakeDueSteps() {
  Walker walker(*this);
  uses_.TakeDueSteps([&](Step step) { walker.Take(step); });
}

void LiveNumbering::CatchUp() {
  if (is_behind()) TakeDueSteps();
  change_count_ = work_ = 0;
}

}  // namespace dxilkit::text
