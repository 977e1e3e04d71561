package firmware

// The system variables, with the names that Sinclair's manual gives them.
const (
	varKeyState         address = 23552 // KSTATE
	varLastKey          address = 23560 // LAST K
	varRepeatDelay      address = 23561 // REPDEL
	varRepeatPeriod     address = 23562 // REPPER
	varParameters       address = 23563 // DEFADD
	varKeyOperand       address = 23565 // K DATA
	varControl          address = 23566 // TVDATA
	varStreams          address = 23568 // STRMS
	varFont             address = 23606 // CHARS
	varRasp             address = 23608 // RASP
	varClick            address = 23609 // PIP
	varReport           address = 23610 // ERR NR
	varFlags            address = 23611 // FLAGS
	varScreenFlags      address = 23612 // TV FLAG
	varErrorStack       address = 23613 // ERR SP
	varKeyMode          address = 23617 // MODE
	varNewLine          address = 23618 // NEWPPC
	varNewStatement     address = 23620 // NSPPC
	varLine             address = 23621 // PPC
	varStatement        address = 23623 // SUBPPC
	varBorder           address = 23624 // BORDCR
	varCurrentLine      address = 23625 // E PPC
	varVariables        address = 23627 // VARS
	varDestination      address = 23629 // DEST
	varChannels         address = 23631 // CHANS
	varChannel          address = 23633 // CURCHL
	varProgram          address = 23635 // PROG
	varNextLine         address = 23637 // NXTLIN
	varData             address = 23639 // DATADD
	varEditLine         address = 23641 // E LINE
	varEditCursor       address = 23643 // K CUR
	varCursor           address = 23645 // CH ADD
	varMarker           address = 23647 // X PTR
	varWorkspace        address = 23649 // WORKSP
	varStackBottom      address = 23651 // STKBOT
	varStackEnd         address = 23653 // STKEND
	varCalculatorMemory address = 23656 // MEM
	varFlags2           address = 23658 // FLAGS2
	varLowerRows        address = 23659 // DF SZ
	varOldLine          address = 23662 // OLDPPC
	varOldStatement     address = 23664 // OSPPC
	varInputFlags       address = 23665 // FLAGX
	varSeed             address = 23670 // SEED
	varFrames           address = 23672 // FRAMES
	varGraphics         address = 23675 // UDG
	varPlotX            address = 23677 // COORDS
	varPlotY            address = 23678
	varPrinterColumn    address = 23679 // P POSN
	varPrinterAddress   address = 23680 // PR CC
	varEchoEnd          address = 23682 // ECHO E
	varUpperAddress     address = 23684 // DF CC
	varLowerAddress     address = 23686 // DFCCL
	varUpperPosition    address = 23688 // S POSN
	varLowerPosition    address = 23690 // SPOSNL
	varScrollCount      address = 23692 // SCR CT
	varAttribute        address = 23693 // ATTR P
	varMask             address = 23694 // MASK P
	varTempAttribute    address = 23695 // ATTR T
	varTempMask         address = 23696 // MASK T
	varPrintFlags       address = 23697 // P FLAG
	calculatorMemory    address = 23698 // MEMBOT
	varRAMTop           address = 23730 // RAMTOP
	varLastRAM          address = 23732 // P RAMT

	printerBuffer address = 23296
)

// A flag is one bit of a system variable: its address, and then its mask.
type flag uint32

const (
	flagAfterSpace = flag(varFlags)<<8 | 1<<0 // a keyword needs no space before it
	flagPrinter    = flag(varFlags)<<8 | 1<<1
	flagNewKey     = flag(varFlags)<<8 | 1<<5

	flagLowerScreen = flag(varScreenFlags)<<8 | 1<<0
	flagEchoDue     = flag(varScreenFlags)<<8 | 1<<3 // the line being typed must be shown afresh
	flagClearOnKey  = flag(varScreenFlags)<<8 | 1<<5 // the lower screen holds a prompt

	flagCapsLock        = flag(varFlags2)<<8 | 1<<3
	flagKeyboardChannel = flag(varFlags2)<<8 | 1<<4

	flagInput     = flag(varInputFlags)<<8 | 1<<5
	flagInputLine = flag(varInputFlags)<<8 | 1<<7

	// Each of these temporary settings has its permanent twin in the next bit up.
	flagOver          = flag(varPrintFlags)<<8 | 1<<0
	flagInverse       = flag(varPrintFlags)<<8 | 1<<2
	flagContrastInk   = flag(varPrintFlags)<<8 | 1<<4
	flagContrastPaper = flag(varPrintFlags)<<8 | 1<<6
	temporaryFlags    = 0b01010101
)

func (s *System) flag(f flag) bool { return s.mem[address(f>>8)]&byte(f) != 0 }

func (s *System) setFlag(f flag, on bool) { s.setBits(address(f>>8), byte(f), allIf(on)) }

// setBits changes the bits of a system variable that are in the mask.
func (s *System) setBits(variable address, mask, value byte) {
	s.mem[variable] = s.mem[variable]&^mask | value&mask
}

func allIf(condition bool) byte {
	if condition {
		return 0xFF
	}
	return 0
}

// pointer reads a system variable that holds an address.
func (s *System) pointer(variable address) address { return address(s.mem.Word(variable)) }

func (s *System) setPointer(variable, to address) {
	s.mem[variable], s.mem[variable+1] = byte(to), byte(to>>8)
}
