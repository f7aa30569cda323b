package match

// Problems lists the errors that err joins, or err alone, for a narrator to
// explain one by one. It returns none for nil.
func Problems(err error) (problems []error) {
	joined, ok := err.(interface{ Unwrap() []error }) //nolint:errorlint // a wrapped list would lose its wrapper's words
	if !ok && err != nil {
		return []error{err}
	}
	if ok {
		for _, part := range joined.Unwrap() {
			problems = append(problems, Problems(part)...)
		}
	}
	return problems
}
