#include "bitcode/write/writer_state.h"

#include <algorithm>
#include <bit>

namespace dxilkit::bitcode {
namespace {

constexpr size_t kUsualOperands = 128;

}  // namespace

WriterState::WriterState(const ir::Module& source, Numbering& source_numbers, size_t expected_bytes)
    : module(source), numbers(source_numbers), stream(expected_bytes) {
  record.reserve(kUsualOperands);
}

void WriterState::AddText(std::string_view text) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  std::copy_n(bytes, text.size(), record.Extend(text.size()));
}

Field WriterState::TypeField() const { return FieldUpTo(numbers.types().size()); }

Field FieldUpTo(uint64_t greatest) { return Field::Fixed(static_cast<unsigned>(std::bit_width(greatest))); }

bool IsAscii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return static_cast<uint8_t>(c) <= INT8_MAX; });
}

}  // namespace dxilkit::bitcode
