package quartets_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/parlour/parlour/kingdoms/quartets"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const clean = `family,card,note
Rivières,Rhône,"Suisse, puis France"
Rivières,Grand,
Νησιά,Κρήτη,5; ou plus
Νησιά,Grand,
Cubes,8,"deux ""fois"" quatre"
Cubes,27,
`

func readPack(t testing.TB, text string) quartets.Pack {
	t.Helper()
	pack, err := quartets.ReadPack(strings.NewReader(text))
	require.NoError(t, err)
	return pack
}

func textOf(t testing.TB, pack quartets.Pack) string {
	t.Helper()
	text, err := pack.MarshalText()
	require.NoError(t, err)
	return string(text)
}

// identical is ==, where assert.Equal would be content with a deep comparison.
func identical[T comparable](a, b T) bool { return a == b }

// rows returns a pack whose families have the given sizes.
func rows(sizes ...int) string {
	var text strings.Builder
	for family, size := range sizes {
		for c := range size {
			fmt.Fprintf(&text, "Family %d,%c%d\n", family, 'a'+c, family)
		}
	}
	return text.String()
}

func TestEveryWayToSaveAPackGivesTheSamePack(t *testing.T) {
	_, headless, _ := strings.Cut(clean, "\n")
	const pasted = "Rivières\tRhône\tSuisse, puis France\n\tGrand\t\nΝησιά\tΚρήτη\t5; ou plus\n\tGrand\nCubes\t8\tdeux \"fois\" quatre\n\t27"
	const french = "Rivières;Rhône;Suisse, puis France\nRivières;Grand;\nΝησιά;Κρήτη;\"5; ou plus\"\nΝησιά;Grand;\nCubes;8;\"deux \"\"fois\"\" quatre\"\nCubes;27;\n"
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(pasted)
	require.NoError(t, err)
	want := readPack(t, clean)
	require.Equal(t, clean, textOf(t, want))

	for name, text := range map[string]string{
		"no header":             headless,
		"pasted, merged cells":  pasted,
		"UTF-16":                utf16,
		"semicolons":            french,
		"Excel in France":       "\ufeffMon jeu;;\r\n;;\r\nFAMILLE;Carte;Note\r\n" + strings.ReplaceAll(french, "\n", "\r\n") + ";;\r\n",
		"bare CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"a hint of a separator": "sep=;\n" + french,
		"titles":                "My pack\nAuthor,Me\n\n" + clean,
		"an empty first column": "\t" + strings.ReplaceAll(pasted, "\n", "\n\t"),
		"decomposed accents":    norm.NFD.String(clean),
		"stray spaces":          strings.NewReplacer("Rhône,", "\u00a0Rhône\u200b , ", "France\"", "France\" ", "ou plus", "ou  plus").Replace(clean),
		"a line break":          strings.Replace(clean, "puis ", "puis\n", 1),
		"letter case":           strings.NewReplacer("Rivières,G", "rivières,G", "Νησιά,G", "ΝΗΣΙΑ,G").Replace(clean),
		"a column that runs on": strings.NewReplacer("note\n", "note,done\n", "Cubes,8", strings.Repeat(",,,FALSE\n", 1000)+"Cubes,8").Replace(clean),
		"a repeated header":     strings.Replace(clean, "Cubes", "family,card,note\nCubes", 1),
		"families as headings":  strings.NewReplacer("Cubes,8", "Cubes\n,8", "Cubes,27", ",27").Replace(clean),
		"columns in any order, families mixed": "id\tNote\tName\tSet\n1\tSuisse, puis France\tRhône\tRivières\n2\t5; ou plus\tΚρήτη\tΝησιά\n" +
			"3\t\tGrand\tRivières\n4\tdeux \"fois\" quatre\t8\tCubes\n5\t\t27\n6\t\tGrand\tΝησιά\n",
	} {
		got, err := quartets.ReadPack(strings.NewReader(text))
		if assert.NoError(t, err, name) && got != want {
			t.Errorf("%s gives\n%s", name, textOf(t, got))
		}
	}
}

func TestAPackWithoutAHeaderIsNotMisread(t *testing.T) {
	for text, want := range map[string]string{
		"a;1,5\na;2,5\nb;3,5\nb;4,5":          "a,\"1,5\"\na,\"2,5\"\nb,\"3,5\"\nb,\"4,5\"\n",
		"a, b\t1\na, b\t2\nc, d\t3\nc, d\t4":  "\"a, b\",1\n\"a, b\",2\n\"c, d\",3\n\"c, d\",4\n",
		"a\t\"Tis\na\t5\"\nb\t\"x\" y\nb\tz":  "a,\"\"\"Tis\"\na,\"5\"\"\"\nb,\"\"\"x\"\" y\"\nb,z\n",
		"a,5\" nail\na,b\nE,1\nE,2\né,1\né,2": "a,\"5\"\" nail\"\na,b\nE,1\nE,2\né,1\né,2\n",
	} {
		assert.Equal(t, "family,card\n"+want, textOf(t, readPack(t, text)))
	}
}

func TestWhatIsInDoubtIsRefusedWithItsLineAndCause(t *testing.T) {
	const two = "a,1\na,2\nb,3\nb,4\n"
	heavy := func(filler string) string {
		return strings.ReplaceAll(rows(16, 16, 16, 16, 16, 16), "\n", ","+strings.Repeat(filler, 200)+"\n")
	}
	for _, c := range []struct{ text, want string }{
		{"", "0 empty"},
		{"family,card\n,\n", "0 empty"},
		{"a,1\na,caf\xe9\n", "2 not-unicode"},
		{"PK\x03\x04\x14\x00\x06\x00", "1 not-unicode"},
		{two + "????,1\n????,2", "5 not-unicode"},
		{"Birds,Robin,Wren,Owl,Tit\nTrees,Oak,Ash,Elm,Yew", "1 layout"},
		{"Birds,Trees,Fish\nRobin,Oak,Cod\nWren,Ash,Eel\n,Elm,Ray", "1 layout"},
		{"Family,Card 1,Card 2\nBirds,Robin,Wren\nTrees,Oak,Ash", "1 layout"},
		{"family,cards\nBirds,Robin,Wren\nTrees,Oak,Ash", "2 layout"},
		{"Robin\nWren\nOak\nAsh", "4 layout"},
		{"a,x;1\na,x;2\nb,x;3\nb,x;4", "1 separator"},
		{two + "b,\"5\nb,6", "5 quotes"},
		{"family,card,note\n" + two + "b,5,small, red", "6 spills"},
		{"family,card,name\n" + two, "1 two-columns"},
		{"a,1\na,2\nfamily,card\nb,3\nb,4\nc,5\nc,6", "3 late-header"},
		{"Familie,Karte\n" + two, "1 strange-header"},
		{two + "b,,a note\nTotal", "5 no-title, 6 no-title"},
		{"family,card\n,0\n" + two, "2 no-family"},
		{clean + "Rivière,Loire\nCUBES,27\nPlanets,Mars", "8 slip, 9 card-twice, 10 lone-card"},
		{"a,\"1\n\n1\"\n\na,x\na,X\nb,1\nb,2", "6 card-twice"},
		{"a,1\na,2", "1 one-family"},
		{rows(2, 17), "19 family-too-large"},
		{rows(16, 16, 16, 16, 16, 16, 16, 16), "128 too-many-cards"},
		{rows(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2), "65 too-many-families"},
		{two + "b," + strings.Repeat("é", 81) + "," + strings.Repeat("é", 201) + ",pictures/robin.jpeg", "5 long-title, 5 long-note, 5 long-picture"},
		{strings.Repeat("A title\n", 495) + "family,card\n" + two + "b,5", "501 too-many-rows"},
		{heavy("é"), "0 too-much-text"},
		{heavy("&"), "0 too-much-text"},
		{two + strings.Repeat("\n", 1<<20), "0 file-too-large"},
	} {
		_, err := quartets.ReadPack(strings.NewReader(c.text))
		var got []string
		for _, problem := range match.Problems(err) {
			require.ErrorIs(t, problem, quartets.ErrBadPack)
			var line int
			if at, ok := errors.AsType[*match.LineError](problem); ok {
				line = at.Line
			}
			reason, _ := errors.AsType[play.Reason](problem)
			got = append(got, fmt.Sprint(line, " ", strings.TrimPrefix(string(reason), "pack.")))
			assert.NotContains(t, problem.Error(), "{")
		}
		assert.Equal(t, c.want, strings.Join(got, ", "), "%.80q", c.text)
	}
}

func TestProblemsSayWhatToDoInThePlayersLanguage(t *testing.T) {
	_, err := quartets.ReadPack(strings.NewReader(clean + "Rivière,Loire"))
	assert.EqualError(t, err, `line 8: the family "Rivière" has only one card. If you meant "Rivières", correct it; if not, give it another`)
	french := play.Narrator{Words: play.Translations().In("fr")}
	assert.Contains(t, french.Explain(err), "Si tu voulais dire «\u00a0Rivières\u00a0»")

	_, err = quartets.ReadPack(iotest.ErrReader(assert.AnError))
	require.ErrorIs(t, err, assert.AnError)
}

func TestCleanTextStaysTextInASpreadsheet(t *testing.T) {
	pack := readPack(t, "@home,=1+1\n@home,+2\n@home,-2\n's-Hertogenbosch,''=x\n's-Hertogenbosch,a=b")
	const want = "family,card\n'@home,'=1+1\n'@home,'+2\n'@home,'-2\n's-Hertogenbosch,''=x\n's-Hertogenbosch,a=b\n"
	assert.Equal(t, want, textOf(t, pack))
	assert.Equal(t, "=1+1", pack.Face(1).Title.Text)
	assert.Equal(t, "'=x", pack.Face(4).Title.Text)
	assert.True(t, identical(pack, readPack(t, want)))
}

func TestPacksAreEqualIfTheirTextsAre(t *testing.T) {
	first := readPack(t, clean)
	runtime.GC()
	assert.True(t, identical(first, readPack(t, clean)))
	assert.False(t, identical(first, readPack(t, clean+"Cubes,64")))
	assert.True(t, identical(quartets.Pack{}, readPack(t, textOf(t, quartets.Pack{}))))
	assert.Equal(t, "42 cards in 7 families", quartets.Pack{}.String())
}

func TestATitleInSeveralFamiliesIsTypedWithItsFamily(t *testing.T) {
	pack := readPack(t, clean)
	for _, name := range []string{"Νησιά Grand", "grand νησιά", pack.ID(4)} {
		c, err := pack.Parse(name)
		require.NoError(t, err)
		assert.EqualValues(t, 4, c, name)
	}
	_, err := pack.Parse("grand")
	require.ErrorContains(t, err, "more than one card")
}

// Whatever is read as a pack is written as text that reads as the same, and
// each of its cards has an ID that a move can hold.
func FuzzReadPack(f *testing.F) {
	for _, text := range []string{
		clean, "2,2\n2,3\n3,2\n3,3\n3,2 3", "family,card\nfamily,card\nfamily,x\nb,1\nb,2",
		"♥,4♥\n♥,4♠\n+,+2\n+,-2\n+,2", "a,C#\na,C\nb,#\nb,ask\nb,🐱\nb,.", "a,@1\na,\"x,\"\na,x\nb,İ\nb,ß\nb,ΟΔΟΣ\nb,Ⅷ\nb,viii\nb,x.", "a,Malmö\na,Malmo\nb,ふた\nb,ぶた\nb,x²\nb,x2\nb,ｘ2\nb,a b\nb,a-b\nb,ab",
	} {
		readPack(f, text)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pack, err := quartets.ReadPack(strings.NewReader(text))
		if err != nil {
			require.ErrorIs(t, err, quartets.ErrBadPack)
			return
		}
		require.True(t, identical(pack, readPack(t, textOf(t, pack))), textOf(t, pack))
		for c := range pack.Cards().All() {
			back, err := pack.Parse(pack.ID(c))
			require.NoError(t, err)
			require.Equal(t, c, back)
			m := quartets.Ask(0, 1, pack.ID(c))
			for _, parse := range []func(play.Seat, string) (quartets.Move, error){quartets.ParseMove, pack.ParseMove} {
				parsed, err := parse(0, m.String())
				require.NoError(t, err)
				require.True(t, identical(parsed, m), "%v reads as %v", m, parsed)
			}
		}
	})
}
