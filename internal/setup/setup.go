// Package setup checks and describes the options that games have in common.
package setup

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/spelling"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// A Number is a whole-number option, stated once for checking and for menus.
type Number struct {
	Name              string
	Min, Max, Default int
	Help              string // a catalogue key; "option."+Name if empty
}

// MaxRounds is the most rounds that can be agreed on.
const MaxRounds = 99

// Rounds is the option of every game that has several.
var Rounds = Number{Name: "rounds", Min: 1, Max: MaxRounds, Default: 1}

// Series is the option of both games of Kingdoms of Europe.
var Series = match.Option{
	Name: "series", Kind: match.Choice, Help: play.Say("option.series"),
	Default: "western", Choices: []string{"western", "eastern", "both"},
}

// Players returns the option for the number of players.
func Players(least, most int) Number {
	return Number{Name: "players", Min: least, Max: most, Default: 4}
}

func first(players int) Number { return Number{Name: "first", Max: players - 1} }

// Option describes n.
func (n Number) Option() match.Option {
	return match.Option{
		Name: n.Name, Kind: match.Number, Help: play.Say(cmp.Or(n.Help, "option."+n.Name)),
		Default: strconv.Itoa(n.Default), Min: n.Min, Max: n.Max,
	}
}

// Options describes the options of all games, with a game's own among them.
func Options(players Number, own ...match.Option) []match.Option {
	options := append(append([]match.Option{players.Option()}, own...),
		first(players.Max).Option(),
		match.Option{Name: "order", Kind: match.Cards, Help: play.Say("option.order")})
	for i := range options {
		options[i].Choices = slices.Clone(options[i].Choices)
	}
	return options
}

// A Check reads a config, and keeps the first fault that it finds.
type Check struct {
	Words play.Catalogue
	Err   error
}

// Fail records a fault, unless there already is one.
func (c *Check) Fail(reason play.Reason, args ...play.Arg) {
	if c.Err == nil {
		c.Err = c.Words.Error(reason, args...)
	}
}

// Number returns value, or the option's default if value is 0 or out of range.
func (c *Check) Number(option Number, value int) int {
	if value = cmp.Or(value, option.Default); value < option.Min || value > option.Max {
		c.Fail(play.ErrBadConfig+".range", play.TextArg("option", option.Name), play.NumberArg("value", value),
			play.NumberArg("min", option.Min), play.NumberArg("max", option.Max))
		return option.Default
	}
	return value
}

// Choice returns value, or the option's default if value is empty or not a choice.
func Choice[T ~string](c *Check, option match.Option, value T) T {
	if slices.Contains(option.Choices, string(value)) {
		return value
	}
	if value != "" {
		c.Fail(play.ErrBadConfig+".choice", play.TextArg("option", option.Name),
			play.TextArg("text", spelling.Quote(string(value))), play.TextArg("choices", strings.Join(option.Choices, ", ")))
	}
	return T(option.Default)
}

// First returns the seat that starts.
func (c *Check) First(seat play.Seat, players int) play.Seat {
	return play.Seat(c.Number(first(players), int(seat)))
}

// Stack returns the pack for the first deal, as [deck.Stacked] does.
func Stack[C stage.Card](c *Check, pack card.Set[C], order []C, seed deck.Seed) deck.Pile[C] {
	pile, err := deck.Stacked(pack, order, seed)
	if err == nil {
		return pile
	}
	if fault, _ := errors.AsType[*deck.OrderError[C]](err); fault.Repeated {
		c.Fail(play.ErrBadConfig+".twice", stage.Named(fault.Card))
	} else {
		c.Fail(play.ErrBadConfig+".unused", stage.Named(fault.Card))
	}
	return pile
}
