package president

import (
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// Fact returns one short fact about a Town, for a bot or a front-end to relate.
// It does not name the Town's country. Any other card gives the zero phrase.
// [Words] has the English, which is model-written.
func Fact(town kingdoms.Card) play.Phrase {
	if facts[town] == "" {
		return play.Phrase{}
	}
	return play.Say("kingdoms-president.fact." + town.String())
}

func factWords() play.Catalogue {
	words := make(play.Catalogue, len(facts))
	for town, fact := range facts {
		words[Fact(town).Key] = fact
	}
	return words
}

var facts = map[kingdoms.Card]string{
	kingdoms.London:     "Big Ben is the great bell in the clock tower of its Parliament.",
	kingdoms.Liverpool:  "The Beatles were formed in this port on the Mersey.",
	kingdoms.Manchester: "Its cotton trade earned it the nickname Cottonopolis.",
	kingdoms.Birmingham: "Boulton and Watt ran their steam engine business here.",
	kingdoms.Bristol:    "Brunel designed its Clifton Suspension Bridge, over the Avon Gorge.",
	kingdoms.York:       "The Vikings called it Jorvik.",
	kingdoms.Oxford:     "The Bodleian Library belongs to its university.",

	kingdoms.Edinburgh: "Its castle stands on the rock of an extinct volcano.",
	kingdoms.Glasgow:   "It grew famous for building ships on the Clyde.",
	kingdoms.Aberdeen:  "Its grey stone gives it the name of the Granite City.",
	kingdoms.Dundee:    "It is known for jute, jam and journalism.",
	kingdoms.Perth:     "It stands on the Tay, and is called the Fair City.",

	kingdoms.Dublin:    "The Book of Kells is kept at its Trinity College.",
	kingdoms.Cork:      "Its centre is an island between two channels of the River Lee.",
	kingdoms.Limerick:  "King John's Castle stands here, beside the Shannon.",
	kingdoms.Waterford: "It is famous for its cut crystal.",
	kingdoms.Galway:    "The Claddagh ring is named after its old fishing quarter.",

	kingdoms.Paris:      "The Eiffel Tower was built for its exhibition of 1889.",
	kingdoms.Lyons:      "This city of silk weavers stands where the Saône joins the Rhône.",
	kingdoms.Marseilles: "Sailors from Phocaea founded this port in about 600 BC.",
	kingdoms.Bordeaux:   "This port on the Garonne is famous for its wine.",
	kingdoms.Rouen:      "Monet painted its cathedral again and again.",
	kingdoms.Toulouse:   "Its brick buildings give it the name of the Pink City.",
	kingdoms.Nantes:     "Jules Verne was born in this port on the Loire.",

	kingdoms.Madrid:    "The Prado museum is here.",
	kingdoms.Barcelona: "Gaudí designed its church of the Sagrada Família.",
	kingdoms.Seville:   "Its bell tower, the Giralda, was built as a minaret.",
	kingdoms.Granada:   "The palace of the Alhambra looks down on it.",
	kingdoms.Cadiz:     "The Phoenicians founded this Atlantic port.",
	kingdoms.Valencia:  "Paella comes from the rice-growing land around it.",

	kingdoms.Lisbon:  "An earthquake destroyed much of it in 1755.",
	kingdoms.Oporto:  "Port wine is named after this city on the Douro.",
	kingdoms.Coimbra: "Its old university stands on a hill above the Mondego.",

	kingdoms.Brussels: "Guild houses line its great square, the Grand-Place.",
	kingdoms.Antwerp:  "This port on the Scheldt is a centre of the diamond trade.",
	kingdoms.Ghent:    "Its cathedral has the Van Eycks' altarpiece of the Mystic Lamb.",
	kingdoms.Bruges:   "A medieval belfry towers over its market square and canals.",

	kingdoms.Amsterdam: "Rembrandt's Night Watch hangs in its Rijksmuseum.",
	kingdoms.Rotterdam: "The Erasmus Bridge crosses the river in this great port.",
	kingdoms.TheHague:  "The International Court of Justice sits in its Peace Palace.",
	kingdoms.Utrecht:   "A storm in 1674 brought down the nave of its cathedral, and left the tower standing alone.",

	kingdoms.Berne:  "A bear walks across its coat of arms.",
	kingdoms.Geneva: "The Red Cross was founded here in 1863.",
	kingdoms.Zurich: "The River Limmat flows out of its lake.",
	kingdoms.Basle:  "The mathematician Euler was born in this city on the Rhine.",

	kingdoms.StPetersburg:   "Peter the Great founded it on the Neva in 1703.",
	kingdoms.Moscow:         "St Basil's Cathedral stands on its Red Square.",
	kingdoms.NizhnyNovgorod: "It stands where the Oka joins the Volga.",
	kingdoms.Kazan:          "Ivan the Terrible captured it in 1552.",
	kingdoms.Archangel:      "It is a port on the Dvina, near the White Sea.",
	kingdoms.Astrakhan:      "This city of the Volga delta is known for caviar.",
	kingdoms.Smolensk:       "Napoleon fought a battle for this city on the Dnieper in 1812.",
	kingdoms.Tula:           "It is famous for samovars and gingerbread.",

	kingdoms.Berlin:    "A wall divided it from 1961 to 1989.",
	kingdoms.Hamburg:   "Brahms was born in this port on the Elbe.",
	kingdoms.Munich:    "It holds the Oktoberfest.",
	kingdoms.Dresden:   "Its domed Frauenkirche was rebuilt from ruins, and reopened in 2005.",
	kingdoms.Cologne:   "Its cathedral was begun in 1248, and finished only in 1880.",
	kingdoms.Leipzig:   "Bach directed the music at its St Thomas Church.",
	kingdoms.Frankfurt: "Goethe was born in this city on the Main.",

	kingdoms.Vienna:     "The palace of Schönbrunn is here.",
	kingdoms.Salzburg:   "Mozart was born here in 1756.",
	kingdoms.Innsbruck:  "It held the Winter Olympics in both 1964 and 1976.",
	kingdoms.Graz:       "A clock tower on the Schlossberg looks down on it.",
	kingdoms.Linz:       "This city on the Danube gave its name to a jam tart with a lattice top.",
	kingdoms.Klagenfurt: "Its emblem is a dragon, the Lindwurm.",

	kingdoms.Rome:     "Gladiators fought in its Colosseum.",
	kingdoms.Naples:   "It looks across its bay to Vesuvius.",
	kingdoms.Milan:    "Leonardo painted his Last Supper on a wall here.",
	kingdoms.Venice:   "Gondolas carry people along its canals.",
	kingdoms.Florence: "Brunelleschi built the dome of its cathedral.",
	kingdoms.Turin:    "Fiat was founded here in 1899.",
	kingdoms.Genoa:    "The violinist Paganini was born in this port.",
	kingdoms.Palermo:  "Its Palatine Chapel is lined with golden mosaics.",

	kingdoms.Stockholm:  "The warship Vasa sank in its harbour in 1628.",
	kingdoms.Gothenburg: "Volvo built its first car here in 1927.",
	kingdoms.Uppsala:    "The botanist Linnaeus taught at its university.",
	kingdoms.Malmo:      "A twisting skyscraper, the Turning Torso, stands here.",

	kingdoms.Copenhagen: "A statue of the Little Mermaid sits by its harbour.",
	kingdoms.Aarhus:     "A rainbow walkway crowns its art museum.",
	kingdoms.Odense:     "Hans Christian Andersen was born here in 1805.",
	kingdoms.Aalborg:    "It stands on the Limfjord, and gave its name to an aquavit.",
	kingdoms.Elsinore:   "Shakespeare set Hamlet in its castle.",
	kingdoms.Roskilde:   "Five Viking ships raised from its fjord are on show here.",

	kingdoms.Athens:  "The Parthenon stands on its Acropolis.",
	kingdoms.Corinth: "A ship canal was cut through its isthmus, and opened in 1893.",
	kingdoms.Patras:  "This port is known for its carnival, and its great church of St Andrew.",

	kingdoms.Christiania: "The Nobel Peace Prize is presented here.",
	kingdoms.Bergen:      "Hanseatic merchants traded from its wooden wharf, Bryggen.",
	kingdoms.Trondheim:   "Its Nidaros Cathedral was built over the grave of St Olav.",

	kingdoms.Constantinople: "Justinian built its great domed church, Hagia Sophia.",
	kingdoms.Adrianople:     "The architect Sinan built its Selimiye Mosque.",
	kingdoms.Gallipoli:      "This port stands on the strait of the Dardanelles.",
}
