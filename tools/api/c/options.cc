// The C API's options.
#include "ir/support/scan.h"
#include "tools/api/c/call.h"

namespace dxilkit::c {
namespace {

bool SetOutput(dxilkit_options& options, std::string_view output) {
  if (output != "container" && output != "bitcode" && output != "header" && output != "text") return false;
  options.gives_text = output == "text";
  options.save.format = output == "bitcode"  ? SaveFormat::kBitcode
                        : output == "header" ? SaveFormat::kCHeader
                                             : SaveFormat::kContainer;
  return true;
}

bool SetAllowedRules(dxilkit_options& options, std::string_view names) {
  std::vector<std::string> rules;
  while (!names.empty()) rules.emplace_back(TakeUntil(names, ','));
  if (!CheckAllowedRules(rules).ok()) return false;
  options.load.allowed_rules = std::move(rules);
  return true;
}

template <typename Pair>
bool AddPair(std::string_view text, std::vector<Pair>& pairs) {
  const size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) return false;
  pairs.push_back({std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))});
  return true;
}

bool AddToPatch(Patch& patch, std::string_view name, std::string_view value) {
  if (name == "wrap_output") return AddPair(value, patch.wraps);
  if (name == "specialize") return AddPair(value, patch.constants);
  if (name == "rebind") return AddPair(value, patch.moves);
  if (name == "add_resource") {
    patch.declarations.emplace_back(value);
  } else if (name == "root_signature") {
    patch.root_signature = value;
  } else if (name == "root_signature_append") {
    patch.root_signature_clauses.append(patch.root_signature_clauses.empty() ? "" : ", ").append(value);
  } else {
    return false;
  }
  return true;
}

bool SetOption(dxilkit_options& options, std::string_view name, std::string_view value) {
  if (name == "output") return SetOutput(options, value);
  if (AddToPatch(options.patch, name, value)) return true;
  if (name == "allow") return SetAllowedRules(options, value);
  if (std::string* const text = name == "file_name"           ? &options.load.file_name
                                : name == "array"             ? &options.load.array_name
                                : name == "variable"          ? &options.save.variable
                                : name == "validator_version" ? &options.passes.validator_version
                                                              : nullptr) {
    *text = value;
    return true;
  }
  const std::optional<uint64_t> number = ParseWhole<uint64_t>(value);
  if (!number) return false;
  if (name == "context") {
    options.diff.context = static_cast<uint32_t>(std::min<uint64_t>(*number, INT32_MAX));
    return true;
  }
  bool* const flag = name == "plain"      ? &options.is_plain
                     : name == "annotate" ? &options.is_annotated
                     : name == "verbatim" ? &options.save.verbatim
                     : name == "strict"   ? &options.validate.strict
                                          : nullptr;
  if (flag != nullptr) *flag = *number != 0;
  return flag != nullptr || SetLimitByName(options.load.limits, name, *number);
}

}  // namespace
}  // namespace dxilkit::c

dxilkit_options* dxilkit_options_create(void) {
  dxilkit_options* options = nullptr;
  dxilkit::c::Guard([&] { options = new dxilkit_options; });
  return options;
}

void dxilkit_options_destroy(dxilkit_options* options) { delete options; }

dxilkit_status dxilkit_options_set(dxilkit_options* options, const char* name, const char* value) {
  if (options == nullptr || name == nullptr || value == nullptr) return DXILKIT_BAD_ARGUMENT;
  bool is_set = false;
  const auto* const failure = dxilkit::c::Guard([&] { is_set = dxilkit::c::SetOption(*options, name, value); });
  return failure != nullptr ? failure->status : is_set ? DXILKIT_OK : DXILKIT_BAD_ARGUMENT;
}
