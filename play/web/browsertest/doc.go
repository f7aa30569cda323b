// Package browsertest plays the web example in headless Chromium. It is a module
// of its own, so that the library does not depend on a browser driver.
//
// The tests use the browser that $CHROMIUM names, or else look for one on PATH.
package browsertest
