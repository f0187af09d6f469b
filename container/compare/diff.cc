#include "container/compare/diff.h"

#include <algorithm>

#include "container/compare/alignment.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kBold = "\x1b[1m", kRed = "\x1b[31m", kGreen = "\x1b[32m", kCyan = "\x1b[36m";

// Lines that give way to others, each from its first to before its end.
struct Change {
  uint32_t old_first, old_end, new_first, new_end;
};

class DiffWriter {
 public:
  DiffWriter(const Outline& before, const Outline& after, const DiffOptions& options)
      : before_(before), after_(after), options_(options), alignment_(Alignment::Of(before, after)) {}

  std::string Write(std::string_view old_file, std::string_view new_file) {
    const std::vector<Change> changes = FindChanges();
    if (changes.empty()) return "";
    NameNewValues();
    Line(kBold, "--- " + Printable(old_file));
    Line(kBold, "+++ " + Printable(new_file));
    for (size_t first = 0, end = 0; first < changes.size(); first = end) {
      for (++end;
           end < changes.size() && changes[end].old_first - changes[end - 1].old_end <= 2 * uint64_t{options_.context};)
        ++end;
      Hunk({&changes[first], end - first});
    }
    return std::move(out_);
  }

 private:
  std::vector<Change> FindChanges() {
    std::vector<Change> changes;
    alignment_.same_lines.emplace_back(before_.lines.size(), after_.lines.size());
    uint32_t old_next = 0;
    uint32_t new_next = 0;
    for (const auto& [old_line, new_line] : alignment_.same_lines) {
      if (old_line != old_next || new_line != new_next) changes.push_back({old_next, old_line, new_next, new_line});
      old_next = old_line + 1;
      new_next = new_line + 1;
    }
    return changes;
  }

  // What was there before keeps the name that it had.
  void NameNewValues() {
    size_t count = 0;
    for (const uint32_t old_name : alignment_.old_names) {
      const std::string& own = after_.names[new_names_.size()];
      new_names_.push_back(old_name != Alignment::kNone ? before_.names[old_name]
                           : own[0] == '@'              ? own
                                                        : fmt::format("%new{}", ++count));
    }
  }

  void Hunk(absl::Span<const Change> changes) {
    const Change& first = changes.front();
    const uint32_t lead = std::min(options_.context, first.old_first);
    const auto trail =
        static_cast<uint32_t>(std::min<size_t>(options_.context, before_.lines.size() - changes.back().old_end));
    const auto range = [&](uint32_t start, uint32_t end) {
      const uint32_t count = lead + (end - start) + trail;
      return fmt::format("{},{}", start - lead + (count != 0 ? 1 : 0), count);
    };
    const bool only_adds = first.old_first == first.old_end;
    const Outline& side = only_adds ? after_ : before_;
    Line(kCyan, fmt::format("@@ -{} +{} @@ {}", range(first.old_first, changes.back().old_end),
                            range(first.new_first, changes.back().new_end),
                            side.sections[side.lines[only_adds ? first.new_first : first.old_first].section]));
    uint32_t next = first.old_first - lead;
    for (const Change& change : changes) {
      Lines(' ', next, change.old_first);
      Lines('-', change.old_first, change.old_end);
      Lines('+', change.new_first, change.new_end);
      next = change.old_end;
    }
    Lines(' ', next, next + trail);
  }

  void Lines(char sign, uint32_t first, uint32_t end) {
    const std::vector<std::string>& names = sign == '+' ? new_names_ : before_.names;
    for (; first < end; ++first) {
      const OutlineLine& line = (sign == '+' ? after_ : before_).lines[first];
      std::string text(1, sign);
      auto name = line.names.begin();
      for (const char c : line.text) {
        if (c == OutlineLine::kNameMark) text += names[*name++];
        if (c != OutlineLine::kNameMark) text += c;
      }
      if (!line.comment.empty()) text += "  ; " + line.comment;
      Line(sign == '+' ? kGreen : sign == '-' ? kRed : "", text);
    }
  }

  void Line(std::string_view color, std::string_view text) {
    const bool is_colored = options_.has_colors && !color.empty();
    out_.append(is_colored ? color : "").append(text).append(is_colored ? "\x1b[0m\n" : "\n");
  }

  const Outline& before_;
  const Outline& after_;
  const DiffOptions& options_;
  Alignment alignment_;
  std::vector<std::string> new_names_;
  std::string out_;
};

// Null without a module. One that is no shader has only its own names.
absl::StatusOr<ReflectionModule> NamesOf(const Shader& shader) {
  return shader.has_module() && shader.owner().metadata() != nullptr ? shader.NamedModule() : ReflectionModule();
}

}  // namespace

absl::StatusOr<std::string> Diff(const Shader& before, const Shader& after, const DiffOptions& options) {
  const Shader* const shaders[] = {&before, &after};
  ReflectionModule named[2];
  Outline outlines[2];
  for (const size_t side : {0, 1}) {
    const absl::StatusOr<ReflectionModule> names = NamesOf(*shaders[side]);
    RETURN_IF_ERROR(InFile(shaders[side]->options().file_name, names.status()));
    named[side] = *names;
  }
  const bool compares_names = ShowsNames(named[0].get()) && ShowsNames(named[1].get());
  for (const size_t side : {0, 1}) {
    absl::StatusOr<Outline> outline = OutlineOf(*shaders[side], named[side].get(), compares_names);
    RETURN_IF_ERROR(InFile(shaders[side]->options().file_name, outline.status()));
    outlines[side] = *std::move(outline);
  }
  const auto name = [](const Shader& shader, std::string_view otherwise) {
    return shader.options().file_name.empty() ? otherwise : std::string_view(shader.options().file_name);
  };
  return DiffWriter(outlines[0], outlines[1], options).Write(name(before, "before"), name(after, "after"));
}

}  // namespace dxilkit::container
