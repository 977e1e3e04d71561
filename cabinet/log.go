package main

import (
	"io"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
)

// Warnings and errors may come in a burst of this many, and after that one in each interval.
const (
	complaintBurst    = 50
	complaintInterval = 10 * time.Second
)

func newLogger(out io.Writer, format string) *logrus.Logger {
	var formatter logrus.Formatter = &logrus.TextFormatter{FullTimestamp: true}
	if format == "json" {
		formatter = &logrus.JSONFormatter{}
	}
	log := logrus.New()
	log.SetOutput(out)
	log.SetFormatter(&floodGate{Formatter: formatter})
	return log
}

// A floodGate keeps a fault that repeats from filling the card. The next entry
// to get through says how many were dropped.
type floodGate struct {
	logrus.Formatter
	mutex sync.Mutex
	// paidUntil runs ahead of the clock by one interval for each complaint let through.
	paidUntil time.Time
	dropped   int
}

func (g *floodGate) Format(entry *logrus.Entry) ([]byte, error) {
	if entry.Level > logrus.WarnLevel {
		return g.Formatter.Format(entry)
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.paidUntil.Before(entry.Time) {
		g.paidUntil = entry.Time
	}
	if g.paidUntil.Sub(entry.Time) >= complaintBurst*complaintInterval {
		g.dropped++
		return nil, nil
	}
	g.paidUntil = g.paidUntil.Add(complaintInterval)
	if g.dropped > 0 {
		entry.Data["dropped"], g.dropped = g.dropped, 0
	}
	return g.Formatter.Format(entry)
}
