#include "container/format/hash.h"

#include <bit>
#include <cstdint>
#include <utility>

#include "absl/base/attributes.h"
#include "container/format/bytes.h"

namespace dxilkit::container {
namespace {

constexpr size_t kBlockBytes = 64;
constexpr size_t kSteps = 64;
constexpr size_t kStepsPerRound = 16;
constexpr size_t kLengthBytes = 8;
constexpr char kEndMark = '\x80';

using State = std::array<uint32_t, 4>;
constexpr State kInitialState = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};

// floor(2^32 * |sin(step + 1)|)
constexpr uint32_t kSines[kSteps] = {
    0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613, 0xFD469501,
    0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193, 0xA679438E, 0x49B40821,
    0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D, 0x02441453, 0xD8A1E681, 0xE7D3FBC8,
    0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED, 0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A,
    0xFFFA3942, 0x8771F681, 0x6D9D6122, 0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70,
    0x289B7EC6, 0xEAA127FA, 0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665,
    0xF4292244, 0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
    0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB, 0xEB86D391};
constexpr int kRotations[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
constexpr size_t kFirstWord[4] = {0, 1, 5, 0};
constexpr size_t kWordStride[4] = {1, 5, 3, 7};

// Each step waits for `b`, the result of the one before, so the sums are arranged to use `b` as late as they can.
template <size_t kStep>
ABSL_ATTRIBUTE_ALWAYS_INLINE inline void Step(uint32_t (&state)[4], const char* block) {
  constexpr size_t kRound = kStep / kStepsPerRound;
  constexpr size_t kWord = (kFirstWord[kRound] + kWordStride[kRound] * kStep) % kStepsPerRound;
  uint32_t& a = state[(kSteps - kStep) % 4];
  const uint32_t b = state[(kSteps - kStep + 1) % 4];
  const uint32_t c = state[(kSteps - kStep + 2) % 4];
  const uint32_t d = state[(kSteps - kStep + 3) % 4];
  a += kSines[kStep] + LoadU32(block + kWord * kWordBytes);
  if constexpr (kRound == 0) a += d ^ (b & (c ^ d));
  if constexpr (kRound == 1) a = (a + (c & ~d)) + (b & d);
  if constexpr (kRound == 2) a += b ^ (c ^ d);
  if constexpr (kRound == 3) a += c ^ (b | ~d);
  a = std::rotl(a, kRotations[kRound][kStep % 4]) + b;
}

template <size_t... kStep>
void MixBlock(State& state, const char* block, std::index_sequence<kStep...> /*steps*/) {
  uint32_t mixed[4] = {state[0], state[1], state[2], state[3]};
  (Step<kStep>(mixed, block), ...);
  for (size_t i = 0; i < state.size(); ++i) state[i] += mixed[i];
}

void MixWholeBlocks(State& state, std::string_view bytes) {
  for (; bytes.size() >= kBlockBytes; bytes.remove_prefix(kBlockBytes)) {
    MixBlock(state, bytes.data(), std::make_index_sequence<kSteps>());
  }
}

std::string_view TailOf(std::string_view message) { return message.substr(message.size() / kBlockBytes * kBlockBytes); }

// Appends zeros until `room` bytes are left in a block.
void FillBlock(ByteWriter& ending, size_t room) {
  constexpr char kZeros[kBlockBytes] = {};
  ending.Bytes({kZeros, (2 * kBlockBytes - room - ending.size() % kBlockBytes) % kBlockBytes});
}

Digest Hash(std::string_view message, std::string_view ending) {
  State state = kInitialState;
  MixWholeBlocks(state, message);
  MixWholeBlocks(state, ending);
  ByteWriter digest;
  for (const uint32_t word : state) digest.U32(word);
  return DigestFromBytes(digest.Take());
}

}  // namespace

Digest DigestFromBytes(std::string_view bytes) {
  Digest digest{};
  bytes.copy(digest.data(), digest.size());
  return digest;
}

std::string Fingerprint(const Digest& hash) { return ToHex(BytesOf(hash).substr(0, sizeof(Digest) / 2)); }

Digest Md5(std::string_view message) {
  ByteWriter ending;
  ending.Bytes(TailOf(message));
  ending.Bytes({&kEndMark, 1});
  FillBlock(ending, kLengthBytes);
  ending.U64(uint64_t{message.size()} << 3);
  return Hash(message, ending.Take());
}

// The last block has the size in bits as its first word, and another form of the size as its last.
Digest ContainerHash(std::string_view message) {
  const auto size = static_cast<uint32_t>(message.size());
  const std::string_view tail = TailOf(message);
  const bool one_block = tail.size() < kBlockBytes - kLengthBytes;
  ByteWriter ending;
  if (one_block) ending.U32(size << 3);
  ending.Bytes(tail);
  ending.Bytes({&kEndMark, 1});
  if (!one_block) {
    FillBlock(ending, 0);
    ending.U32(size << 3);
  }
  FillBlock(ending, kWordBytes);
  ending.U32(size << 1 | 1);
  return Hash(message, ending.Take());
}

}  // namespace dxilkit::container
