// The handles of a running shader, in every style, and the resources that they lead to.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <tuple>

#include "absl/status/statusor.h"
#include "dxilkit/run_data.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/interp/program.h"
#include "ir/interp/shader/entry.h"
#include "ir/interp/shader/handle.h"
#include "ir/interp/shader/inventor.h"

namespace dxilkit::interp {

using StaticSamplers = std::map<BufferSlot, Sampler>;

// Where resources come from.
struct Supply {
  BoundResources* resources = nullptr;
  const StaticSamplers* static_samplers = nullptr;
  // Adds those that are missing, unless there is a journal: other threads are then at work.
  Inventor* inventor = nullptr;
  Journal* journal = nullptr;  // Stands before those that can be written.
};

class Bindings {
 public:
  Bindings(Program& program, const Entry& entry, const Supply& supply)
      : program_(program), entry_(entry), index_(program.module(), entry.resources), supply_(supply) {}

  static bool MakesHandle(dxil::Op op);
  // `call` leaves out the opcode. It never fails, since a compiler may move it out of the branch that makes it valid.
  void MakeHandle(dxil::Op op, const Operation& call, bool is_wide);
  // Fails unless the handle is valid and bound.
  absl::StatusOr<const Handle*> Find(const Cell& handle);

 private:
  using Annotation = std::optional<dxil::ResourceProperties::Words>;
  // These return the handle's number; 0 is no handle.
  uint32_t Intern(const BufferSlot& place, const dxil::Resource* resource, const Annotation& annotation = {});
  uint32_t ToRegister(const dxil::Resource* resource, uint64_t number);
  uint32_t ToVariable(const Operand& loaded);
  uint32_t Make(dxil::Op op, const Operation& call, bool is_wide);
  Handle* HandleOf(const Cell& handle);
  absl::Status Bind(Handle& handle);

  Program& program_;
  const Entry& entry_;
  dxil::ResourceIndex index_;
  Supply supply_;
  std::deque<Handle> handles_;
  std::map<std::tuple<BufferSlot, const dxil::Resource*, Annotation>, uint32_t> numbers_;
};

}  // namespace dxilkit::interp
