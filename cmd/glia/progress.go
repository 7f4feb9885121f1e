package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress keeps a count on the last line of a terminal, once a run has proved long.
type progress struct {
	terminal io.Writer
	due      time.Time
}

func newProgress(w io.Writer) *progress {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progress{w, time.Now().Add(time.Second / 2)}
		}
	}
	return &progress{terminal: io.Discard}
}

func (p *progress) show(done, total int) {
	if now := time.Now(); now.After(p.due) {
		fmt.Fprintf(p.terminal, "\r%d of %d files", done, total)
		p.due = now.Add(time.Second / 10)
	}
}

func (p *progress) clear() { fmt.Fprint(p.terminal, "\r\x1b[K") }
