// Package e2e holds only tests. They build the real binary, run it under Xvfb
// with virtual gamepads, and follow its JSON log. They wait for things to
// happen and never count on a frame rate, so a busy machine only slows them.
//
// They need a C compiler, Xvfb and xdotool, and are left out by -short.
package e2e
