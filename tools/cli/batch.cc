#include "tools/cli/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <new>

#include "dxilkit/shader.h"
#include "tools/cli/files.h"
#include "tools/cli/input_walk.h"
#include "tools/cli/output_names.h"
#include "tools/cli/progress.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/threads.h"

namespace dxilkit::cli {
namespace {

struct Survey {
  uint64_t input_count = 0;
  std::string collision;
};

// Keeps only a hash for each output, and looks at names again only where two hashes are equal.
Survey SurveyInputs(InputWalk& walk, const CommonOptions& options, const Tool& tool) {
  const std::hash<std::string> hash;
  Survey survey;
  std::vector<size_t> hashes;
  while (const std::optional<InputFile> input = walk.Next()) {
    if (input->is_passed_over) continue;
    ++survey.input_count;
    if (input->status.ok() && !options.output.empty() && !options.is_output_device)
      hashes.push_back(hash(FoldName(OutputOf(options, tool, *input))));
  }
  walk.Restart();
  std::sort(hashes.begin(), hashes.end());
  if (std::adjacent_find(hashes.begin(), hashes.end()) == hashes.end()) return survey;

  std::map<std::string, std::string> writer_of;
  while (const std::optional<InputFile> input = walk.Next()) {
    const std::string output = OutputOf(options, tool, *input);
    const auto [first, last] = std::equal_range(hashes.begin(), hashes.end(), hash(FoldName(output)));
    if (!input->status.ok() || input->is_passed_over || last - first < 2) continue;
    if (const auto [earlier, is_new] = writer_of.emplace(FoldName(output), input->name); !is_new) {
      survey.collision = fmt::format("{} and {} would both be written to {}", earlier->second, input->name, output);
      const bool names_differ =
          FoldName(ToText(ToPath(earlier->second).filename())) != FoldName(ToText(input->mirrored.filename()));
      if (names_differ && !options.keeps_names) survey.collision += "; --keep-names keeps them apart";
      break;
    }
  }
  walk.Restart();
  return survey;
}

// Hands inputs to threads in order, and reports their outcomes in that order.
class Batch {
 public:
  Batch(InputWalk& walk, uint64_t input_count, uint64_t thread_count)
      : walk_(walk), progress_(input_count), window_(kWindowPerThread * thread_count) {}

  void Work(const std::function<Outcome(const InputFile&)>& run) {
    std::unique_lock lock(mutex_);
    while (true) {
      has_room_.wait(lock, [&] { return waiting_.size() < window_; });
      const std::optional<InputFile> input = walk_.Next();
      if (!input) return;
      std::optional<Outcome>& slot = waiting_.emplace_back();
      lock.unlock();
      Outcome outcome = input->status.ok() ? run(*input) : FailedOutcome(input->status);
      lock.lock();
      slot = std::move(outcome);
      ReportFinished();
    }
  }

  // After all threads have ended.
  uint64_t Finish() {
    progress_.Hide();
    return failure_count_;
  }

 private:
  // How far threads may run ahead of a slow input. It bounds the outcomes that wait to be reported.
  static constexpr uint64_t kWindowPerThread = 256;

  void ReportFinished() {
    for (; !waiting_.empty() && waiting_.front(); waiting_.pop_front()) {
      const Outcome& outcome = *waiting_.front();
      if (!outcome.standard_output.empty() || !outcome.standard_error.empty()) progress_.Hide();
      if (!Report(outcome)) ++failure_count_;
      progress_.Advance();
    }
    has_room_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable has_room_;
  InputWalk& walk_;
  Progress progress_;
  uint64_t window_;
  std::deque<std::optional<Outcome>> waiting_;
  uint64_t failure_count_ = 0;
};

}  // namespace

int RunBatch(const CommandLine& command_line, const CommonOptions& options, const LoadOptions& load, const Tool& tool) {
  InputWalk walk(ExpandArguments(options.inputs), options.extensions, ToPath(options.output));
  const Survey survey = SurveyInputs(walk, options, tool);
  if (!survey.collision.empty()) return command_line.BadUsage(survey.collision);
  if (survey.input_count == 0) {
    Report(FailedOutcome(FileError(options.inputs.front(), "there is no input file in it")));
    return kBadInput;
  }

  const uint64_t thread_count = std::min(CountThreads(options.jobs), survey.input_count);
  Batch batch(walk, survey.input_count, thread_count);
  const bool has_folder = !options.output.empty() && !options.is_output_device;
  const bool may_have_namesakes = IsFolder(options.output);
  const auto run = [&](const InputFile& input, std::filesystem::path& last_folder) -> Outcome {
    if (input.is_passed_over)
      return {.standard_error =
                  fmt::format("{}: note: this link to a folder is not followed\n", EscapeControls(input.name, ""))};
    return RunTask(tool, load,
                   {input.name, OutputOf(options, tool, input), /*is_one_of_many=*/true,
                    may_have_namesakes ? FindNamesake(options, tool, input) : "", has_folder ? &last_folder : nullptr});
  };
  RunOnThreads(thread_count, [&] {
    std::filesystem::path last_folder;
    batch.Work([&](const InputFile& input) { return run(input, last_folder); });
  });

  const uint64_t failure_count = batch.Finish();
  if (failure_count != 0) Print(stderr, fmt::format("{} of {} inputs failed\n", failure_count, survey.input_count));
  return failure_count == 0 ? kSuccess : kBadInput;
}

}  // namespace dxilkit::cli
