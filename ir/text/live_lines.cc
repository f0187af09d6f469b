// The members of LiveNumbering that keep each function's lines in runs.
#include "ir/text/live_numbering.h"

namespace dxilkit::text {
namespace {

using ir::Value;

// A question walks one run. They start half full.
constexpr uint8_t kLongestRun = 96;

// The line before, or none.
Value Preceding(const ir::Function& body, size_t argument_count, Value at) {
  if (at.is_inst()) return body[at.inst()].previous ? Value(body[at.inst()].previous) : Value(body.BlockOf(at.inst()));
  if (const ir::BlockId block = at.is_block() ? body[at.block()].previous : ir::BlockId())
    return body[block].last ? Value(body[block].last) : Value(block);
  const size_t earlier = at.is_block() ? argument_count : at.index();
  return earlier != 0 ? Value::Argument(static_cast<uint32_t>(earlier - 1)) : Value();
}

// The line after a block or instruction, or none.
Value Following(const ir::Function& body, Value at) {
  if (const ir::InstId inst = at.is_block() ? body[at.block()].first : body[at.inst()].next) return inst;
  const ir::BlockId block = body[at.is_block() ? at.block() : body.BlockOf(at.inst())].next;
  return block ? block : Value();
}

}  // namespace

ABSL_ATTRIBUTE_ALWAYS_INLINE inline LiveNumbering::Task LiveNumbering::NeedOf(ir::GlobalId function,
                                                                              const ir::Function& body,
                                                                              ir::InstId inst) const {
  if (filter_.LeadsOn(body, inst)) return {.work = Work::kInst, .global = function, .inst = inst};
  const ir::MdId location = body.location(inst);
  return {.work = location ? Work::kLocation : Work::kNone, .location = location};
}

inline bool LiveNumbering::Serves(const Task& run, const Task& need) {
  return need.work == Work::kNone || (run.location == need.location && run.inst == need.inst);
}

// Of a function that has none yet. Gives the last step.
LiveNumbering::Step LiveNumbering::AddLines(ir::GlobalId function) {
  const ir::Function& body = module_[function].body;
  Lines& lines = functions_[function.index()];
  const bool may_lead_on = filter_.MayLeadOn(body);
  Step step = lines.start;
  uint32_t count = 0, leading = 0, numbered = 0;
  const auto end_run = [&] {
    tasks_[step].line_count = static_cast<uint8_t>(std::exchange(count, 0));
    tasks_[step].leading_count = static_cast<uint8_t>(std::exchange(leading, 0));
    uses_.AddLocals(step, std::exchange(numbered, 0));
  };
  lines.Fill(module_, module_[function], {},
             [&](Line& line, Value local, bool is_numbered) ABSL_ATTRIBUTE_ALWAYS_INLINE {
               const Task need = may_lead_on && local.is_inst() ? NeedOf(function, body, local.inst()) : Task();
               if (count == kLongestRun / 2 || !Serves(tasks_[step], need)) {
                 end_run();
                 step = AddStep(step, need);
               }
               line = {step, is_numbered, need.work != Work::kNone};
               ++count;
               leading += need.work != Work::kNone ? 1 : 0;
               numbered += is_numbered ? 1 : 0;
             });
  end_run();
  return step;
}

// Lines that have no entry yet are passed over, here and in CutAt.
LiveNumbering::Step LiveNumbering::StepBefore(ir::GlobalId function, Value local) const {
  const ir::Function& body = module_[function].body;
  const Lines& lines = functions_[function.index()];
  do {
    local = Preceding(body, lines.arguments.size(), local);
  } while (local && !lines.Has(local));
  return local ? lines[local].step : lines.start;
}

// The line stands in the run of `step`, or right after it.
ABSL_ATTRIBUTE_ALWAYS_INLINE inline LiveNumbering::Line LiveNumbering::Enter(ir::GlobalId function,
                                                                             const ir::Function& body, Value local,
                                                                             Step step) {
  const Task need = local.is_inst() ? NeedOf(function, body, local.inst()) : Task();
  if (tasks_[step].line_count == kLongestRun || !Serves(tasks_[step], need)) step = CutAt(function, local, step, need);
  const Line line{step, IsNumbered(body, local), need.work != Work::kNone};
  ++tasks_[step].line_count;
  if (line.is_leading && tasks_[step].leading_count++ == 0) uses_.MakeDue(step);
  if (line.is_numbered) uses_.AddLocals(step, 1);
  return line;
}

void LiveNumbering::Leave(Line line) {
  --tasks_[line.step].line_count;
  if (line.is_leading && --tasks_[line.step].leading_count == 0) uses_.MakeDue(line.step);
  if (line.is_numbered) uses_.AddLocals(line.step, UINT32_MAX);
}

// Gives an empty run for the line. Those of the old run that stand after it get another.
LiveNumbering::Step LiveNumbering::CutAt(ir::GlobalId function, Value local, Step old, Task need) {
  const ir::Function& body = module_[function].body;
  Lines& lines = functions_[function.index()];
  const Step own = AddStep(old, need);
  Step rest = kNoStep;
  uint32_t numbered = 0;
  for (Value at = Following(body, local); at; at = Following(body, at)) {
    if (!lines.Has(at)) continue;
    Line& line = lines[at];
    if (line.step != old) break;
    if (rest == kNoStep) rest = AddStep(own, {.work = Work::kLocation, .location = tasks_[old].location});
    numbered += line.is_numbered;
    Leave({old, 0, line.is_leading});
    ++tasks_[rest].line_count;
    tasks_[rest].leading_count += line.is_leading;
    line.step = rest;
  }
  if (numbered != 0) {
    uses_.AddLocals(old, 0 - numbered);
    uses_.AddLocals(rest, numbered);
  }
  return own;
}

void LiveNumbering::NoteChange(ir::GlobalId function, ir::InstId inst) {
  filter_.Update();
  if (functions_.size() != module_.global_id_count()) AddNewGlobals();
  if (function) {
    const ir::Function& body = module_[function].body;
    Lines& lines = functions_[function.index()];
    while (lines.blocks.size() < body.block_id_count()) {
      const auto block = NextId<ir::BlockId>(lines.blocks);
      lines.blocks.push_back(Enter(function, body, block, StepBefore(function, block)));
    }
    while (lines.insts.size() < body.inst_id_count()) {
      const auto id = NextId<ir::InstId>(lines.insts);
      const ir::InstId previous = body[id].previous;
      lines.insts.push_back(
          Enter(function, body, id, previous < id ? lines.insts[previous.index()].step : StepBefore(function, id)));
    }
    if (inst) {
      const Line old = lines[inst];
      Leave(old);
      lines[inst] = body.IsErased(inst) ? Line() : Enter(function, body, inst, old.step);
    }
  }
  // Far more than ordinary edits need.
  constexpr uint64_t kWorkPerItem = 64;
  ++change_count_;
  if (is_behind() && work_ <= kWorkPerItem * (change_count_ + tasks_.size() + module_.metadata.size())) TakeDueSteps();
}

uint32_t LiveNumbering::Of(ir::GlobalId function, Value local) const {
  if (function.index() >= functions_.size()) return kNoNumber;
  const ir::Function& body = module_[function].body;
  const Lines& lines = functions_[function.index()];
  if (!lines.Has(local) || !lines[local].is_numbered) return kNoNumber;
  const Step step = lines[local].step;
  uint32_t number = uses_.LocalsBefore(step) - uses_.LocalsBefore(lines.start);
  for (Value at = Preceding(body, lines.arguments.size(), local); at && lines.Has(at) && lines[at].step == step;
       at = Preceding(body, lines.arguments.size(), at))
    number += lines[at].is_numbered;
  return number;
}

}  // namespace dxilkit::text
