// Package shaders embeds the GLSL ES 1.00 shaders and the presets made of them.
// A line `#include "file"` stands for that file; .inc files are only included.
package shaders

import "embed"

// Files holds presets.toml and the shaders.
//
//go:embed presets.toml *.vert *.frag *.inc
var Files embed.FS
