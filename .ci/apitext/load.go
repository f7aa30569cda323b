package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// module is left off the names of its packages.
const module = "github.com/parlour/parlour"

// load returns the packages that a user can import from the module in a folder.
func load(folder string) ([]*types.Package, error) {
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Name}}\t{{.DepOnly}}\t{{.Export}}", "./...")
	list.Dir, list.Stderr = folder, os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("building the module in %s: %w", folder, err)
	}
	var public []string
	compiled := map[string]string{}
	for line := range strings.Lines(string(output)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		path, name, isDependency, file := fields[0], fields[1], fields[2] == "true", fields[3]
		compiled[path] = file
		if name != "main" && !isDependency && file != "" && isPublic(path) {
			public = append(public, path)
		}
	}
	slices.Sort(public)

	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(compiled[path])
	})
	packages := make([]*types.Package, len(public))
	for i, path := range public {
		packages[i], err = imports.Import(path)
		if err != nil {
			return nil, err
		}
	}
	return packages, nil
}

// isPublic leaves out the examples too, which are there to be copied.
func isPublic(path string) bool {
	folders := strings.Split(path, "/")
	return !slices.Contains(folders, "internal") && !slices.Contains(folders, "examples")
}

func shortName(pkg *types.Package) string {
	if pkg.Path() == module {
		return pkg.Name()
	}
	return strings.TrimPrefix(pkg.Path(), module+"/")
}
