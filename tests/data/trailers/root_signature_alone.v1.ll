;@ dxilkit-trailer 1
;@ root-signature 1.1
;| RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS | DENY_MESH_SHADER_ROOT_ACCESS),
;| RootConstants(b0, num32BitConstants = 5),
;| CBV(b1, space = 2, flags = DATA_STATIC),
;| SRV(t0, flags = DATA_STATIC_WHILE_SET_AT_EXECUTE),
;| UAV(u0, flags = DATA_VOLATILE),
;| DescriptorTable(CBV(b2, numDescriptors = 2, flags = DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS), UAV(u1, offset = 10, flags = DATA_VOLATILE | DESCRIPTORS_VOLATILE), SRV(t1, numDescriptors = unbounded)),
;| DescriptorTable(Sampler(s2, numDescriptors = 4, space = 1), visibility = SHADER_VISIBILITY_PIXEL),
;| StaticSampler(s0),
;| StaticSampler(s1, filter = FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, addressU = TEXTURE_ADDRESS_BORDER, addressV = TEXTURE_ADDRESS_MIRROR_ONCE, addressW = TEXTURE_ADDRESS_CLAMP, mipLODBias = -1.25, maxAnisotropy = 4, comparisonFunc = COMPARISON_GREATER_EQUAL, borderColor = STATIC_BORDER_COLOR_OPAQUE_BLACK, minLOD = 0.5, maxLOD = 9.0)
;@ unedited - 10d7c2b05e6df6d6
;@ container 0 signed
;@ part RTS0 derived
;@ end-of-trailer
