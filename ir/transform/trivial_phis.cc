#include "ir/transform/trivial_phis.h"

#include <vector>

#include "ir/support/hash_map.h"

namespace dxilkit::ir {
namespace {

// A phi is looked at again only when one of the inputs that kept it goes, and from where the last look ended.
struct Progress {
  uint32_t next_input = 0;
  Value only;
  bool has_undef = false;
};

bool IsAvailableEverywhere(const Function& body, Value value) {
  return !value.is_inst() || body.BlockOf(value.inst()) == body.entry();
}

// Reads on until an input is neither the phi itself, nor undef, nor `state.only`.
Value FindSecondInput(const Module& module, const InstView& phi, Progress& state) {
  for (; state.next_input < phi.incoming_count(); ++state.next_input) {
    const Value input = phi.incoming_value(state.next_input);
    if (module.IsUndefOrPoison(input)) {
      state.has_undef = true;
    } else if (input != phi.value() && input != state.only) {
      if (state.only) return input;
      state.only = input;
    }
  }
  return {};
}

}  // namespace

Value OnlyInputOf(Module& module, const InstView& phi) {
  Progress state;
  if (FindSecondInput(module, phi, state) || (state.only && state.has_undef)) return {};
  return state.only ? state.only : module.Undef(phi.type());
}

bool RemoveTrivialPhis(Rewriter& rewriter, absl::Span<const InstId> phis) {
  const Function& body = rewriter.body();
  HashMap<InstId, Progress> progress;  // Of those that wait.
  HashMap<Value, std::vector<InstId>> waiting;
  std::vector<InstId> pending(phis.rbegin(), phis.rend());
  bool has_changed = false;
  while (!pending.empty()) {
    const InstView phi = rewriter.View(pending.back());
    pending.pop_back();
    if (body.IsErased(phi.id())) continue;
    Progress state = progress.Take(phi.id()).value_or(Progress());
    if (state.only) state.only = rewriter.Resolve(state.only);
    if (state.only == phi.value()) state.only = {};
    const Value other = FindSecondInput(rewriter.module(), phi, state);
    if (other || (state.has_undef && !IsAvailableEverywhere(body, state.only))) {
      for (const Value input : {state.only, other}) {
        if (!input.is_inst() || body[input.inst()].opcode != Opcode::kPhi) continue;
        waiting[input].push_back(phi.id());
        progress[phi.id()] = state;
      }
      continue;
    }
    rewriter.Replace(phi.id(), state.only ? state.only : rewriter.module().Undef(phi.type()));
    has_changed = true;
    if (const auto found = waiting.find(phi.value()); found != waiting.end()) {
      pending.insert(pending.end(), found->second.begin(), found->second.end());
      waiting.erase(found);
    }
  }
  return has_changed;
}

}  // namespace dxilkit::ir
