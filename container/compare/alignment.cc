// Most lines of a shader have many twins but for their names. So lines are first paired by all that they are computed
// from, and what that leaves between pairs by less and less. Last, a pair counts only if its names agree.
#include "container/compare/alignment.h"

#include <algorithm>
#include <functional>

#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

using Pair = std::pair<uint32_t, uint32_t>;
using Pairs = std::vector<Pair>;
using Keys = std::vector<uint64_t>;
constexpr uint32_t kNone = Alignment::kNone;

uint64_t Joined(uint64_t key, uint64_t more) { return std::rotl((key ^ more) * 0x9E3779B97F4A7C15, 31); }

// From the most telling to the text alone: with all that is above it, with two steps back, with one, and with none.
std::vector<Keys> KeysOf(const Outline& outline) {
  std::vector<uint32_t> definitions(outline.names.size(), kNone);
  Keys own;
  for (const OutlineLine& line : outline.lines) {
    for (uint32_t index = 0; index < line.defined; ++index)
      definitions[line.names[index]] = static_cast<uint32_t>(own.size());
    own.push_back(std::hash<std::string>()(line.text));
  }
  const auto look_back = [&](const Keys* from) {
    Keys keys = own;
    for (uint32_t number = 0; number < keys.size(); ++number) {
      for (const uint32_t name : outline.lines[number].names) {
        if (definitions[name] < number)
          keys[number] = Joined(keys[number], (from != nullptr ? *from : keys)[definitions[name]]);
      }
    }
    return keys;
  };
  const Keys one_step = look_back(&own);
  return {look_back(nullptr), look_back(&one_step), one_step, own};
}

// Of pairs that ascend in their first, the most that ascend in their second too.
Pairs LongestAscending(const Pairs& pairs) {
  std::vector<uint32_t> ends;
  std::vector<uint32_t> previous(pairs.size(), kNone);
  for (uint32_t index = 0; index < pairs.size(); ++index) {
    const auto end =
        std::ranges::lower_bound(ends, pairs[index].second, {}, [&](uint32_t at) { return pairs[at].second; });
    if (end != ends.begin()) previous[index] = end[-1];
    if (end == ends.end()) {
      ends.push_back(index);
    } else {
      *end = index;
    }
  }
  Pairs longest;
  for (uint32_t at = ends.empty() ? kNone : ends.back(); at != kNone; at = previous[at]) longest.push_back(pairs[at]);
  std::ranges::reverse(longest);
  return longest;
}

// Appends pairs of the lines from `first` to before `end`. Those of one key go in turn, if the sides have equally many
// of it or `is_last`.
void PairGap(const Keys& before, const Keys& after, Pair first, Pair end, bool is_last, Pairs& pairs) {
  for (; first.first < end.first && first.second < end.second && before[first.first] == after[first.second];
       ++first.first, ++first.second)
    pairs.push_back(first);
  Pair last = end;
  while (first.first < last.first && first.second < last.second && before[last.first - 1] == after[last.second - 1])
    last = {last.first - 1, last.second - 1};
  if (first.first < last.first && first.second < last.second) {
    struct Twins {
      std::vector<uint32_t> after;
      size_t before = 0;
      size_t taken = 0;
    };
    HashMap<uint64_t, Twins> twins;
    for (uint32_t line = first.second; line < last.second; ++line) twins[after[line]].after.push_back(line);
    for (uint32_t line = first.first; line < last.first; ++line) ++twins[before[line]].before;
    Pairs candidates;
    for (uint32_t line = first.first; line < last.first; ++line) {
      Twins& same = twins[before[line]];
      if ((is_last || same.before == same.after.size()) && same.taken < same.after.size())
        candidates.emplace_back(line, same.after[same.taken++]);
    }
    std::ranges::copy(LongestAscending(candidates), std::back_inserter(pairs));
  }
  for (; last != end; ++last.first, ++last.second) pairs.push_back(last);
}

Pairs PairLines(const Outline& before, const Outline& after) {
  const std::vector<Keys> old_keys = KeysOf(before);
  const std::vector<Keys> new_keys = KeysOf(after);
  Pairs pairs = {Pair(before.lines.size(), after.lines.size())};
  // The text alone has two more turns, as each turn's pairs leave smaller gaps.
  for (size_t turn = 0; turn < old_keys.size() + 2; ++turn) {
    const size_t level = std::min(turn, old_keys.size() - 1);
    Pairs finer;
    Pair first;
    for (const Pair& end : pairs) {
      PairGap(old_keys[level], new_keys[level], first, end, turn >= old_keys.size(), finer);
      finer.push_back(end);
      first = {end.first + 1, end.second + 1};
    }
    pairs = std::move(finer);
  }
  pairs.pop_back();
  std::erase_if(pairs, [&](Pair pair) { return before.lines[pair.first].text != after.lines[pair.second].text; });
  return pairs;
}

// A value is known by its uses if they all agree, so replacing it by another changes no user; else by its definition.
std::vector<uint32_t> PairNames(const Outline& before, const Outline& after, const Pairs& lines) {
  constexpr uint32_t kSeveral = kNone - 1;
  std::vector<uint32_t> used_for_old(before.names.size(), kNone);
  std::vector<uint32_t> used_for_new(after.names.size(), kNone);
  const auto for_each_name = [&](auto visit) {
    for (const auto& [old_line, new_line] : lines) {
      const OutlineLine& line = before.lines[old_line];
      for (size_t index = 0; index < line.names.size(); ++index)
        visit(line.names[index], after.lines[new_line].names[index], index < line.defined);
    }
  };
  std::vector<uint32_t> uses(before.names.size());
  std::vector<bool> is_still_defined(before.names.size());
  const auto vote = [&](uint32_t& so_far, uint32_t name) {
    so_far = so_far == kNone || so_far == name ? name : kSeveral;
  };
  for_each_name([&](uint32_t old_name, uint32_t new_name, bool is_defined) {
    if (is_defined) {
      is_still_defined[old_name] = true;
      return;
    }
    ++uses[old_name];
    vote(used_for_old[old_name], new_name);
    vote(used_for_new[new_name], old_name);
  });
  std::vector<uint32_t> old_names(after.names.size(), kNone);
  std::vector<bool> is_paired(before.names.size());
  for (const int turn : {0, 1, 2}) {
    for_each_name([&](uint32_t old_name, uint32_t new_name, bool is_defined) {
      // One changed use is plainer to read than a changed definition.
      const bool uses_agree = (uses[old_name] > 1 || !is_still_defined[old_name]) &&
                              used_for_old[old_name] == new_name && used_for_new[new_name] == old_name;
      if (is_paired[old_name] || old_names[new_name] != kNone ||
          !(uses_agree || (turn == 1 && is_defined) || turn == 2))
        return;
      is_paired[old_name] = true;
      old_names[new_name] = old_name;
    });
  }
  return old_names;
}

}  // namespace

Alignment Alignment::Of(const Outline& before, const Outline& after) {
  Alignment alignment{.same_lines = PairLines(before, after)};
  alignment.old_names = PairNames(before, after, alignment.same_lines);
  std::erase_if(alignment.same_lines, [&](Pair pair) {
    return !std::ranges::equal(before.lines[pair.first].names, after.lines[pair.second].names, {}, {},
                               [&](uint32_t name) { return alignment.old_names[name]; });
  });
  return alignment;
}

}  // namespace dxilkit::container
