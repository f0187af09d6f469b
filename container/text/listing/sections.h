// The sections of a listing's header, in order. Their words and spacing are DXC's, since scripts read them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "container/format/pipeline_state.h"
#include "container/format/signature.h"
#include "container/format/small_parts.h"
#include "container/format/subobjects/subobject.h"
#include "container/text/listing/comment_writer.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::container {

// From the container's parts.
void WriteFeatures(const FeaturePart& part, CommentWriter& writer);
void WriteSignaturePart(const SignaturePart& part, dxil::SignatureKind kind, CommentWriter& writer);
// `stage` is the program header's; it counts only if the part states none.
void WritePipelineState(const PipelineStatePart& part, dxil::ShaderKind stage, CommentWriter& writer);

// From a module's metadata.
void WriteSignatures(const dxil::Metadata& metadata, CommentWriter& writer);
void WriteBufferDefinitions(const ir::Module& module, const dxil::Metadata& metadata, CommentWriter& writer);
void WriteBindings(const dxil::ResourceTable& resources, CommentWriter& writer);
void WriteViewIdState(const dxil::Metadata& metadata, CommentWriter& writer);
void WriteSubobjects(std::span<const Subobject> subobjects, CommentWriter& writer);

}  // namespace dxilkit::container
