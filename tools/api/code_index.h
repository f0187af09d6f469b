// What every Code of one shader shares, until that changes.
#pragma once

#include <mutex>
#include <optional>

#include "ir/text/live_numbering.h"
#include "ir/text/printer.h"
#include "tools/api/constant_lists.h"

namespace dxilkit::detail {

struct CodeIndex {
  // For readers, whose module is const.
  ConstantLists lists;
  // Made on first need, under the mutex.
  std::optional<text::LiveNumbering> numbers;  // Of an editor.
  std::optional<text::Speller> speller;
  std::mutex mutex;
};

}  // namespace dxilkit::detail
