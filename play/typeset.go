package play

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// SVG cannot wrap text, and the viewer's fonts are unknown here. So this file
// breaks lines by estimated widths. All lengths but a box's are in ems.
const (
	leading         = 1.12
	paragraphGap    = 0.22
	descent         = 0.21 // the room below a baseline
	widestCharacter = 1.3  // an emoji or a flag
)

// A block is text broken into lines, at a size that fits its box.
type block struct {
	size  float64
	lines []textLine
}

type textLine struct {
	text      string
	direction string  // of its paragraph
	baseline  float64 // from the top of the block
}

func (b block) height() float64 { return (b.lines[len(b.lines)-1].baseline + descent) * b.size }

// A piece is text that stays on one line.
type piece struct {
	text         string
	width, space float64 // of its letters, and of the space after them
}

func measured(texts []string) []piece {
	pieces := make([]piece, len(texts))
	for i, text := range texts {
		letters := strings.TrimRight(text, " ")
		pieces[i] = piece{text, textWidth(letters), textWidth(text[len(letters):])}
	}
	return pieces
}

// typeset finds the largest size, up to most, at which the paragraphs fit b.
// It splits a word only if keeping it whole would take a much smaller size.
func typeset(paragraphs []string, b box, most float64) block {
	const smallPrint, tiniest = 26, 0.1 // 7 points; and only a book would need less
	var words [][]piece
	for _, paragraph := range paragraphs {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			words = append(words, measured(unbreakable(paragraph)))
		}
	}
	for size := most; ; size *= 0.95 {
		pieces, measure := words, b.w/size
		if size < max(most*0.4, smallPrint) {
			pieces = mapped(words, func(words []piece) []piece { return splitWiderThan(measure, words) })
		}
		if fits(pieces, measure, b.h/size) || size < tiniest {
			return block{size, setLines(pieces, measure)}
		}
	}
}

func fits(paragraphs [][]piece, measure, height float64) bool {
	height += paragraphGap
	for _, pieces := range paragraphs {
		if slices.ContainsFunc(pieces, func(p piece) bool { return p.width > measure }) {
			return false
		}
		height -= float64(len(wrapped(pieces, measure)))*leading + paragraphGap
	}
	return height >= 0
}

func setLines(paragraphs [][]piece, measure float64) (lines []textLine) {
	bottom := 0.0
	for _, pieces := range paragraphs {
		direction := directionOf(joined(pieces))
		for _, line := range balanced(pieces, measure) {
			bottom += leading
			lines = append(lines, textLine{joined(line), direction, bottom - descent})
		}
		bottom += paragraphGap
	}
	return lines
}

func joined(pieces []piece) string {
	var text strings.Builder
	for _, p := range pieces {
		text.WriteString(p.text)
	}
	return strings.TrimSpace(text.String())
}

// balanced wraps pieces into the fewest lines, and makes those about equally long.
func balanced(pieces []piece, measure float64) [][]piece {
	lines := wrapped(pieces, measure)
	for _, share := range []float64{0.6, 0.7, 0.8, 0.9} {
		if narrower := wrapped(pieces, measure*share); len(narrower) == len(lines) {
			return narrower
		}
	}
	return lines
}

func wrapped(pieces []piece, measure float64) (lines [][]piece) {
	start, used := 0, 0.0
	for i, p := range pieces {
		if i > start && used+p.width > measure {
			lines = append(lines, pieces[start:i])
			start, used = i, 0
		}
		used += p.width + p.space
	}
	return append(lines, pieces[start:])
}

func splitWiderThan(measure float64, pieces []piece) (split []piece) {
	for _, p := range pieces {
		if p.width > measure {
			split = append(split, measured(clusters(p.text))...)
		} else {
			split = append(split, p)
		}
	}
	return split
}

// unbreakable cuts text wherever a line may end: after a space or a hyphen, and
// between ideographs, but never before closing punctuation.
func unbreakable(text string) []string {
	var before rune
	return cutBefore(text, func(r rune) bool {
		may := before == ' ' || before == '-' && unicode.IsLetter(r) || before == '\u200b' || isIdeograph(r) && isIdeograph(before) ||
			strings.ContainsRune("、。，", before)
		before = r
		return may && r != ' ' && !unicode.In(r, unicode.M, unicode.Pe, unicode.Pf) && !strings.ContainsRune("!?:;,.", r)
	})
}

