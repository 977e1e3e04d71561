package kernal

// What the KERNAL's steps take, in processor cycles.
const (
	costOutput     = 28 // through the vector to the device
	costEditor     = 60 // in and out of the screen editor
	costPrintable  = 171
	costQuoteTest  = 16 // of an unshifted character
	costControl    = 68 // to tell the common codes apart
	costCursorStep = 35
	costCursorRow  = 3
	costNewLine    = 44
	costColourTry  = 10 // each entry of the table of colours
	costOtherCode  = 40
	costPlace      = 87  // to point at the cursor's line
	costShiftCell  = 39  // each that DEL or INST moves
	costLinks      = 486 // of a cleared screen
	costClearRow   = 1479
	costCopyRow    = 1220
	costScroll     = 690 // the links, and the look at CTRL
	costOpenRow    = 160
	costJoin       = 84
	costSlowScroll = 459000 // the pause while CTRL is held

	costInterruptEntry = 29
	costInterruptExit  = 22
	costClock          = 66
	costHousekeeping   = 33 // the cursor and the tape motor
	costBlink          = 100
	costIdleScan       = 64
	costFullScan       = 1460
	costKeyDown        = 26

	costGetKey    = 11
	costBufferKey = 6 // each that moves up
	costLineChar  = 135
	costChannel   = 126
	costFileByte  = 1900 // the drive sends about 500 bytes a second
	costLoadByte  = 20
)
