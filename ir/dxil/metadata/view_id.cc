#include "ir/dxil/metadata/view_id.h"

#include <utility>

#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

constexpr uint32_t kWordBits = 32;

class Decoder {
 public:
  explicit Decoder(std::span<const uint32_t> words) : words_(words) {}

  void Count(uint32_t& count) {
    count = Take();
    if (count <= kMaxSignatureScalars) return;
    if (status_.ok()) {
      status_ = Error("dx.viewIdState counts {} scalars, but a signature holds {}", count, kMaxSignatureScalars);
    }
    count = 0;
  }
  void Mask(ScalarSet& mask, uint32_t count) {
    for (uint32_t first = 0; first < count; first += kWordBits) mask |= ScalarSet(Take()) << first;
  }
  const absl::Status& status() const { return status_; }

 private:
  uint32_t Take() {
    if (next_ < words_.size()) return words_[next_++];
    if (status_.ok()) status_ = Error("dx.viewIdState ends inside a table, after {} words", words_.size());
    return 0;
  }

  std::span<const uint32_t> words_;
  size_t next_ = 0;
  absl::Status status_;
};

struct Encoder {
  void Count(uint32_t count) { words.push_back(count); }
  void Mask(const ScalarSet& mask, uint32_t count) {
    for (uint32_t first = 0; first < count; first += kWordBits) {
      words.push_back(static_cast<uint32_t>((mask >> first & ScalarSet(UINT32_MAX)).to_ullong()));
    }
  }

  std::vector<uint32_t> words;
};

// The layout, for both directions.
template <typename Coder>
void Code(Coder& coder, ViewIdState& state, ShaderKind stage, bool uses_view_id) {
  const auto code_table = [&](std::vector<ScalarSet>& table, uint32_t source_count, uint32_t target_count) {
    table.resize(source_count);
    for (ScalarSet& mask : table) coder.Mask(mask, target_count);
  };
  const auto code_dependencies = [&](Dependencies& dependencies) {
    coder.Count(dependencies.scalar_count);
    if (uses_view_id) coder.Mask(dependencies.on_view_id, dependencies.scalar_count);
    code_table(dependencies.on_input, state.input_count, dependencies.scalar_count);
  };
  coder.Count(state.input_count);
  const uint32_t stream_count = stage == ShaderKind::kGeometry ? kMaxStreams : 1;
  for (uint32_t stream = 0; stream < stream_count; ++stream) code_dependencies(state.outputs[stream]);
  if (stage == ShaderKind::kHull || stage == ShaderKind::kMesh) {
    code_dependencies(state.patch_or_primitive);
  } else if (stage == ShaderKind::kDomain) {
    coder.Count(state.patch_or_primitive.scalar_count);
    code_table(state.outputs_on_patch, state.patch_or_primitive.scalar_count, state.outputs[0].scalar_count);
  }
}

}  // namespace

absl::StatusOr<ViewIdState> DecodeViewIdState(std::span<const uint32_t> words, ShaderKind stage, bool uses_view_id) {
  ViewIdState state;
  Decoder decoder(words);
  Code(decoder, state, stage, uses_view_id);
  RETURN_IF_ERROR(decoder.status());
  return state;
}

std::vector<uint32_t> EncodeViewIdState(ViewIdState state, ShaderKind stage, bool uses_view_id) {
  Encoder encoder;
  Code(encoder, state, stage, uses_view_id);
  return std::move(encoder.words);
}

}  // namespace dxilkit::dxil
