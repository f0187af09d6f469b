// What a pass is, and what it is given. Running passes by name is in passes/runner.h.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "dxilkit/limits.h"
#include "ir/diagnostic.h"
#include "ir/dxil/metadata/target.h"
#include "ir/module.h"
#include "ir/support/status.h"
#include "ir/transform/rewriter.h"
#include "passes/support/census.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

class PassContext;
class Report;
enum class Rule : uint16_t;

// A pass may assume a module that verifies, and must leave one if it succeeds. It need not say whether it changed it.
using PassFunction = absl::Status(ir::Module& module, PassContext& context);

using WorkTest = bool(const ir::Module& module, const Census& census);

struct Pass;

// One entry of a pipeline: the function of a pass in the registry, or another pipeline.
struct Step {
  constexpr Step(PassFunction& function) : run(function) {}
  constexpr Step(const Pass& steps) : pipeline(&steps) {}

  PassFunction* run = nullptr;
  const Pass* pipeline = nullptr;
  // A clean-up, which a DXIL shader is spared until some pass has changed it.
  bool only_if_changed = false;
  // Keeps a shader valid. Other input has yet to be legalized.
  bool only_for_dxil = false;
  // Earlier steps have made memory and loops legal, so it need not look at them again.
  bool follows_legalizing = false;
};

struct Pass {
  std::string_view name;
  std::string_view summary;
  PassFunction* run = nullptr;
  // Optional. False promises that `run` would change nothing but drop blocks that cannot run, so it is skipped. It is
  // worth having where a pipeline runs a pass that would otherwise walk all code to find nothing.
  WorkTest* has_work = nullptr;
  bool only_reads = false;
  // A pipeline has these in place of `run`.
  std::span<const Step> steps;
  // Its result has DXIL's triple, so whether it changed a front end's module takes no fingerprint to tell.
  bool sets_triple = false;
};

struct UserPass {
  std::string name;
  std::function<PassFunction> run;
};

struct PassOptions {
  Limits limits;
  // For `lower`. None means its default.
  std::optional<dxil::Version> validator_version;
  bool input_is_verified = false;
  // If the caller keeps one anyway. Most changes then show without taking a fingerprint first.
  const ir::Module* copy_of_input = nullptr;
  bool verify_each = false;
  // For `validate`: whether earlier runs changed the module, the rules that it may break, and who hears the findings.
  bool input_was_changed = false;
  std::span<const Rule> allowed_rules;
  std::function<void(const ir::Module& module, const Report& report)> on_report;
  // Hears what a pass has changed or guessed, where that is no failure.
  std::function<void(bool is_warning, std::string_view text)> on_note;
  // Named like the built-in passes, and found before them.
  std::vector<UserPass> user_passes;
  // Called after each pass, skipped ones too, and after each pipeline, whose time includes that of its steps. A failure
  // ends the run.
  std::function<absl::Status(const Pass& pass, const ir::Module& module, std::chrono::nanoseconds time)> after_pass;
};

// Lives for one run of one pass.
class PassContext {
 public:
  PassContext(const ir::Module& module, std::string_view pass_name, const PassOptions& options, Origin origin,
              bool follows_a_change = false, bool follows_legalizing = false)
      : pass_name_(pass_name),
        options_(options),
        origin_(origin),
        target_(dxil::TargetOf(module)),
        follows_a_change_(follows_a_change),
        follows_legalizing_(follows_legalizing) {}

  const PassOptions& options() const { return options_; }
  // As the module stated it when the pass began.
  const dxil::Target& target() const { return target_; }
  Origin origin() const { return origin_; }
  bool follows_a_change() const { return follows_a_change_; }
  // See Step. Under `verify_each` nothing is taken on trust.
  bool follows_legalizing() const { return follows_legalizing_ && !options_.verify_each; }
  LegalTypes legal_types() const { return {target_, origin_.is_dxil}; }

  void Note(const ir::Module& module, const ir::Diagnostic& note) const { Tell(false, module, note); }
  void Warn(const ir::Module& module, const ir::Diagnostic& note) const { Tell(true, module, note); }

  // Takes instructions or elements of constants out of Limits::max_pass_growth. Call it before making them.
  absl::Status Grow(uint64_t count);
  // Fails if what `builder` has made, and `upcoming` more, does not fit. It takes nothing: ForEachFunction does.
  absl::Status CheckRoom(const ir::Builder& builder, uint64_t upcoming = 0) const {
    const uint64_t room = options_.limits.max_pass_growth - grown_;
    return upcoming <= room && builder.created() <= room - upcoming ? absl::OkStatus() : GrowthError();
  }

 private:
  absl::Status GrowthError() const;
  void Tell(bool is_warning, const ir::Module& module, const ir::Diagnostic& note) const;

  std::string_view pass_name_;
  const PassOptions& options_;
  Origin origin_;
  dxil::Target target_;
  bool follows_a_change_;
  bool follows_legalizing_;
  uint64_t grown_ = 0;
};

// Gives `rewrite` a rewriter for each function that has a body, and counts what it makes as growth.
absl::Status ForEachFunction(ir::Module& module, PassContext& context,
                             absl::FunctionRef<absl::Status(ir::Rewriter&)> rewrite);

// The same for a `rewrite` that cannot fail.
absl::Status RewriteEachFunction(ir::Module& module, PassContext& context,
                                 absl::FunctionRef<void(ir::Rewriter&)> rewrite);

// The error for an instruction that a pass cannot handle. It names the function and the source line.
ABSL_ATTRIBUTE_COLD absl::Status Refuse(const ir::Builder& builder, ir::InstId inst, std::string reason);
// For a pass that needs a place right after each value: an invoke both has a result and ends its block.
absl::Status RefuseInvoke(const ir::Builder& builder);

}  // namespace dxilkit::passes
