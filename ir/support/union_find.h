// Disjoint sets of the numbers below size().
#pragma once

#include <cstdint>
#include <numeric>

#include "ir/support/pool.h"

namespace dxilkit {

class UnionFind {
 public:
  explicit UnionFind(size_t size = 0) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  size_t size() const { return parents_.size(); }
  // The next number, in a set of its own.
  uint32_t Add() { return parents_.emplace_back(static_cast<uint32_t>(size())); }

  // The number that stands for the set. It shortens the path there, so two threads must not call it at once.
  uint32_t Find(uint32_t member) const {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  // What stood for the set of `kept` then stands for both.
  void Merge(uint32_t kept, uint32_t merged) { parents_[Find(merged)] = Find(kept); }

 private:
  mutable Pool<uint32_t> parents_;
};

}  // namespace dxilkit
