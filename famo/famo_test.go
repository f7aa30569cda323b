package famo_test

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

var sets = []struct {
	cards []famo.Card
	ids   string
}{
	{[]famo.Card{famo.Boadicea, famo.Sword, famo.Horses, famo.Chariot}, "[boadicea sword horses chariot]"},
	{[]famo.Card{famo.GraceDarling, famo.Lighthouse, famo.Oars, famo.Shipwreck}, "[grace-darling lighthouse oars shipwreck]"},
	{[]famo.Card{famo.FlorenceNightingale, famo.HeadDress, famo.HospitalBed, famo.Lamp}, "[florence-nightingale head-dress hospital-bed lamp]"},
	{[]famo.Card{famo.WilliamTell, famo.Apple, famo.Quiver, famo.Bow}, "[william-tell apple quiver bow]"},
	{[]famo.Card{famo.FrancisDrake, famo.Bowls, famo.Green, famo.Armada}, "[francis-drake bowls green armada]"},
	{[]famo.Card{famo.WalterRaleigh, famo.Cloak, famo.Ruffle, famo.HatAndPlume}, "[walter-raleigh cloak ruffle hat-and-plume]"},
	{[]famo.Card{famo.GuyFawkes, famo.HousesOfParliament, famo.PowderBarrel, famo.Key}, "[guy-fawkes houses-of-parliament powder-barrel key]"},
	{[]famo.Card{famo.RobertBruce, famo.Shield, famo.Spider, famo.Web}, "[robert-bruce shield spider web]"},
	{[]famo.Card{famo.DickTurpin, famo.Mask, famo.BlackBess, famo.Pistol}, "[dick-turpin mask black-bess pistol]"},
	{[]famo.Card{famo.JamesWatt, famo.Kettle, famo.SteamPump, famo.Apron}, "[james-watt kettle steam-pump apron]"},
	{[]famo.Card{famo.AdmiralNelson, famo.ShipsCannon, famo.Telescope, famo.HMSVictory}, "[admiral-nelson ships-cannon telescope hms-victory]"},
}

// Shuffles start from the cards in order, so their numbers are frozen too.
func TestPinnedPackIsElevenSetsAndTheJoker(t *testing.T) {
	require.Len(t, sets, famo.Sets)
	var pack []famo.Card
	for i, set := range sets {
		pack = append(pack, set.cards...)
		for _, c := range set.cards {
			assert.Equal(t, set.ids, c.Set().String())
			assert.Equal(t, set.cards[0], c.Character())
			assert.Equal(t, c == set.cards[0], c.IsCharacter())
			assert.Equal(t, i, famo.Families().Index(c))
			assert.Equal(t, strconv.Itoa(i+1), c.Face().Mark)
		}
	}
	assert.Equal(t, append(pack, famo.Joker), famo.Pack().Cards())
	assert.Equal(t, 45, famo.Pack().Len())
}

func TestOnlyThePackHasSets(t *testing.T) {
	for _, c := range []famo.Card{0, famo.Joker, famo.Joker + 1, 255} {
		assert.Zero(t, c.Set())
		assert.Zero(t, c.Character())
		assert.False(t, c.IsCharacter())
	}
}

func TestEveryCardAnswersToItsIDAndTitle(t *testing.T) {
	narrator := play.Narrator{Words: famo.PackWords()}
	for c := range famo.Pack().All() {
		for _, name := range []string{c.String(), c.Title()} {
			got, err := famo.ParseCard(name)
			assert.NoError(t, err)
			assert.Equal(t, c, got)
		}
		assert.Equal(t, c.Title(), narrator.Say(c.Face().Title))
	}
}

func TestFaces(t *testing.T) {
	assert.Equal(t, play.Face{
		ID: "mask", Title: play.Say("famo.mask"), Caption: play.Say("famo.dick-turpin"),
		Kind: "clue", Group: "dick-turpin", Colour: 9, Mark: "9",
	}, famo.Mask.Face())
	assert.Equal(t, "character", famo.DickTurpin.Face().Kind)
	assert.Equal(t, play.Face{ID: "joker", Title: play.Say("famo.joker"), Kind: "joker"}, famo.Joker.Face())
	assert.Empty(t, famo.Card(200).Face().Kind, "what is no card is no Joker")
}

func TestCardsAreNamesInJSON(t *testing.T) {
	var cards []famo.Card
	require.NoError(t, json.Unmarshal([]byte(`["Ships’ Cannon", "JOKER"]`), &cards))
	data, err := json.Marshal(cards)
	require.NoError(t, err)
	assert.Equal(t, `["ships-cannon","joker"]`, string(data))

	var unknown *card.UnknownError
	assert.ErrorAs(t, json.Unmarshal([]byte(`["ace"]`), &cards), &unknown)
	_, err = json.Marshal(famo.Card(0))
	assert.ErrorAs(t, err, &unknown)
}
