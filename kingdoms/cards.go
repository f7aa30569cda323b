package kingdoms

import (
	"github.com/parlour/parlour/card"
)

// The cards of the Western series and then the Eastern, each Kingdom card before
// its Towns. The rulebook only counts the Towns, so these are a reconstruction.
const (
	England Card = iota + 1
	London
	Liverpool
	Manchester
	Birmingham
	Bristol
	York
	Oxford

	Scotland
	Edinburgh
	Glasgow
	Aberdeen
	Dundee
	Perth

	Ireland
	Dublin
	Cork
	Limerick
	Waterford
	Galway

	France
	Paris
	Lyons
	Marseilles
	Bordeaux
	Rouen
	Toulouse
	Nantes

	Spain
	Madrid
	Barcelona
	Seville
	Granada
	Cadiz
	Valencia

	Portugal
	Lisbon
	Oporto
	Coimbra

	Belgium
	Brussels
	Antwerp
	Ghent
	Bruges

	Holland
	Amsterdam
	Rotterdam
	TheHague
	Utrecht

	Switzerland
	Berne
	Geneva
	Zurich
	Basle

	Russia
	StPetersburg
	Moscow
	NizhnyNovgorod
	Kazan
	Archangel
	Astrakhan
	Smolensk
	Tula

	Germany
	Berlin
	Hamburg
	Munich
	Dresden
	Cologne
	Leipzig
	Frankfurt

	Austria
	Vienna
	Salzburg
	Innsbruck
	Graz
	Linz
	Klagenfurt

	Italy
	Rome
	Naples
	Milan
	Venice
	Florence
	Turin
	Genoa
	Palermo

	Sweden
	Stockholm
	Gothenburg
	Uppsala
	Malmo

	Denmark
	Copenhagen
	Aarhus
	Odense
	Aalborg
	Elsinore
	Roskilde

	Greece
	Athens
	Corinth
	Patras

	Norway
	Christiania
	Bergen
	Trondheim

	EuropeanTurkey
	Constantinople
	Adrianople
	Gallipoli
)

var kingdomCards = card.SetOf(
	England, Scotland, Ireland, France, Spain, Portugal, Belgium, Holland, Switzerland,
	Russia, Germany, Austria, Italy, Sweden, Denmark, Greece, Norway, EuropeanTurkey,
)

// A name after a bar is also accepted when typed.
var names = card.MustNumber[Card](
	"England", "London", "Liverpool", "Manchester", "Birmingham", "Bristol", "York", "Oxford",
	"Scotland", "Edinburgh", "Glasgow", "Aberdeen", "Dundee", "Perth",
	"Ireland", "Dublin", "Cork", "Limerick", "Waterford", "Galway",
	"France", "Paris", "Lyons|Lyon", "Marseilles|Marseille", "Bordeaux", "Rouen", "Toulouse", "Nantes",
	"Spain", "Madrid", "Barcelona", "Seville", "Granada", "Cádiz", "Valencia",
	"Portugal", "Lisbon", "Oporto|Porto", "Coimbra",
	"Belgium", "Brussels", "Antwerp", "Ghent", "Bruges",
	"Holland", "Amsterdam", "Rotterdam", "The Hague", "Utrecht",
	"Switzerland", "Berne|Bern", "Geneva", "Zürich", "Basle|Basel",
	"Russia", "St Petersburg|Saint Petersburg", "Moscow", "Nizhny Novgorod", "Kazan", "Archangel|Arkhangelsk", "Astrakhan", "Smolensk", "Tula",
	"Germany", "Berlin", "Hamburg", "Munich", "Dresden", "Cologne", "Leipzig", "Frankfurt",
	"Austria", "Vienna", "Salzburg", "Innsbruck", "Graz", "Linz", "Klagenfurt",
	"Italy", "Rome", "Naples", "Milan", "Venice", "Florence", "Turin", "Genoa", "Palermo",
	"Sweden", "Stockholm", "Gothenburg", "Uppsala", "Malmö",
	"Denmark", "Copenhagen", "Aarhus", "Odense", "Aalborg", "Elsinore|Helsingør", "Roskilde",
	"Greece", "Athens", "Corinth", "Patras",
	"Norway", "Christiania|Oslo", "Bergen", "Trondheim",
	"European Turkey", "Constantinople|Istanbul", "Adrianople|Edirne", "Gallipoli|Gelibolu",
)
