// What the operands of each dx.* record mean, in words.
#pragma once

#include <string>

#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {

// The module must outlive it.
class MetadataNotes {
 public:
  explicit MetadataNotes(const ir::Module& module);

  // "resource id 0, space 0, ..., resource kind Texture2D". Empty for a node that is no such record.
  std::string Of(ir::MdId node) const;
  // The same with the records inside it in brackets, and no word of functions, signatures or resources.
  std::string PropertiesOf(ir::MdId entry_point) const { return Spell(entry_point, true, 0); }

 private:
  struct Field {
    std::string_view record;
    std::string_view name;
    ir::MdId operand;
  };

  std::string Spell(ir::MdId node, bool is_nested, int depth) const;

  const ir::Module& module_;
  // As the first record that the node stands for has them.
  HashMap<ir::MdId, std::vector<Field>> fields_;
};

}  // namespace dxilkit::container
