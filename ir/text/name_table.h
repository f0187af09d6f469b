// What the parser knows about each `%name`, `%7`, `@name` or `!7`.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/support/hash_map.h"
#include "ir/support/string_pool.h"
#include "ir/text/lexer.h"

namespace dxilkit::text {

struct Name {
  Mark at = nullptr;
  StringId string;  // None for a number.
  uint32_t number = 0;

  uint64_t key() const { return string ? uint64_t{1} << 32 | string.index() : number; }
};

// Entries start as Entry(). A reference to one lasts until the next lookup.
template <typename Entry>
class NameTable {
 public:
  // Numbers are kept in an array while they are dense, and below `slack` in any case. So the text's size, not a number
  // in it, bounds the array.
  explicit NameTable(size_t slack = 1024) : slack_(slack) {}

  Entry& operator[](const Name& name) { return name.string ? Named(name.string) : Numbered(name.number); }
  Entry& Numbered(uint32_t number) {
    if (ABSL_PREDICT_TRUE(number < dense_.size())) return dense_[number];
    return Add(number);
  }

  void Clear() {
    dense_.clear();
    if (!sparse_.empty()) sparse_ = {};
    for (const auto& [string, entry] : named_) place_of_name_[string.index()] = 0;
    named_.clear();
    allowance_ = 0;
  }
  // Makes room in the array for one more statement's numbers.
  void CountStatement() { allowance_ += 4; }

 private:
  Entry& Named(StringId string) {
    if (string.index() >= place_of_name_.size()) place_of_name_.resize(2 * size_t{string.index()} + 64);
    uint32_t& place = place_of_name_[string.index()];
    if (place == 0) {
      named_.emplace_back(string, Entry());
      place = static_cast<uint32_t>(named_.size());
    }
    return named_[place - 1].second;
  }

  Entry& Add(uint32_t number) {
    constexpr size_t kStep = 64;
    if (number >= slack_ + allowance_) return sparse_[number];
    const size_t old_size = dense_.size();
    dense_.reserve(4 * kStep);
    dense_.resize(number + kStep);
    for (size_t i = old_size; i < dense_.size() && !sparse_.empty(); ++i) {
      if (auto moved = sparse_.Take(static_cast<uint32_t>(i))) dense_[i] = *moved;
    }
    return dense_[number];
  }

  Pool<Entry> dense_;
  HashMap<uint32_t, Entry> sparse_;
  Pool<uint32_t> place_of_name_;  // By StringId: index in `named_` + 1.
  std::vector<std::pair<StringId, Entry>> named_;
  size_t slack_;
  size_t allowance_ = 0;
};

}  // namespace dxilkit::text
