// Apitext lists a module's exported API, a line for each promise, and checks
// that the promises of earlier lists still hold.
//
//	apitext MODULE...                                     print the API
//	apitext -released FILE -added FILE [-write] MODULE... check it, and with -write record what is new
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
)

func main() {
	released := flag.String("released", "", "the `file` of promises that were released")
	added := flag.String("added", "", "the `file` of promises made since")
	write := flag.Bool("write", false, "rewrite the file of added promises")
	flag.Parse()
	if err := run(*released, *added, *write, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(releasedFile, addedFile string, write bool, modules []string) error {
	present := newAPI()
	for _, folder := range modules {
		packages, err := load(folder)
		if err != nil {
			return err
		}
		present.describe(packages)
	}
	if releasedFile == "" {
		fmt.Print(text(present.beyond(nil)))
		return nil
	}

	released, err := kept(present, releasedFile)
	if err != nil {
		return err
	}
	if write {
		return os.WriteFile(addedFile, []byte(text(present.beyond(released))), 0o644)
	}
	added, err := kept(present, addedFile)
	if err != nil {
		return err
	}
	promised := slices.Concat(released, added)
	fmt.Printf("all %d promises are kept, and %d more are not yet recorded\n", len(promised), len(present.beyond(promised)))
	return nil
}

// kept returns the promises in a file, or an error that lists those that are broken.
func kept(present *api, file string) ([]string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	promises := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := present.broken(promises); len(broken) > 0 {
		return nil, errors.New("these lines of " + file + " no longer hold:\n" + strings.Join(broken, "\n"))
	}
	return promises, nil
}

func text(lines []string) string {
	var all strings.Builder
	for _, line := range lines {
		all.WriteString(line + "\n")
	}
	return all.String()
}
