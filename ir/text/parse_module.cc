// Parsing a module's top level, going on after an error, and settling what was left open.
#include <algorithm>
#include <bit>

#include "ir/diagnostic.h"
#include "ir/text/module_parser.h"
#include "ir/text/output.h"
#include "ir/transform/remap.h"

namespace dxilkit::text {
namespace {

// No definition of a node is shorter.
constexpr size_t kBytesPerNode = 8;

}  // namespace

ModuleParser::ModuleParser(std::string_view text, const ParseOptions& options, Dialect dialect, ir::Module& module)
    : lexer_(text),
      module_(module),
      options_(options),
      dialect_(dialect),
      better_dialect_(dialect),
      nodes_(text.size() / kBytesPerNode) {
  module_.file_name = options.file_name;
  module_.uses_opaque_pointers = dialect.has_opaque_pointers;
  ReserveRoom(text.size());
}

// Growing from nothing would be a good part of the work for a small shader. These are the sizes of a typical one.
void ModuleParser::ReserveRoom(size_t text_size) {
  constexpr size_t kBytesPerLine = 64;
  const size_t lines = text_size / kBytesPerLine + 1;
  const size_t many = std::min<size_t>(lines, 256);
  const size_t some = std::min<size_t>(lines, 80);
  const size_t few = 32;
  module_.strings.Reserve(some);
  module_.types.Reserve(some);
  module_.constants.Reserve(some);
  module_.metadata.ReserveRoom(some, many);
  module_.functions.reserve(few);
  module_.named_metadata.reserve(few / 4);
  scratch_body_.Reserve(many, 4 * many, few);
  structs_.reserve(2 * some);
  node_mentions_.reserve(some);
  patterns_.first_steps.resize(std::bit_ceil(std::clamp<size_t>(lines / 2, 128, 4096)));
  patterns_.steps.reserve(many);
  patterns_.steps.resize(1);
  const auto reserve = [&](auto&... lists) { (lists.reserve(few), ...); };
  reserve(globals_, group_uses_, node_operands_, parameter_names_, forward_uses_, operands_, argument_types_, holes_,
          labels_, patterns_.fixed_operands, patterns_.results);
}

absl::Status ModuleParser::Parse() {
  Mark resumed_at = nullptr;
  while (!lexer_.AtEnd()) {
    const Mark start = lexer_.mark();
    const bool has_body = lexer_.IsAt("define");
    ParseEntity();
    if (!lexer_.failed()) continue;
    // What follows a broken line may be the rest of its entity.
    if (start == resumed_at) lexer_.WithdrawErrorAt(start);
    SkipBrokenEntity(start, has_body);
    resumed_at = lexer_.mark();
  }
  if (!lost_an_entity_ && lexer_.CanGoOn()) Finish();
  if (!lexer_.has_errors() && !lexer_.failed()) return absl::OkStatus();
  // Scripts that renumber a listing for DXC leave its label comments as they were.
  if (label_comments_mattered_ && better_dialect_ == dialect_) better_dialect_.obeys_label_comments = false;
  return lexer_.ToStatus(options_.file_name);
}

void ModuleParser::SkipBrokenEntity(Mark start, bool had_body) {
  lost_an_entity_ = true;
  if (!lexer_.Resume(start) || !had_body) return;
  while (!lexer_.AtEnd() && !lexer_.Try('}') && !lexer_.IsAt("define") && !lexer_.IsAt("declare")) lexer_.SkipLine();
}

void ModuleParser::ParseEntity() {
  switch (lexer_.Peek()) {
    case '!':
      return IsDigit(lexer_.PeekSecond()) ? ParseMetadataDefinition() : ParseNamedMetadata();
    case '%':
      return ParseTypeDefinition();
    case '@':
      return ParseVariableOrAlias();
    case '$':
      return ParseComdat();
    default:
      break;
  }
  if (lexer_.IsAt("declare")) return ParseFunction(/*has_body=*/false);
  if (lexer_.IsAt("define")) return ParseFunction(/*has_body=*/true);
  if (lexer_.Try("attributes")) return ParseAttributeGroup();
  if (lexer_.Try("target")) return ParseTarget();
  if (lexer_.Try("source_filename")) {
    lexer_.Expect('=');
    module_.source_filename = lexer_.TakeString();
  } else if (lexer_.Try("module")) {
    lexer_.Expect("asm");
    module_.module_asm += lexer_.TakeString();
    if (!module_.module_asm.empty() && !module_.module_asm.ends_with('\n')) module_.module_asm += '\n';
  } else if (lexer_.IsAt("uselistorder") || lexer_.IsAt("uselistorder_bb")) {
    lexer_.SkipLine();
  } else {
    lexer_.FailExpected("a type, global, function, attribute group or metadata");
  }
}

void ModuleParser::ParseTarget() {
  const bool is_triple = lexer_.Try("triple");
  if (!is_triple && !lexer_.Try("datalayout")) return lexer_.FailExpected("'triple' or 'datalayout'");
  lexer_.Expect('=');
  std::string& property = is_triple ? module_.triple : module_.data_layout;
  property = lexer_.TakeString();
}

ir::ComdatId ModuleParser::ComdatNamed(const Name& name) {
  if (!name.string) {
    lexer_.Fail(name.at, "a comdat needs a name");
    return {};
  }
  ir::ComdatId& id = comdats_[name];
  if (!id) {
    id = NextId<ir::ComdatId>(module_.comdats);
    module_.comdats.push_back({name.string});
    undefined_comdats_.push_back(name);
  }
  return id;
}

void ModuleParser::ParseComdat() {
  const Name name = ParseName();
  const ir::ComdatId id = ComdatNamed(name);
  lexer_.Expect('=');
  lexer_.Expect("comdat");
  const std::optional<ir::ComdatKind> kind = TryKeyword(kComdatKinds);
  if (!kind) return lexer_.FailExpected("a kind of comdat, such as 'any'");
  if (std::exchange(undefined_comdats_[id.index()].at, nullptr) == nullptr) {
    return lexer_.Fail(name.at, "{} is defined twice", Spell('$', name));
  }
  module_.comdats[id.index()].kind = *kind;
}

void ModuleParser::Finish() {
  for (const Name& name : undefined_comdats_) {
    if (name.at != nullptr) lexer_.Report(name.at, Spell('$', name) + " is not defined");
  }
  FinishTypes();
  DeclareMissingGlobals();
  CheckAddressedBlocks();
  FinishMetadata();
  if (lexer_.has_errors()) return;
  ApplyAttributeGroups();
  ir::MergeEqualMetadata(module_);
}

std::string ModuleParser::Spell(char sigil, const Name& name) const {
  constexpr size_t kLongest = 200;
  if (!name.string) return fmt::format("{}{}", sigil, name.number);
  const std::string_view text = module_.strings[name.string];
  std::string spelling(1, sigil);
  Output out(spelling, kLongest, 0);
  out.PutName(text);
  return out.Finish() ? spelling : spelling + "...";
}

std::string ModuleParser::Spell(ir::TypeId type) const { return ir::DescribeType(module_, type); }

void ModuleParser::FailNesting(Mark at, std::string_view subject) {
  lexer_.FailLimit(at, fmt::format("the nesting of {}", subject), "max_nesting", options_.limits.max_nesting);
}

bool ModuleParser::Spend(uint64_t operands, Mark at) {
  const uint64_t limit = options_.limits.max_decoded_operands;
  if (operands <= limit - spent_) {
    spent_ += operands;
    return true;
  }
  lexer_.FailLimit(at, "what the text expands to", "max_decoded_operands", limit);
  return false;
}

std::optional<uint32_t> ModuleParser::TryOneOf(absl::Span<const std::string_view> words) {
  for (uint32_t i = 0; i < words.size(); ++i) {
    if (!words[i].empty() && lexer_.Try(words[i])) return i;
  }
  return std::nullopt;
}

}  // namespace dxilkit::text
