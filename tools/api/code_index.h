// What readers work out about a module on first need. Every Code of one shader shares it, until that changes.
#pragma once

#include <memory>
#include <mutex>

#include "ir/text/printer.h"
#include "tools/api/constant_lists.h"

namespace dxilkit::detail {

struct CodeIndex {
  std::mutex mutex;
  // A reader's module is const, so the hidden members of constants get their ids in a copy.
  std::unique_ptr<ir::Module> module_with_members;
  ConstantLists lists;
  std::unique_ptr<text::Speller> speller;
};

}  // namespace dxilkit::detail
