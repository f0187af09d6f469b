// The parts of stb that we use. stb.cc holds their code.
#pragma once

#define STBI_ONLY_PNG
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
// Pictures are read before any thread is started.
#define STBI_NO_THREAD_LOCALS
#include <stb_image.h>
#include <stb_image_write.h>
