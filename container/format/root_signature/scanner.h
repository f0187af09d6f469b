// The tokens of root-signature and subobject text. The first error is latched; after it the text seems to have ended.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "container/format/root_signature/text_origin.h"
#include "ir/text/output.h"

namespace dxilkit::container {

class Scanner {
 public:
  Scanner(std::string_view text, const TextOrigin& origin) : text_(text), origin_(origin) { Advance(); }

  // A run of letters, digits and `_.+-`, a string with its quotes, or one other byte. Empty at the end.
  std::string_view Peek() const { return token_; }
  std::string_view Take();
  // Letters match in either case.
  bool Accept(std::string_view token);
  void Expect(std::string_view token);
  // A quoted string, in which `\XX` is a byte.
  std::string TakeString();
  // The same, or a bare word.
  std::string TakeName();

  // `token` is one that this scanner gave.
  void Fail(std::string_view token, std::string_view cause);
  // "expected <wanted>, found <the next token>".
  void FailExpecting(std::string_view wanted);
  bool ok() const { return status_.ok(); }
  const absl::Status& status() const { return status_; }

 private:
  void Advance();

  std::string_view text_;
  TextOrigin origin_;
  std::string_view token_ = text_.substr(0, 0);
  absl::Status status_;
};

// The spellings that TakeString and TakeName read.
using text::Quoted;
std::string QuotedUnlessBare(std::string_view name);

}  // namespace dxilkit::container
