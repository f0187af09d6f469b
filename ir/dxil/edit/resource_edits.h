// Moving and removing resources: the table and the handles in the code change together. new_resource.h adds them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil {

struct Register {
  ResourceClass resource_class = ResourceClass::kInvalid;
  uint32_t slot = 0;
  uint32_t space = 0;
  bool operator==(const Register&) const = default;
};

// "t3", "u0,space2" or "b1:space2", in either case; "cb1" is "b1".
std::optional<Register> ParseRegister(std::string_view text);

// The resource with this name, or else the one that covers this register.
absl::StatusOr<const Resource*> FindResource(const ResourceTable& table, std::string_view name_or_register);

// Fails, naming the resource in the way, unless `resource` could take its registers in the table. The record of the
// same class and id is not in the way.
absl::Status CheckRegistersAreFree(const ResourceTable& table, const Resource& resource);

// Gives the resource with this id, of `destination`'s class, another first register or space. Fails, changing nothing,
// if those registers are taken.
absl::Status MoveResource(ir::Module& module, const Metadata& as_read, uint32_t id, const Register& destination);

// The same for several at once. `moved` is the table with other registers, which the caller has checked.
void MoveResources(ir::Module& module, const Metadata& as_read, const ResourceTable& moved);

// Removes the resources whose handles nothing uses, with those handles, and returns their records. Ids and flags are
// then RepairModule's to update.
ResourceTable RemoveUnusedResources(ir::Module& module, const Metadata& as_read);

// Makes each id the record's place in its list, in the view and in createHandle calls. Returns whether any changed.
bool RenumberResources(ir::Module& module, ResourceTable& table);

}  // namespace dxilkit::dxil
