package kernal

// What the KERNAL's steps take, in processor cycles.
const (
	costOutput     = 28 // through the vector to the device
	costEditor     = 60 // in and out of the screen editor
	costPrintable  = 187
	costQuotedCode = -22 // a control code shown is a little cheaper than a letter
	costControl    = 48  // to tell the common codes apart
	costCursorStep = 70
	costCursorRow  = 22
	costNewLine    = 55
	costColourTry  = 11 // each entry of the table of colours
	costOtherCode  = 45
	costPlace      = 101 // to point at the cursor's line
	costShiftCell  = 37  // each that DEL or INST moves
	costLinks      = 490 // of a cleared screen
	costClearRow   = 1490
	costCopyRow    = 1194
	costScroll     = 690 // the links, and the look at CTRL
	costOpenRow    = 160
	costJoin       = 85
	costSlowScroll = 459_000 // the pause while CTRL is held

	costInterruptEntry = 29
	costInterruptExit  = 22
	costClock          = 66
	costHousekeeping   = 33 // the cursor and the tape motor
	costBlink          = 100
	costIdleScan       = 64
	costFullScan       = 1460
	costKeyDown        = 26

	costGetKey    = 20
	costBufferKey = 16 // each that moves up
	costLineChar  = 135
	costChannel   = 110
	costFileByte  = 1900 // the drive sends about 500 bytes a second
	costLoadByte  = 20
)
