#include "ir/text/graph.h"

#include "ir/support/limits.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {
namespace {

using ir::BlockId;
using ir::Opcode;

// Each label is printed as plain text, then copied into the graph with Graphviz's escapes.
class GraphPrinter {
 public:
  GraphPrinter(const ir::Module& module, const PrintOptions& options, Output& graph)
      : module_(module),
        graph_(graph),
        plain_(text_, options.limits.max_printed_bytes, 0),
        printer_(module, options, plain_) {}

  // False if the text of the labels passed the limit.
  bool PutGraph() {
    graph_.Put("digraph module {\n  node [shape=box, fontname=\"monospace\"];\n");
    for (const ir::GlobalId id : module_.Definitions()) PutFunction(id);
    graph_.Put("}\n");
    return plain_.Finish();
  }

 private:
  void PutFunction(ir::GlobalId id) {
    const ir::Function& body = module_[id].body;
    printer_.EnterFunction(id);
    graph_.Put("  subgraph cluster_", function_number_, " {\n    ");
    PutLabel([&] { printer_.PutValue(id); });
    graph_.Put(";\n");
    places_.resize(body.block_id_count());
    uint32_t place = 0;
    for (const BlockId block : body.blocks()) places_[block.index()] = place++;
    for (const BlockId block : body.blocks()) PutBlock(body, block);
    for (const BlockId block : body.blocks()) PutEdges(body, block);
    graph_.Put("  }\n");
    ++function_number_;
  }

  void PutBlock(const ir::Function& body, BlockId block) {
    graph_.Put("    ");
    PutNode(block);
    graph_.Put(" [");
    PutLabel([&] {
      printer_.PutValue(block);
      plain_.Put(":\n");
      for (const ir::InstId inst : body.insts(block)) {
        plain_.Put("  ");
        printer_.PutInstruction(inst);
        plain_.Put('\n');
      }
    });
    graph_.Put("];\n");
  }

  void PutEdges(const ir::Function& body, BlockId block) {
    const ir::InstId terminator = body.TerminatorOf(block);
    if (!terminator) return;
    const Slice<ir::Value> operands = body.operands(terminator);
    const bool is_switch = body[terminator].opcode == Opcode::kSwitch;
    const bool is_conditional = body[terminator].opcode == Opcode::kBr && operands.size() > 1;
    for (size_t i = 0; i < operands.size(); ++i) {
      if (!operands[i].is_block()) continue;
      graph_.Put("    ");
      PutNode(block);
      graph_.Put(" -> ");
      PutNode(operands[i].block());
      if (is_switch || is_conditional) {
        graph_.Put(" [");
        PutLabel([&] {
          if (is_conditional) return plain_.Put(i == 1 ? "false" : "true");
          if (i == 1) return plain_.Put("default");
          printer_.PutValue(operands[i - 1]);
        });
        graph_.Put(']');
      }
      graph_.Put(";\n");
    }
  }

  void PutNode(BlockId block) { graph_.Put('f', function_number_, 'b', places_[block.index()]); }

  template <typename PutPlain>
  void PutLabel(PutPlain put_plain) {
    const size_t start = plain_.size();
    put_plain();
    if (plain_.overflowed()) return;
    graph_.Put("label=\"");
    for (const char c : std::string_view(text_).substr(start, plain_.size() - start)) PutEscaped(c);
    graph_.Put('"');
  }

  void PutEscaped(char c) {
    if (c == '\n') return graph_.Put("\\l");
    if (c == '&') return graph_.Put("&amp;");
    if (c == '"' || c == '\\') graph_.Put('\\');
    graph_.Put(c >= ' ' && c <= '~' ? c : '?');
  }

  const ir::Module& module_;
  Output& graph_;
  std::string text_;
  Output plain_;
  ModulePrinter printer_;
  uint32_t function_number_ = 0;
  std::vector<uint32_t> places_;  // In the layout, by BlockId.
};

}  // namespace

absl::Status PrintGraph(const ir::Module& module, const PrintOptions& options, std::string& out) {
  const size_t old_size = out.size();
  Output graph(out, options.limits.max_printed_bytes, 0);
  const bool labels_fit = GraphPrinter(module, options, graph).PutGraph();
  if (graph.Finish() && labels_fit) return absl::OkStatus();
  out.resize(old_size);
  return LimitError("the printed graph", "max_printed_bytes", options.limits.max_printed_bytes);
}

}  // namespace dxilkit::text
