package storetest_test

import (
	"context"
	"fmt"

	"github.com/parlour/parlour/play/table"
	"github.com/parlour/parlour/play/table/storetest"
)

func Example() {
	store := new(table.MemoryStore) // or your own
	fmt.Println(storetest.TestStore(context.Background(), store))
	// Output: <nil>
}
