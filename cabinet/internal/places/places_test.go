package places

import (
	"path/filepath"
	"testing"

	"basic-cabinet/config"
)

func TestOwnPlacesComeBeforeAKiosks(t *testing.T) {
	there, absent := t.TempDir(), filepath.Join(t.TempDir(), "absent")
	for _, c := range []struct {
		given, own string
		installed  bool
		want       string
	}{{"flag", there, true, "flag"}, {"", there, true, there}, {"", absent, true, "kiosk"}, {"", absent, false, absent}} {
		if got := choose(c.given, c.own, "kiosk", c.installed); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}

func TestXDG(t *testing.T) {
	t.Setenv("HOME", "/home/pi")
	for value, want := range map[string]string{"/data": "/data/basic-cabinet/games", "relative": "/home/pi/.local/share/basic-cabinet/games"} {
		t.Setenv("XDG_DATA_HOME", value)
		if got := xdg("XDG_DATA_HOME", ".local/share", "games"); got != want {
			t.Errorf("%s gave %s", value, got)
		}
	}
}

func TestOnlyANamedFileMustExist(t *testing.T) {
	absent := Places{Config: filepath.Join(t.TempDir(), "cabinet.toml")}
	_, unnamed := absent.LoadConfig(config.Known{})
	settings, named := absent.Resolve(false).LoadConfig(config.Known{})
	if len(unnamed) != 0 || len(named) != 1 || settings.Kiosk.IdleReturn != config.Default().Kiosk.IdleReturn {
		t.Errorf("%v; %v", unnamed, named)
	}
}
