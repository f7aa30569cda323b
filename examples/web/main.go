// Web serves Parlour's games to browsers, for friends and bots to play together.
//
//	go run ./examples/web
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play/web"
)

func main() {
	config := web.Config{Games: parlour.Games()}
	config.RegisterFlags(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := web.Run(ctx, config, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}
