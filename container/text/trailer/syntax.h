// The words of the trailer, shared by its printer and its parser. It is a stored format: none may change its meaning.
#pragma once

#include <cstdint>
#include <string_view>

namespace dxilkit::container::trailer_syntax {

inline constexpr uint32_t kVersion = 2;  // The newest.

inline constexpr std::string_view kEntryMark = ";@";
inline constexpr std::string_view kBodyMark = ";|";  // Continues the entry above it.

inline constexpr std::string_view kBegin = "dxilkit-trailer";
inline constexpr std::string_view kEnd = "end-of-trailer";
inline constexpr std::string_view kRootSignature = "root-signature";
inline constexpr std::string_view kSubobjects = "subobjects";
inline constexpr std::string_view kName = "name";
inline constexpr std::string_view kShader = "shader";
inline constexpr std::string_view kUnedited = "unedited";
inline constexpr std::string_view kKinds = "kinds";
inline constexpr std::string_view kHints = "hints";
inline constexpr std::string_view kContainer = "container";
inline constexpr std::string_view kPart = "part";
inline constexpr std::string_view kPin = "pin";
inline constexpr std::string_view kKeywords[] = {kBegin,    kEnd,   kRootSignature, kSubobjects, kName, kShader,
                                                 kUnedited, kKinds, kHints,         kContainer,  kPart, kPin};
inline constexpr std::string_view kSigned = "signed";
inline constexpr std::string_view kAbsent = "-";

// By PartSource.
inline constexpr std::string_view kPartSources[] = {"bytes", "derived", "module", "stripped", "without-debug-info"};

}  // namespace dxilkit::container::trailer_syntax
