package guess

import "basic-cabinet/cabinet/internal/collection"

// findDiskMenu has the game end where it would go back to its disk's menu.
// It returns one that is missing, which must wait until the game has been seen to play without.
func (w *work) findDiskMenu() (missing string) {
	if !w.given.Unmapped || w.given.Stated.DiskMenu {
		return ""
	}
	menu := collection.MenuOf(w.given)
	if menu.IsMissing {
		return menu.File
	}
	given := *w.given
	given.DiskMenu = menu.File
	w.given, w.game.DiskMenu = &given, menu.File
	return ""
}
