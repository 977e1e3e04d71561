package paint

import (
	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

// A Livery is the colours and trim of one computer and its monitor.
type Livery struct {
	Accent       ui.Color
	shell, bezel ui.Color // of the monitor
	body, keys   ui.Color // of the keyboard
	lamp         ui.Color
	stripes      []ui.Color
	slanted      bool // the stripes are a flash in the corner, not a badge
}

// LiveryOf returns a computer's colours; one that we do not know gets plain ones.
func LiveryOf(id machines.ID) Livery {
	switch id {
	case "c64":
		return Livery{
			Accent: RGB(0x968cff), shell: RGB(0xc9b99c), bezel: RGB(0x3d322b), body: RGB(0xb5a586), keys: RGB(0x45352c), lamp: RGB(0xff3b30),
			stripes: []ui.Color{RGB(0xe23b32), RGB(0xf08a24), RGB(0xf4d03a), RGB(0x49b04e), RGB(0x3b8fe0)},
		}
	case "spectrum":
		return Livery{
			Accent: RGB(0xff6a6a), shell: RGB(0x393941), bezel: RGB(0x141418), body: RGB(0x26262c), keys: RGB(0x7f93a0), lamp: RGB(0xff3b30),
			stripes: []ui.Color{RGB(0xe8332b), RGB(0xf7c725), RGB(0x36b44a), RGB(0x22aee6)}, slanted: true,
		}
	case "pc":
		return Livery{Accent: RGB(0x47d8ff), shell: RGB(0xdcd7c6), bezel: RGB(0x4b4a48), body: RGB(0xbdb8a6), keys: RGB(0xefebdd), lamp: RGB(0x46f062)}
	case "model200":
		return Livery{Accent: RGB(0xa9e46a), shell: RGB(0xe3ddcb), bezel: RGB(0x2b2a29), body: RGB(0xd2ccb9), keys: RGB(0x33312f), lamp: RGB(0xff3b30)}
	}
	return Livery{Accent: RGB(0xff9de0), shell: RGB(0x8d8d99), bezel: RGB(0x202026), body: RGB(0x6f6f7b), keys: RGB(0x2a2a31), lamp: RGB(0x46f062)}
}
