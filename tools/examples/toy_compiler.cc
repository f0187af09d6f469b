// A back end for a toy language, with line info. Each thread of a compute shader runs the program, with its number in
// `id`, and `out` goes to its word of u0. A line is `NAME = A [OP B]`, `while A [OP B]`, `if A [OP B]` or `end`:
//
//   while id > 0
//     out = out + id
//     id = id - 1
//   end
//
// usage: toy_compiler SOURCE OUT
#include <map>
#include <sstream>

#include "dxilkit/shader_builder.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

class Compiler {
 public:
  absl::StatusOr<dxilkit::Shader> Compile(const std::string& path) && {
    b_.AddResource({.name = "results", .type = "RWByteAddressBuffer", .binding = "u0"});
    const Value thread = b_.Op("ThreadId", {b_.Int32(0)});
    b_.Assign(Variable("id"), thread);
    std::ifstream file(path);
    uint32_t number = 0;
    for (std::string line; std::getline(file, line);) {
      b_.SetSource({{path, ++number, static_cast<uint32_t>(line.find_first_not_of(" \t") + 1)}});
      if (!Statement(std::istringstream(line)) || !b_.status().ok())
        return absl::InvalidArgumentError(path + ":" + std::to_string(number) + ": error: not a statement");
    }
    if (number == 0 || !open_.empty())
      return absl::InvalidArgumentError(path + ": error: no text, or an end is missing");
    const Value none = b_.Undef(Type::Int32());
    b_.Op("BufferStore", {b_.Handle("results"), b_.Binary("shl", thread, b_.Int32(2)), none, b_.Read(Variable("out")),
                          none, none, none, b_.Int8(1)});
    b_.Return();
    return std::move(b_).Finish();
  }

 private:
  struct Open {
    Value test;  // Of a loop.
    Value after;
  };

  bool Statement(std::istringstream words) {
    std::string first, equals;
    if (!(words >> first)) return true;
    if (first == "end" && !open_.empty()) {
      const Open block = open_.back();
      open_.pop_back();
      const Value branch = b_.Branch(block.test ? block.test : block.after);
      if (block.test) b_.SetHint(branch, dxilkit::BranchHint::kLoop);
      b_.InsertAtEnd(block.after);
    } else if (first == "while" || first == "if") {
      const Value test = b_.AddBlock(), body = b_.AddBlock(), after = b_.AddBlock();
      b_.Branch(test);
      b_.InsertAtEnd(test);
      b_.Branch(b_.Compare("icmp ne", Expression(words), b_.Int32(0)), body, after);
      b_.InsertAtEnd(body);
      open_.push_back({first == "while" ? test : Value(), after});
    } else if (words >> equals && equals == "=") {
      // The builder places the phis.
      b_.Assign(Variable(first), Expression(words));
    } else {
      return false;
    }
    return true;
  }

  Value Expression(std::istringstream& words) {
    static const std::map<std::string, std::string> kOperators = {
        {"+", "add"},  {"-", "sub"},      {"*", "mul"},      {"/", "udiv"},
        {"%", "urem"}, {"<", "icmp ult"}, {">", "icmp ugt"}, {"==", "icmp eq"}};
    std::string left, symbol, right;
    words >> left >> symbol >> right;
    if (!kOperators.contains(symbol)) return symbol.empty() ? Operand(left) : Value();
    const std::string& opcode = kOperators.at(symbol);
    const Value a = Operand(left), b = Operand(right);
    if (!opcode.starts_with("icmp")) return b_.Binary(opcode, a, b);
    return b_.Cast("zext", b_.Compare(opcode, a, b), Type::Int32());
  }

  Value Operand(const std::string& word) {
    if (word.empty()) return {};
    return word[0] >= '0' && word[0] <= '9' ? b_.Int32(std::strtoll(word.c_str(), nullptr, 0))
                                            : b_.Read(Variable(word));
  }

  dxilkit::Editor::Local Variable(const std::string& name) {
    if (!variables_.contains(name)) variables_[name] = b_.AddLocal(Type::Int32());
    return variables_[name];
  }

  dxilkit::ShaderBuilder b_{{.profile = "cs_6_0", .thread_counts = {8, 1, 1}}};
  std::map<std::string, dxilkit::Editor::Local> variables_;
  std::vector<Open> open_;
};

int main(int argc, char** argv) { return argc == 3 ? SaveFile(Compiler().Compile(argv[1]), argv[2]) : 2; }
