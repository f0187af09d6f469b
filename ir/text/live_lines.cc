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

// Of a function that has none yet. Gives the last step.
LiveNumbering::Step LiveNumbering::AddLines(ir::GlobalId function) {
  const ir::Function& body = module_[function].body;
  Lines& lines = functions_[function.index()];
  const bool may_lead_on = filter_.MayLeadOn(body);
  Step step = lines.start;
  uint32_t size = 0;
  uint32_t numbered = 0;
  const auto end_run = [&] {
    tasks_[step].run_size = static_cast<uint8_t>(std::exchange(size, 0));
    if (numbered != 0) uses_.AddLocals(step, std::exchange(numbered, 0));
  };
  lines.Fill(module_, module_[function], {}, [&](Line& line, Value local, bool is_numbered) {
    const bool leads_on = may_lead_on && local.is_inst() && filter_.LeadsOn(body, local.inst());
    if (leads_on || size == kLongestRun / 2) {
      end_run();
      step = AddStep(step, leads_on ? Task{Work::kInst, 0, function, local.inst()} : Task());
    }
    line = {step, is_numbered};
    ++size;
    numbered += line.is_numbered;
  });
  end_run();
  return step;
}

// It joins the run of the line before. Lines that have no entry yet are passed over, here and in Isolate.
void LiveNumbering::AddLine(ir::GlobalId function, Value local) {
  const ir::Function& body = module_[function].body;
  Lines& lines = functions_[function.index()];
  Value before = Preceding(body, lines.arguments.size(), local);
  while (before && !lines.Has(before)) before = Preceding(body, lines.arguments.size(), before);
  const Step step = before ? lines[before].step : lines.start;
  (local.is_inst() ? lines.insts : lines.blocks).push_back({step});
  if (++tasks_[step].run_size > kLongestRun) Isolate(function, local);
  UpdateLine(function, local);
}

void LiveNumbering::UpdateLine(ir::GlobalId function, Value local) {
  const ir::Function& body = module_[function].body;
  Line& line = functions_[function.index()][local];
  const ir::InstId inst = local.inst();
  const bool is_erased = inst && body.IsErased(inst);
  const auto has_task = [&] { return inst && tasks_[line.step].inst == inst; };
  if (inst && !is_erased && !has_task() && filter_.LeadsOn(body, inst)) Isolate(function, local);
  if (has_task()) uses_.MakeDue(line.step);
  const bool is_numbered = !is_erased && IsNumbered(body, local);
  if (is_numbered != line.is_numbered) uses_.AddLocals(line.step, is_numbered ? 1 : UINT32_MAX);
  line.is_numbered = is_numbered;
}

// Gives the line a run of its own, and those after it in its old run another.
void LiveNumbering::Isolate(ir::GlobalId function, Value local) {
  const ir::Function& body = module_[function].body;
  Lines& lines = functions_[function.index()];
  const Step old = lines[local].step;
  const auto move = [&](Line& line, Step step) {
    --tasks_[old].run_size;
    ++tasks_[step].run_size;
    line.step = step;
    return line.is_numbered;
  };
  const auto recount = [&](Step step, uint32_t numbered) {
    if (numbered == 0) return;
    uses_.AddLocals(old, 0 - numbered);
    uses_.AddLocals(step, numbered);
  };
  const Step own = AddStep(old, {local.is_inst() ? Work::kInst : Work::kNone, 0, function, local.inst()});
  recount(own, move(lines[local], own));
  Step rest = kNoStep;
  uint32_t numbered = 0;
  for (Value at = Following(body, local); at; at = Following(body, at)) {
    if (!lines.Has(at)) continue;
    if (lines[at].step != old) break;
    if (rest == kNoStep) rest = AddStep(own, {});
    numbered += move(lines[at], rest);
  }
  recount(rest, numbered);
}

void LiveNumbering::NoteChange(ir::GlobalId function, ir::InstId inst) {
  if (functions_.size() != module_.global_id_count()) AddNewGlobals();
  if (function) {
    const ir::Function& body = module_[function].body;
    const Lines& lines = functions_[function.index()];
    while (lines.blocks.size() < body.block_id_count()) AddLine(function, NextId<ir::BlockId>(lines.blocks));
    while (lines.insts.size() < body.inst_id_count()) AddLine(function, NextId<ir::InstId>(lines.insts));
    if (inst) UpdateLine(function, inst);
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
