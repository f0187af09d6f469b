// Numbering's walk, cut into steps for FirstUses: about one for each line of the listing.
#include "ir/text/live_numbering.h"

#include <utility>
#include <vector>

#include "ir/support/hash_map.h"
#include "ir/text/first_uses.h"
#include "ir/text/numbering_walk.h"

namespace dxilkit::text {
namespace {

bool HasUnnamedStruct(const ir::TypePool& types) {
  for (uint32_t index = 0; index < types.size(); ++index) {
    if (types[ir::TypeId(index)].is_identified && !types[ir::TypeId(index)].name) return true;
  }
  return false;
}

// The next block or instruction of the listing, or none.
ir::Value Following(const ir::Function& body, ir::Value at) {
  if (const ir::InstId inst = at.is_block() ? body[at.block()].first : body[at.inst()].next) return inst;
  const ir::BlockId block = body[at.is_block() ? at.block() : body.BlockOf(at.inst())].next;
  return block ? block : ir::Value();
}

}  // namespace

class LiveNumbering::Index {
 public:
  Index(const ir::Module& module, const Flush& flush) : module_(module), flush_(flush) {}

  void NoteChange(ir::GlobalId function, ir::InstId inst) { changes_.push_back({function, inst}); }

  void Update() {
    AddNewGlobals();
    for (const auto [function, inst] : changes_) {
      AddNewCode(function);
      if (inst) uses_.MakeDue(StepOf(function, inst));
    }
    changes_.clear();
    uses_.TakeDueSteps([this](Step step) { Take(step); });
  }

  uint32_t NumberOf(FirstUses::Thing thing) { return uses_.NumberOf(thing); }
  uint32_t NumberOf(ir::GlobalId function, ir::Value local) {
    return uses_.NumberOfLocal(StepOf(function, local), functions_[function.index()].start);
  }

  // The walk's tally. Plain types and constants have no owner, as they would change hands all the time.
  bool SeeType(ir::TypeId id) {
    const ir::Type type = module_.types[id];
    return finds_structs_ && (type.is_identified || type.members.size != 0) &&
           uses_.Claim({FirstUses::kType, id.index()});
  }
  bool SeeConstant(ir::Value value) {
    return finds_structs_ &&
           (!module_.constants[value].has_operands() || uses_.Claim({FirstUses::kConstant, value.index()}));
  }
  bool SeeMetadata(ir::MdId id) { return finds_structs_ && uses_.Claim({FirstUses::kMetadata, id.index()}); }
  static bool SeeCall(ir::CallInfoId /*call*/) { return true; }
  void AddStruct(ir::TypeId type, bool has_name) {
    if (!has_name) uses_.Count({FirstUses::kType, type.index()});
  }
  void AddGlobal(ir::GlobalId global) { Add({FirstUses::kGlobal, global.index()}); }
  void AddGroup(ir::AttrSetId group) { Add({FirstUses::kGroup, group.index()}); }
  bool AddNode(ir::MdId node) { return Add({FirstUses::kNode, node.index()}); }

 private:
  using Step = FirstUses::Step;
  static constexpr Step kNoStep = FirstUses::kNoStep;

  enum class Work : uint8_t { kNone, kGlobal, kAfterVariables, kGroup, kLocal, kAfterFunctions, kLeftovers };
  struct Task {
    Work work = Work::kNone;
    ir::GlobalId global;
    ir::Value local;
  };
  struct FunctionSteps {
    Step start = kNoStep;
    Step end = kNoStep;
    Pool<Step> arguments;
    Pool<Step> blocks;
    Pool<Step> insts;
  };
  struct Change {
    ir::GlobalId function;
    ir::InstId inst;
  };

  bool Add(FirstUses::Thing thing) {
    if (!uses_.Claim(thing)) return false;
    uses_.Count(thing);
    return true;
  }

  Step& StepOf(ir::GlobalId function, ir::Value local) {
    FunctionSteps& steps = functions_[function.index()];
    return (local.is_inst() ? steps.insts : local.is_block() ? steps.blocks : steps.arguments)[local.index()];
  }

  // Structs that only a location or a global's attachment leads to come last. For those each step has a twin, which has
  // the next id and stands in a second list after the first.
  Step AddStep(Step next, Task task) {
    const Step step = uses_.AddStep(next);
    tasks_.push_back(task);
    if (finds_structs_) {
      uses_.AddStep(next != kNoStep ? next + 1 : kNoStep);
      tasks_.push_back({Work::kLeftovers});
    }
    return step;
  }

  void AddNewGlobals() {
    for (; variable_count_ < module_.variables.size(); ++variable_count_)
      AddStep(after_variables_, {Work::kGlobal, module_.variables[variable_count_]});
    functions_.resize(module_.global_id_count());
    for (; function_count_ < module_.functions.size(); ++function_count_) {
      const ir::GlobalId function = module_.functions[function_count_];
      AddStep(after_groups_, {Work::kGroup, function});
      FunctionSteps& steps = functions_[function.index()];
      steps.start = AddStep(after_functions_, {Work::kGlobal, function});
      for (uint32_t index = 0; index < module_.types.parameters(module_[function].value_type).size(); ++index)
        steps.arguments.push_back(AddStep(after_functions_, {Work::kLocal, function, ir::Value::Argument(index)}));
      steps.end = AddStep(after_functions_, {});
      AddNewCode(function);
    }
  }

