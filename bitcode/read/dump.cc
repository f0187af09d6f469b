#include "bitcode/read/dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>

#include "bitcode/read/places.h"
#include "bitcode/stream/stream_reader.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

// Shorter runs of printable operands are more often chance than text.
constexpr size_t kLeastTextLength = 3;
// A symbol, kind or comdat record has numbers before its text.
constexpr size_t kMostNumbersBeforeText = 2;

bool IsPlainCharacter(uint64_t operand) { return operand >= ' ' && operand <= '~' && operand != '"'; }

class Dumper {
 public:
  Dumper(std::string_view bytes, const Limits& limits, std::string& out)
      : stream_(bytes, limits), limits_(limits), out_(out), start_(out.size()) {}

  absl::Status Run() {
    do {
      DumpEntry();
      if (IsFull()) return LimitError("the size of the dump", "max_printed_bytes", limits_.max_printed_bytes);
    } while (stream_.ok() && (stream_.depth() > 0 || stream_.AtBlock()));
    return StatusOf(stream_);
  }

 private:
  bool IsFull() const { return out_.size() - start_ > limits_.max_printed_bytes; }

  template <typename... Arguments>
  void Append(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    out_ += fmt::format(format, std::forward<Arguments>(arguments)...);
  }

  void DumpEntry() {
    const uint32_t depth = stream_.depth();
    const StreamReader::Entry entry = stream_.Next();
    if (!stream_.ok()) return;
    Append("{:>8}  {:{}}", stream_.place().bit, "", 2 * size_t{std::min(depth, stream_.depth())});
    switch (entry) {
      case StreamReader::Entry::kEnd:
        out_ += "end";
        break;
      case StreamReader::Entry::kBlock:
        Append("block {} ({}), {} words, {}-bit ids", BlockName(stream_.block_id()), stream_.block_id(),
               stream_.block_words(), stream_.id_width());
        break;
      case StreamReader::Entry::kAbbreviation:
        out_ += "abbreviation";
        for (const Field field : stream_.definition()) AppendField(field);
        break;
      case StreamReader::Entry::kRecord:
        AppendRecord();
        break;
    }
    out_ += '\n';
  }

  void AppendField(Field field) {
    static constexpr std::string_view kEncodings[] = {"", "fixed", "vbr", "array", "char6", "blob"};
    if (IsFull()) return;
    Append(" {}", kEncodings[field.encoding]);
    if (field.has_width() || field.encoding == Field::kLiteral) Append("{}", field.value);
  }

  void AppendRecord() {
    Append("{} ({})", RecordName(stream_.block_id(), stream_.code()), stream_.code());
    if (stream_.abbreviation_id() != kUnabbreviated) Append(" <{}>", stream_.abbreviation_id());
    const std::span<const uint64_t> operands = stream_.TakeRest();
    if (!operands.empty()) out_ += ':';
    for (const uint64_t operand : operands) {
      if (IsFull()) return;
      Append(" {}", operand);
    }
    const auto length =
        static_cast<size_t>(std::find_if_not(operands.rbegin(), operands.rend(), IsPlainCharacter) - operands.rbegin());
    if (length < kLeastTextLength || operands.size() - length > kMostNumbersBeforeText) return;
    out_ += "  \"";
    for (const uint64_t operand : operands.last(length)) out_ += static_cast<char>(operand);
    out_ += '"';
  }

  StreamReader stream_;
  const Limits& limits_;
  std::string& out_;
  const size_t start_;
};

}  // namespace

absl::Status DumpRecords(std::string_view bytes, const Limits& limits, std::string& out) {
  RETURN_IF_ERROR(CheckStart(bytes, limits));
  return Dumper(bytes, limits, out).Run();
}

}  // namespace dxilkit::bitcode
