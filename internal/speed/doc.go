// Package speed has only tests: the benchmarks behind docs/performance.md, and
// the limits on a state's size and a move's allocations.
package speed
