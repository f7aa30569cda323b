package browsertest

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// patience is generous, as the tests wait for things to happen and never for time to pass.
const patience = 90 * time.Second

type screen struct {
	width, height int64
	animated      bool // which is slow without a graphics card
}

var desktop, phone = screen{width: 1366, height: 800}, screen{width: 390, height: 780}

// A browser is one person's Chromium, with a profile of its own.
type browser struct {
	t    *testing.T
	ctx  context.Context
	wire *wire
}

func newBrowser(s *server, size screen) *browser {
	// chromedp looks on PATH, and turns the sandbox off only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", !size.animated), chromedp.WSURLReadTimeout(patience))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	b := &browser{t: s.t, wire: newWire(s)}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(allocator, chromedp.WithListener(func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			s.t.Errorf("the page threw: %+v", thrown.ExceptionDetails.Exception)
		}
	}))
	s.t.Cleanup(func() {
		quit()
		release()
	})
	b.ctx = ctx
	require.NoError(s.t, chromedp.Do(ctx, chromedp.EmulateViewport(size.width, size.height)), "starting Chromium")
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
}

func (b *browser) visit(path string) { b.do(chromedp.Navigate(b.wire.URL + path)) }

func (b *browser) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

func evaluate[T any](b *browser, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script))
}

// ask returns the value of a script.
func ask[T any](b *browser, format string, args ...any) T {
	b.t.Helper()
	value, err := evaluate[T](b, fmt.Sprintf(format, args...))
	require.NoError(b.t, err)
	return value
}

// until waits for something to come true, and otherwise fails with what the page says.
func (b *browser) until(what string, done func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s; the page says:\n%s", what, b.text("body"))
		}
	}
}

// has reports false while a page is loading, too.
func (b *browser) has(selector string) bool {
	found, _ := evaluate[bool](b, fmt.Sprintf(`document.querySelector(%q) !== null`, selector))
	return found
}

func (b *browser) await(selector string) {
	b.t.Helper()
	b.until(selector, func() bool { return b.has(selector) })
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	return ask[string](b, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

// click uses the mouse, so it fails on what is covered or cannot be scrolled to.
// It aims at the top, which is all that shows of a card beneath another.
func (b *browser) click(selector string) {
	b.t.Helper()
	var point []float64
	b.until("a clear click on "+selector, func() bool {
		point, _ = evaluate[[]float64](b, fmt.Sprintf(`(() => {
			const target = document.querySelector(%q);
			target.scrollIntoView({ block: "center" });
			const box = target.getBoundingClientRect();
			const point = [box.x + box.width / 2, box.y + 11];
			return target.contains(document.elementFromPoint(...point)) ? point : [];
		})()`, selector))
		return len(point) == 2
	})
	b.do(chromedp.MouseClickXY(point[0], point[1]))
}

func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.click(selector)
	ask[bool](b, `document.activeElement.select(), true`)
	b.press(text)
}

// choose sets the nth field of that name. A script does it, as a select's menu is not part of the page.
func (b *browser) choose(name string, nth int, value string) {
	b.t.Helper()
	require.Equal(b.t, value, ask[string](b, `(() => {
		const field = document.getElementsByName(%q)[%d];
		field.value = %q;
		field.dispatchEvent(new Event("change", { bubbles: true }));
		return field.value;
	})()`, name, nth, value))
}

// watchFor returns a function that says whether selector has matched since, however briefly.
func (b *browser) watchFor(selector string) func() bool {
	b.t.Helper()
	ask[bool](b, `new MutationObserver(() => (window.spotted ||= document.querySelector(%q) !== null))
		.observe(document.body, { subtree: true, childList: true, attributes: true }), window.spotted = false`, selector)
	return func() bool { return ask[bool](b, "window.spotted") }
}
