// What stands behind a dxilkit_code, and how values pass between C and C++.
#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <set>
#include <type_traits>

#include "dxilkit/analysis.h"
#include "dxilkit/shader_builder.h"
#include "dxilkit_code.h"
#include "tools/api/c/call.h"

struct dxilkit_code {
  const dxilkit::ControlFlow& FlowOf(dxilkit::Value function_or_local);

  // Null if the shader did not load.
  const dxilkit::Code* code = nullptr;
  dxilkit::Editor* editor = nullptr;  // Null also if it is only read.
  // After this, nothing more is done: the code may be half changed.
  const dxilkit::c::FixedResult* failure = nullptr;

  absl::StatusOr<dxilkit::Shader> shader;
  std::string notes;
  std::optional<dxilkit::Code> reader;
  std::optional<dxilkit::ShaderBuilder> builder;

  std::set<std::string, std::less<>> texts;
  std::optional<dxilkit::Uses> uses;
  std::optional<dxilkit::Handles> handles;
  std::map<dxilkit::Value, dxilkit::ControlFlow> flows;
};

namespace dxilkit::c {

// Calls `work` unless there is no code to work on.
void WithCode(dxilkit_code* code, absl::FunctionRef<void()> work);

inline Value In(dxilkit_value value) { return std::bit_cast<Value>(value); }
inline Type In(dxilkit_type type) { return std::bit_cast<Type>(type); }

inline dxilkit_value Out(dxilkit_code& /*code*/, Value value) { return std::bit_cast<dxilkit_value>(value); }
inline dxilkit_type Out(dxilkit_code& /*code*/, Type type) { return std::bit_cast<dxilkit_type>(type); }
const char* Out(dxilkit_code& code, std::string_view text);
template <typename Number>
requires std::is_arithmetic_v<Number> Number Out(dxilkit_code& /*code*/, Number number) { return number; }

// `ask` takes the Code. Its answer is converted, and is zeros or "" if there is none.
template <typename Ask>
auto Answer(dxilkit_code* code, Ask ask) {
  decltype(Out(*code, ask(*code->code))) answer{};
  if constexpr (std::is_same_v<decltype(answer), const char*>) answer = "";
  WithCode(code, [&] { answer = Out(*code, ask(*code->code)); });
  return answer;
}

}  // namespace dxilkit::c
