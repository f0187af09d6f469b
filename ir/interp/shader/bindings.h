// The handles of a running shader, in every style, and the buffers that they lead to.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/interp/program.h"
#include "ir/interp/shader/compute.h"

namespace dxilkit::interp {

struct Handle {
  std::string Describe() const;

  BufferSlot place;
  const dxil::Resource* resource = nullptr;  // Null for one from the heap.
  dxil::ResourceProperties properties;
  Buffer* buffer = nullptr;
};

class Bindings {
 public:
  Bindings(Program& program, const dxil::ResourceTable& table, Buffers& buffers)
      : program_(program), index_(program.module(), table), buffers_(buffers) {}

  static bool MakesHandle(dxil::Op op);
  // `call` leaves out the opcode. It never fails, since a compiler may move it out of the branch that makes it valid.
  void MakeHandle(dxil::Op op, const Operation& call);
  // Fails unless the handle is valid and has a buffer.
  absl::StatusOr<const Handle*> Find(const Operand& handle) const;

 private:
  using Annotation = std::optional<dxil::ResourceProperties::Words>;
  // These return the handle's number; 0 is no handle.
  uint32_t Intern(const BufferSlot& place, const dxil::Resource* resource, const Annotation& annotation = {});
  uint32_t ToRegister(const dxil::Resource* resource, uint64_t number);
  uint32_t ToVariable(const Operand& loaded);
  uint32_t Make(dxil::Op op, const Operation& call);
  const Handle* HandleOf(const Operand& handle) const;

  Program& program_;
  dxil::ResourceIndex index_;
  Buffers& buffers_;
  std::vector<Handle> handles_;
  std::map<std::tuple<BufferSlot, const dxil::Resource*, Annotation>, uint32_t> numbers_;
};

}  // namespace dxilkit::interp
