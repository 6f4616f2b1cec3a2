package bundle

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinSegments reads.
const (
	wasmHeader  = 8 // the magic number and the version
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errLayout = errors.New("the wasm's data is not laid out as Go 1.26's linker does it: build with the Go version in go.mod")

// joinSegments makes one data segment of a module's many. Go's linker cuts the data into as many as
// 100,000 to leave out runs of zeros, but zeros compress to nothing and the segments' addresses do not.
func joinSegments(wasm []byte) ([]byte, error) {
	r := cursor{rest: wasm}
	for r.take(wasmHeader); len(r.rest) > 0; {
		before := wasm[:len(wasm)-len(r.rest)]
		if id, section := r.number(), r.take(r.number()); id == dataSection {
			joined, err := oneSegment(section)
			return slices.Concat(before, []byte{dataSection}, sized(joined), r.rest), err
		}
	}
	return nil, errLayout
}

func oneSegment(section []byte) ([]byte, error) {
	r := cursor{rest: section}
	var memory []byte
	for range r.number() {
		// The address is signed, but one that is not negative reads the same.
		mode, open, address, closing := r.number(), r.number(), r.number(), r.number()
		part := r.take(r.number())
		if r.short || mode != 0 || open != i32Const || closing != end {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(address+len(part)-len(memory), 0))...)
		copy(memory[address:], part)
	}
	return append([]byte{1, 0, i32Const, 0, end}, sized(memory)...), nil
}

func sized(data []byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(data))), data...) }

// A cursor reads from the front of some bytes, and notes whether they ran out.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(n int) (taken []byte) {
	if n < 0 || n > len(c.rest) {
		c.short, c.rest = true, nil
		return nil
	}
	taken, c.rest = c.rest[:n], c.rest[n:]
	return taken
}

func (c *cursor) number() int {
	n, size := binary.Uvarint(c.rest)
	if size <= 0 {
		size = -1
	}
	c.take(size)
	return int(n)
}
