// Package scoresheet writes the scores and statistics out, for a person or a spreadsheet.
package scoresheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"basic-cabinet/config"
	"basic-cabinet/menu/records"
)

// WriteText writes each game's two tables and its statistics.
func WriteText(w io.Writer, book *records.Book) error {
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	if len(book.Editions()) == 0 {
		fmt.Fprintln(out, "Nothing has been played yet.")
	}
	for _, edition := range book.Editions() {
		page := book.Games[edition]
		event := page.Events[book.Event]
		fmt.Fprintf(out, "%s (%s)\n", config.OneLine(page.Title), config.OneLine(string(edition)))
		fmt.Fprintf(out, "\tthis event\tall time\n\t%s\t%s\n", event.Describe(), page.Total().Describe())
		for i := range max(len(event.Scores), len(page.AllTime)) {
			fmt.Fprintf(out, "%3d\t%s\t%s\n", i+1, entry(event.Scores, i), entry(page.AllTime, i))
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}

func entry(table records.Table, i int) string {
	if i >= len(table) {
		return ""
	}
	return fmt.Sprintf("%s %d", config.OneLine(table[i].Initials), table[i].Score)
}

// WriteCSV writes a row for each score, or one for a table that has none. The
// event is a number from 1, or "all"; plays and seconds are that event's.
func WriteCSV(w io.Writer, book *records.Book) error {
	rows := [][]string{{"game", "title", "event", "rank", "initials", "score", "plays", "seconds"}}
	for _, edition := range book.Editions() {
		page := book.Games[edition]
		add := func(event string, outing records.Outing) {
			row := func(rank, initials, score string) []string {
				return []string{
					asText(string(edition)), asText(page.Title), event, rank, asText(initials), score,
					strconv.Itoa(outing.Plays), strconv.FormatFloat(outing.Seconds, 'f', 0, 64),
				}
			}
			if len(outing.Scores) == 0 {
				rows = append(rows, row("", "", ""))
			}
			for i, e := range outing.Scores {
				rows = append(rows, row(strconv.Itoa(i+1), e.Initials, fmt.Sprint(e.Score)))
			}
		}
		total := page.Total()
		total.Scores = page.AllTime
		add("all", total)
		for _, number := range slices.Sorted(maps.Keys(page.Events)) {
			add(fmt.Sprint(number+1), page.Events[number])
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// asText stops a spreadsheet from reading a cell as a formula.
func asText(cell string) string {
	if cell = config.OneLine(cell); cell != "" && strings.ContainsRune("=+-@", rune(cell[0])) {
		return "'" + cell
	}
	return cell
}
