#include "passes/runner.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <span>
#include <utility>

#include "ir/analysis/fingerprint.h"
#include "ir/analysis/verifier.h"
#include "ir/support/hash_map.h"
#include "ir/support/limits.h"
#include "ir/support/scan.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

// Takes the text up to the next comma off `list`.
std::string_view TakeName(std::string_view& list) {
  const std::string_view name = TakeUntil(list, ',');
  const size_t first = name.find_first_not_of(' ');
  return first == std::string_view::npos ? "" : name.substr(first, name.find_last_not_of(' ') + 1 - first);
}

const UserPass* FindUserPass(std::string_view name, const PassOptions& options) {
  for (const UserPass& pass : options.user_passes) {
    if (pass.name == name) return &pass;
  }
  return nullptr;
}

// One constant of such a type takes as much room as many instructions, and passes make constants freely.
absl::Status CheckTypeSizes(const ir::Module& module, const Limits& limits) {
  constexpr uint64_t kConstantsToAllowFor = 64;
  for (uint32_t index = 0; index < module.types.size(); ++index) {
    const ir::Type type = module.types[ir::TypeId(index)];
    const bool is_dense = type.kind == ir::TypeKind::kVector || (type.kind == ir::TypeKind::kInt && type.size > 64);
    if (is_dense && type.size > std::max(limits.max_pass_growth, Limits().max_pass_growth) / kConstantsToAllowFor) {
      return LimitError(fmt::format("work on the type {}", ir::DescribeType(module, ir::TypeId(index))),
                        "max_pass_growth", limits.max_pass_growth);
    }
  }
  return absl::OkStatus();
}

class Runner {
 public:
  Runner(ir::Module& module, const PassOptions& options) : module_(module), options_(options), origin_(module) {}

  bool changed() const { return changed_; }

  absl::Status Run(const UserPass& user) {
    const Pass pass{.name = user.name};
    return Report(pass, [&] { return Apply(pass, user.run, false); });
  }

  absl::Status Run(const Pass& pass, bool follows_legalizing = false) {
    return Report(pass, [&] {
      if (!HasWork(pass)) return absl::OkStatus();
      changed_ |= pass.sets_triple && !origin_.is_dxil && module_.triple != dxil::kTriple;
      return pass.run == nullptr ? RunSteps(pass.steps) : Apply(pass, *pass.run, follows_legalizing);
    });
  }

 private:
  absl::Status Report(const Pass& pass, absl::FunctionRef<absl::Status()> work) {
    if (!options_.after_pass) return work();
    const auto start = std::chrono::steady_clock::now();
    RETURN_IF_ERROR(work());
    return options_.after_pass(pass, module_, std::chrono::steady_clock::now() - start);
  }

  absl::Status RunSteps(std::span<const Step> steps) {
    for (const Step& step : steps) {
      const Pass& pass = PassOf(step);
      if (step.only_for_dxil && !origin_.is_dxil) continue;
      RETURN_IF_ERROR(step.only_if_changed ? CleanUp(pass) : Run(pass, step.follows_legalizing));
    }
    return absl::OkStatus();
  }

  absl::Status CleanUp(const Pass& pass) {
    if ((!changed_ && origin_.is_dxil) || cleaned_.contains(pass.run)) return Report(pass, absl::OkStatus);
    // The others leave dead code, but removing it makes no work for them.
    HashSet<PassFunction*> cleaned = pass.run == RemoveDeadCode ? cleaned_ : HashSet<PassFunction*>();
    RETURN_IF_ERROR(Run(pass));
    cleaned.insert(pass.run);
    cleaned_ = std::move(cleaned);
    return absl::OkStatus();
  }

  bool HasWork(const Pass& pass) {
    if (pass.has_work == nullptr) return true;
    if (!census_) census_.emplace(module_, origin_);
    return pass.has_work(module_, *census_);
  }

  absl::Status Apply(const Pass& pass, absl::FunctionRef<PassFunction> run, bool follows_legalizing) {
    if (!pass.only_reads && !std::exchange(has_begun_writing_, true)) {
      RETURN_IF_ERROR(CheckTypeSizes(module_, options_.limits));
      if (!changed_ && options_.copy_of_input == nullptr) original_.emplace(module_);
    }
    PassContext context(module_, pass.name, options_, origin_, changed_ || options_.input_was_changed,
                        follows_legalizing);
    RETURN_IF_ERROR(run(module_, context));
    if (pass.only_reads) return absl::OkStatus();
    cleaned_.clear();
    if (!changed_ && IsAsItCame()) return absl::OkStatus();
    changed_ = true;
    census_.reset();
    return options_.verify_each ? VerifyAfter(pass) : absl::OkStatus();
  }

  bool IsAsItCame() {
    if (!original_) {
      if (options_.copy_of_input->CountInsts() != module_.CountInsts()) return false;
      original_.emplace(*options_.copy_of_input);
    }
    return original_->Matches(module_);
  }

  absl::Status VerifyAfter(const Pass& pass) const {
    ir::Diagnostics faults = ir::FindFaults(module_);
    for (ir::Diagnostic& fault : faults) fault.message += fmt::format(" (after the pass {})", pass.name);
    return ir::ToStatus(module_, faults);
  }

  ir::Module& module_;
  const PassOptions& options_;
  Origin origin_;
  std::optional<Census> census_;
  std::optional<ir::Fingerprint> original_;
  HashSet<PassFunction*> cleaned_;  // The clean-ups that would find nothing to do.
  bool has_begun_writing_ = false;
  bool changed_ = false;
};

}  // namespace

absl::Status CheckPassNames(std::string_view names, const PassOptions& options) {
  while (!names.empty()) {
    const std::string_view name = TakeName(names);
    if (FindUserPass(name, options) == nullptr && FindPass(name) == nullptr) {
      return Error("there is no pass named '{}'", name);
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> RunPasses(ir::Module& module, std::string_view names, const PassOptions& options) {
  RETURN_IF_ERROR(CheckPassNames(names, options));
  if (!options.input_is_verified) RETURN_IF_ERROR(ir::Verify(module));
  Runner runner(module, options);
  while (!names.empty()) {
    const std::string_view name = TakeName(names);
    const UserPass* user = FindUserPass(name, options);
    RETURN_IF_ERROR(user != nullptr ? runner.Run(*user) : runner.Run(*FindPass(name)));
  }
  return runner.changed();
}

}  // namespace dxilkit::passes
