// Package quartets is Happy Families with any pack.
package quartets
