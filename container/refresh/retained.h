// What a shader keeps beside its module.
#pragma once
namespace dxilkit::container {
struct Retained {};
}