  void AddNewCode(ir::GlobalId function) {
    const ir::Function& body = module_[function].body;
    FunctionSteps& steps = functions_[function.index()];
    const auto old_blocks = static_cast<uint32_t>(steps.blocks.size());
    const auto old_insts = static_cast<uint32_t>(steps.insts.size());
    steps.blocks.resize(body.block_id_count(), kNoStep);
    steps.insts.resize(body.inst_id_count(), kNoStep);
    for (uint32_t index = old_blocks; index < body.block_id_count(); ++index) {
      if (body[ir::BlockId(index)].is_placed) AddRun(function, ir::BlockId(index));
    }
    for (uint32_t index = old_insts; index < body.inst_id_count(); ++index) {
      if (!body.IsErased(ir::InstId(index))) AddRun(function, ir::InstId(index));
    }
  }

  // Adds the blocks and instructions from `first` up to the next that has a step.
  void AddRun(ir::GlobalId function, ir::Value first) {
    const ir::Function& body = module_[function].body;
    ir::Value known = first;
    while (known && StepOf(function, known) == kNoStep) known = Following(body, known);
    const Step next = known ? StepOf(function, known) : functions_[function.index()].end;
    for (ir::Value at = first; at != known; at = Following(body, at))
      StepOf(function, at) = AddStep(next, {Work::kLocal, function, at});
  }

  void Take(Step step) {
    const Task task = tasks_[step];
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
      case Work::kLocal:
        if (finds_structs_ && task.local.is_inst()) FollowOperands(step, task.global, task.local.inst());
        return TakeLocal(module_[task.global].body, task.local);
      case Work::kAfterFunctions:
        return walk_.FindInNamedMetadata();
      case Work::kLeftovers:
        return TakeLeftovers(tasks_[step - 1]);
    }
  }

  void TakeLocal(const ir::Function& body, ir::Value local) {
    const ir::InstId inst = local.inst();
    if (inst && body.IsErased(inst)) return;
    if (!body.name(local) && (!inst || body[inst].type != ir::kVoid)) uses_.CountLocal();
    if (!inst) return;
    walk_.VisitInst(body, body[inst]);
    walk_.VisitAttachments(body, inst);
  }

  // A constant that takes an instruction's place may lead its users to a struct.
  void FollowOperands(Step step, ir::GlobalId function, ir::InstId inst) {
    const ir::Function& body = module_[function].body;
    if (body.IsErased(inst)) {
      uses_.MakeDue(step + 1);
      for (const Step user : std::exchange(users_[step], {})) uses_.MakeDue(user);
      return;
    }
    flush_(function, inst);
    for (const ir::Value operand : body.operands(inst)) {
      if (operand.is_inst()) users_[StepOf(function, operand)].push_back(step);
    }
  }

  void TakeLeftovers(Task twin) {
    if (twin.work == Work::kGlobal) {
      for (const ir::Attachment attachment : module_[twin.global].attachments) walk_.FindInMetadata(attachment.node);
    } else if (const ir::InstId inst = twin.local.inst(); inst && !module_[twin.global].body.IsErased(inst)) {
      walk_.FindInMetadata(module_[twin.global].body.location(inst));
    }
  }

  const ir::Module& module_;
  const Flush& flush_;
  // Few modules have a struct that needs a number.
  const bool finds_structs_ = HasUnnamedStruct(module_.types);
  NumberingWalk<Index&> walk_{module_, *this};

  FirstUses uses_;
  Pool<Task> tasks_{1};                   // By step.
  std::vector<FunctionSteps> functions_;  // By id.
  HashMap<Step, Pool<Step>> users_;
  Pool<Change> changes_;
  size_t variable_count_ = 0;
  size_t function_count_ = 0;

  const Step after_functions_ = AddStep(kNoStep, {Work::kAfterFunctions});
  const Step after_groups_ = AddStep(after_functions_, {});
  const Step after_variables_ = AddStep(after_groups_, {Work::kAfterVariables});
};

LiveNumbering::LiveNumbering(const ir::Module& module, Flush flush) : module_(module), flush_(std::move(flush)) {}
LiveNumbering::~LiveNumbering() = default;

void LiveNumbering::NoteChange(ir::GlobalId function, ir::InstId inst) {
  if (index_) index_->NoteChange(function, inst);
}

// If memory runs out on the way, the index goes, and the next question starts anew.
LiveNumbering::Index& LiveNumbering::Updated() {
  std::unique_ptr<Index> index = index_ ? std::move(index_) : std::make_unique<Index>(module_, flush_);
  index->Update();
  index_ = std::move(index);
  return *index_;
}

uint32_t LiveNumbering::Of(ir::GlobalId function, ir::Value local_or_block) {
  return Updated().NumberOf(function, local_or_block);
}
uint32_t LiveNumbering::Of(ir::TypeId type) { return Updated().NumberOf({FirstUses::kType, type.index()}); }
uint32_t LiveNumbering::Of(ir::GlobalId global) { return Updated().NumberOf({FirstUses::kGlobal, global.index()}); }
uint32_t LiveNumbering::Of(ir::AttrSetId group) { return Updated().NumberOf({FirstUses::kGroup, group.index()}); }
uint32_t LiveNumbering::Of(ir::MdId node) { return Updated().NumberOf({FirstUses::kNode, node.index()}); }

}  // namespace dxilkit::text