func isIdeograph(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }

// clusters cuts text into what a reader takes for characters: a letter with its
// marks, a conjunct, a flag, or emoji that are joined.
func clusters(text string) []string {
	var before rune
	halfFlag := false
	return cutBefore(text, func(r rune) bool {
		tied := extends(r) || strings.ContainsRune(joiners, before) || halfFlag && isFlagLetter(r)
		halfFlag = isFlagLetter(r) && !halfFlag
		before = r
		return !tied
	})
}

// joiners tie the next letter to the last: the zero-width joiner, the viramas
// that make conjuncts, and the Thai vowels that are written first.
const joiners = "\u200d\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2เแโใไ"

func extends(r rune) bool {
	const lightestSkin, darkestSkin = 0x1F3FB, 0x1F3FF
	return unicode.In(r, unicode.M, unicode.Cf) || r >= lightestSkin && r <= darkestSkin
}

func isFlagLetter(r rune) bool { return unicode.Is(unicode.Regional_Indicator, r) }

// cutBefore shows cuts every rune of text in turn, and cuts before those that it accepts.
func cutBefore(text string, cuts func(rune) bool) (pieces []string) {
	start := 0
	for i, r := range text {
		if cuts(r) && i > 0 {
			pieces = append(pieces, text[start:i])
			start = i
		}
	}
	return append(pieces, text[start:])
}

// initial returns the letter that stands for a title, or all of a short one, such as "12".
func initial(title string) string {
	letters := clusters(title)
	if len(letters) <= 2 {
		return title
	}
	for _, letter := range letters {
		if first, _ := utf8.DecodeRuneInString(letter); unicode.In(first, unicode.L, unicode.N, unicode.So) {
			return strings.ToUpper(letter)
		}
	}
	return letters[0]
}

// directionOf goes by the first letter.
func directionOf(text string) string {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam) && unicode.IsLetter(r):
			return "rtl"
		case unicode.IsLetter(r):
			return "ltr"
		}
	}
	return "ltr"
}

// textWidth estimates the width of text in a bold sans-serif font.
func textWidth(text string) (ems float64) {
	var before rune
	for _, r := range text {
		if before != '\u200d' || !unicode.Is(unicode.So, r) { // joined emoji make one picture
			ems += runeWidth(r)
		}
		before = r
	}
	return ems
}

func runeWidth(r rune) float64 {
	switch {
	case strings.ContainsRune(" ijlI.,:;!'’|íìîï\u00a0\u202f", r):
		return 0.29
	case strings.ContainsRune("frt()-/", r):
		return 0.36
	case strings.ContainsRune("mwM%æœжмфшщыюω", r):
		return 0.87
	case strings.ContainsRune("W@ÆŒЖФШЩЫЮ—…", r):
		return 1
	case r < utf8.RuneSelf || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) && !isWide(r):
		if unicode.IsUpper(r) {
			return 0.73
		}
		return 0.59
	}
	return scriptWidth(r)
}

func scriptWidth(r rune) float64 {
	switch {
	case unicode.Is(unicode.Mc, r):
		return 0.45
	case extends(r):
		return 0
	case isFlagLetter(r):
		return 0.63
	case r >= 0xFDF0 && r <= 0xFDFD, r == '⸺', r == '⸻', unicode.Is(unicode.Cuneiform, r): // whole words in one character
		return 6
	case unicode.Is(unicode.So, r) && r > 0xFFFF:
		return 1.25
	case isWide(r):
		return 1
	case unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.P):
		return 0.53
	case unicode.In(r, unicode.Thai, unicode.Lao, unicode.Armenian, unicode.Devanagari, unicode.Bengali, unicode.Gujarati, unicode.Gurmukhi):
		return 0.66
	case unicode.In(r, unicode.Tamil, unicode.Malayalam, unicode.Myanmar):
		return 1
	}
	return 0.85
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}
