package parlour_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const modulePath = "github.com/parlour/parlour"

// A layer may import only itself and those before it.
type layer int

const (
	internalLayer layer = iota // judged by what it passes on to its importers
	cardLayer
	playLayer
	kitLayer
	gameLayer
	rootLayer
	exampleLayer
)

func layerOf(dir string) layer {
	switch top, rest, _ := strings.Cut(dir, "/"); {
	case top == "internal":
		return internalLayer
	case top == "card" || top == "deck":
		return cardLayer
	case top == "play" && rest == "":
		return playLayer
	case top == "play":
		return kitLayer
	case top == ".":
		return rootLayer
	case top == "examples":
		return exampleLayer
	}
	return gameLayer
}

// An importGraph lists what each folder imports, tests aside: folders of this
// module as "./play", and other packages by their paths.
type importGraph map[string][]string

func readImports(t *testing.T) importGraph {
	graph := importGraph{}
	require.NoError(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." {
			if _, err := os.Stat(name + "/go.mod"); err == nil || entry.Name() == "testdata" || entry.Name()[0] == '.' {
				return fs.SkipDir
			}
		}
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			graph[path.Dir(name)] = append(graph[path.Dir(name)], strings.Replace(imported, modulePath, ".", 1))
		}
		return nil
	}))
	return graph
}

// reach returns the highest layer that an import brings with it.
func (g importGraph) reach(imported string) (highest layer) {
	if imported[0] != '.' {
		return internalLayer
	}
	dir := path.Clean(imported)
	if highest = layerOf(dir); highest == internalLayer {
		for _, next := range g[dir] {
			highest = max(highest, g.reach(next))
		}
	}
	return highest
}

// faults lists the imports that break a rule.
func (g importGraph) faults() (faults []string) {
	for dir, imports := range g {
		for _, imported := range imports {
			own := layerOf(dir)
			if own != internalLayer && g.reach(imported) > own ||
				own == exampleLayer && strings.HasPrefix(imported, "./internal/") ||
				imported == "unsafe" || strings.Contains(imported, "/testify") || imported == "./internal/rehearse" ||
				strings.HasSuffix(imported, "/rapid") && dir != "internal/rehearse" {
				faults = append(faults, dir+" imports "+imported)
			}
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func TestImportsRunOneWay(t *testing.T) {
	graph := readImports(t)
	require.Contains(t, graph["."], "./play/match")
	assert.Empty(t, graph.faults())
}

func TestImportsTheWrongWayAreFound(t *testing.T) {
	graph := importGraph{
		"card":          {"./play", "unsafe"},
		"examples/web":  {".", "./internal/pack"},
		"famo":          {"./internal/pack", "./play/bot", "pgregory.net/rapid"},
		"internal/pack": {"./kingdoms"},
		"play/bot":      {"./internal/pack", "./play"},
	}
	assert.Equal(t, []string{
		"card imports ./play", "card imports unsafe", "examples/web imports ./internal/pack",
		"famo imports pgregory.net/rapid", "play/bot imports ./internal/pack",
	}, graph.faults())
}

func TestTheModuleRequiresOnlyWhatWasAgreed(t *testing.T) {
	agreed := []string{
		"github.com/gofrs/flock", "github.com/stretchr/testify", "golang.org/x/exp",
		"golang.org/x/term", "golang.org/x/text", "pgregory.net/rapid",
	}
	text, err := os.ReadFile("go.mod")
	require.NoError(t, err)
	var direct []string
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(strings.TrimPrefix(line, "require "))
		if len(fields) >= 2 && strings.HasPrefix(fields[1], "v") && !strings.Contains(line, "// indirect") {
			direct = append(direct, fields[0])
		}
	}
	assert.Subset(t, agreed, direct)
	assert.NotRegexp(t, `(?m)^(replace|tool)\b`, string(text))
}
