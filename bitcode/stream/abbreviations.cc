#include "bitcode/stream/abbreviations.h"

namespace dxilkit::bitcode {
namespace {

// Room for what DXC defines, so that a small shader allocates once.
constexpr size_t kUsualFieldsInAll = 128;
constexpr size_t kUsualPerBlock = 8;

}  // namespace

Abbreviations::Abbreviations() {
  fields_.reserve(kUsualFieldsInAll);
  local_.reserve(kUsualPerBlock);
  inherited_.reserve(kUsualPerBlock);
  outer_scopes_.reserve(kUsualPerBlock);
}

void Abbreviations::EnterBlock(uint32_t block_id) {
  outer_scopes_.push_back(scope_);
  scope_ = {.first_local = static_cast<uint32_t>(local_.size())};
  if (const auto found = inherited_by_block_.find(block_id); found != inherited_by_block_.end()) {
    scope_.inherited = found->second;
    scope_.inherited_count = static_cast<uint32_t>(inherited_[found->second].size());
  }
}

void Abbreviations::ExitBlock() {
  local_.resize(scope_.first_local);
  scope_ = outer_scopes_.back();
  outer_scopes_.pop_back();
}

uint32_t Abbreviations::Define(std::span<const Field> fields) {
  const auto index = static_cast<uint32_t>(local_.size()) - scope_.first_local;
  local_.push_back(Store(fields));
  return kFirstAbbreviation + scope_.inherited_count + index;
}

uint32_t Abbreviations::DefineFor(uint32_t block_id, std::span<const Field> fields) {
  const auto [entry, is_new] = inherited_by_block_.try_emplace(block_id, static_cast<uint32_t>(inherited_.size()));
  if (is_new) inherited_.emplace_back().reserve(kUsualPerBlock);
  Pool<Abbreviation>& list = inherited_[entry->second];
  list.push_back(Store(fields));
  return kFirstAbbreviation + static_cast<uint32_t>(list.size()) - 1;
}

Abbreviation Abbreviations::Store(std::span<const Field> fields) {
  Abbreviation abbreviation{static_cast<uint32_t>(fields_.size()), static_cast<uint32_t>(fields.size()), 0};
  for (size_t i = 1; i < fields.size() && fields[i].is_scalar(); ++i) ++abbreviation.scalar_operands;
  fields_.Append({fields.data(), fields.size()});
  return abbreviation;
}

}  // namespace dxilkit::bitcode
