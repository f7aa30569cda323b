package match

// PretendLen makes a new match count that many moves, which saves playing them.
func PretendLen(m Match, moves int) { m.at.(interface{ pretendLen(int) }).pretendLen(moves) }

func (h *history[C, S, M, V]) pretendLen(moves int) { h.page.moves = moves }
