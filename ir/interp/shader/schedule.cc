#include "ir/interp/shader/schedule.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

constexpr uint64_t kStepsPerUnit = uint64_t{1} << 30;
// A round of stretches is long enough to pay for starting threads, and short enough to keep the journals small.
constexpr uint64_t kThreadsPerStretch = 1024;
constexpr uint64_t kStretchesPerRound = 128;

// All that one thread of the host needs.
class Worker {
 public:
  Worker(const Work& work, const RunOptions& options, bool has_journal)
      : work_(work),
        has_step_total_(options.max_steps.has_value()),
        program_(*work.entry->module, work.rules, {.memory_bytes = options.max_memory_bytes},
                 std::min(work.wave_size, static_cast<uint32_t>(RoundUp(work.threads_per_unit, kQuadSize)))),
        ops_(program_, *work.entry,
             has_journal ? Supply{work.supply.resources, work.supply.static_samplers, work.supply.inventor, &journal_}
                         : work.supply,
             work.wave_size) {}

  // Takes from `steps`, if the run has a total.
  absl::Status Run(uint64_t first, uint64_t end, uint64_t& steps) {
    if (stage_ == nullptr) {
      program_.budget().steps = has_step_total_ ? steps : kStepsPerUnit;
      RETURN_IF_ERROR(program_.Load());
      // A run pays for that once.
      if (has_step_total_ && first == 0) steps = program_.budget().steps;
      memory_bytes_ = program_.budget().memory_bytes;
      stage_ = work_.make_stage(ops_);
    }
    for (uint64_t unit = first; unit < end; ++unit) {
      program_.budget() = {has_step_total_ ? steps : kStepsPerUnit, memory_bytes_};
      RETURN_IF_ERROR(stage_->Run(unit));
      if (has_step_total_) steps = program_.budget().steps;
    }
    return absl::OkStatus();
  }
  Journal TakeJournal() { return std::exchange(journal_, {}); }

 private:
  const Work& work_;
  bool has_step_total_;
  Journal journal_;
  Program program_;
  OpRunner ops_;
  std::unique_ptr<Stage> stage_;
  uint64_t memory_bytes_ = 0;
};

class Scheduler {
 public:
  Scheduler(const Work& work, const RunOptions& options)
      : work_(work),
        options_(options),
        stretch_(std::max<uint64_t>(
            std::min(work.units / kStretchesPerRound, kThreadsPerStretch / work.threads_per_unit), 1)),
        steps_(options.max_steps.value_or(0)) {}

  absl::Status Run() {
    Worker alone(work_, options_, false);
    bool may_share = options_.on_threads && !work_.entry->has_talking_groups;
    do {
      // The first stretch is run alone, and so makes up the resources that the others will need.
      if (may_share && done_ != 0 && work_.units - done_ > stretch_) {
        may_share = RunRound();
      } else {
        const uint64_t end = EndOf(done_);
        RETURN_IF_ERROR(alone.Run(done_, end, steps_));
        done_ = end;
      }
      if (options_.on_progress) options_.on_progress(done_, work_.units);
    } while (done_ < work_.units);
    return absl::OkStatus();
  }

 private:
  struct Outcome {
    Journal journal;
    uint64_t steps = 0;
  };

  uint64_t EndOf(uint64_t first) const { return std::min(first + stretch_, work_.units); }

  std::unique_ptr<Worker> TakeWorker() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Worker>(work_, options_, true);
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
  }

  // Whether all of its stretches took effect.
  bool RunRound() {
    std::vector<std::optional<Outcome>> outcomes(
        std::min(kStretchesPerRound, RoundUp(work_.units - done_, stretch_) / stretch_));
    std::atomic<size_t> next = 0;
    options_.on_threads([&] {
      std::unique_ptr<Worker> worker = TakeWorker();
      for (size_t index = next++; index < outcomes.size(); index = next++) {
        const uint64_t first = done_ + index * stretch_;
        uint64_t steps = steps_;
        if (!worker->Run(first, EndOf(first), steps).ok()) {
          next = outcomes.size();
          return;
        }
        outcomes[index] = Outcome{worker->TakeJournal(), steps_ - steps};
      }
      const std::lock_guard lock(mutex_);
      idle_.push_back(std::move(worker));
    });
    Journal::Written written;
    for (const std::optional<Outcome>& outcome : outcomes) {
      if (!outcome || outcome->steps > steps_ || !outcome->journal.Commit(written)) return false;
      steps_ -= outcome->steps;
      done_ = EndOf(done_);
    }
    return true;
  }

  const Work& work_;
  const RunOptions& options_;
  uint64_t stretch_;  // In units.
  uint64_t steps_;
  uint64_t done_ = 0;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace

absl::Status RunUnits(const Work& work, const RunOptions& options) { return Scheduler(work, options).Run(); }

}  // namespace dxilkit::interp
