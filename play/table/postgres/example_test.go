package postgres_test

import (
	"context"
	"log"
	"os"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play/table"
	"github.com/parlour/parlour/play/table/postgres"
)

// Every server that runs this serves the same tables.
func Example() {
	store, err := postgres.Open(context.Background(), os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = store.Close() }()

	host := table.NewHost(table.HostConfig{Store: store, Games: parlour.Games()})
	defer func() { _ = host.Close() }()
	// Call host.Create and host.Open as requests arrive.
}
