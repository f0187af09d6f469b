#include "ir/text/parser.h"

#include "ir/support/limits.h"
#include "ir/support/status.h"
#include "ir/text/module_parser.h"

namespace dxilkit::text {

absl::StatusOr<ir::Module> ParseModule(std::string_view text, const ParseOptions& options) {
  if (text.size() > options.limits.max_input_bytes) {
    return At(fmt::format("{}: error", options.file_name),
              LimitError("the size of the text", "max_input_bytes", options.limits.max_input_bytes));
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::string terminated;
  if (!text.ends_with('\n')) text = terminated = std::string(text) + '\n';

  // The dialect changes at most twice, as each of its choices changes only one way.
  absl::Status failure;
  for (Dialect dialect;;) {
    absl::StatusOr<ir::Module> module = ir::Module();
    ModuleParser parser(text, options, dialect, *module);
    absl::Status status = parser.Parse();
    if (status.ok()) return module;
    if (dialect.obeys_label_comments) failure = std::move(status);
    if (parser.better_dialect() == dialect) return failure;
    dialect = parser.better_dialect();
  }
}

}  // namespace dxilkit::text
