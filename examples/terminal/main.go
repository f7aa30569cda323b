// Terminal plays any of our games at the keyboard, against bots or each other.
//
// Run it with no flags for a menu, or with -help for the flags.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play/terminal"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := terminal.Run(ctx, terminal.Config{Games: parlour.Games()})
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "terminal:", err)
		os.Exit(1)
	}
}
