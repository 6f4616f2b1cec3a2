package bundle

import (
	"bytes"
	"slices"
	"testing"
)

func module(data ...byte) []byte {
	header, memory, custom := []byte("\x00asm\x01\x00\x00\x00"), []byte{5, 3, 1, 0, 1}, []byte{0, 2, 1, 'x'}
	return slices.Concat(header, memory, []byte{dataSection, byte(len(data))}, data, custom)
}

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	// The linker's segments are not in order, and a number may be padded.
	got, err := joinSegments(module(2, 0, i32Const, 0x86, 0, end, 1, 9, 0, i32Const, 1, end, 2, 7, 8))
	if want := module(1, 0, i32Const, 0, end, 7, 0, 7, 8, 0, 0, 0, 9); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
}

func TestSegmentsThatCannotBeJoinedAreRefused(t *testing.T) {
	for name, wasm := range map[string][]byte{
		"passive":   module(1, 1, 3, 7, 8, 9),
		"cut short": module(1, 0, i32Const, 9, end, 5, 7),
		"no module": []byte("text"),
	} {
		if _, err := joinSegments(wasm); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
