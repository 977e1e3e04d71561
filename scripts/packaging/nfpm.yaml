# Read by scripts/package, from a staging folder that it fills.
name: basic-cabinet
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: The BASIC Cabinet authors
license: MIT
description: |
  arcade cabinet of BASIC games for the Raspberry Pi
  A fullscreen carousel of BASIC games, played with a gamepad on an emulated
  Commodore 64, ZX Spectrum, IBM PC and TRS-80 Model 200. It needs no ROM.
depends:
  - libc6 (>= 2.34)
  - libsdl2-2.0-0 (>= 2.24)
  # SDL loads these as it runs, and does not depend on them.
  - libegl1
  - libgles2
  - libgbm1
  - libgl1-mesa-dri
  - systemd | systemd-standalone-sysusers
recommends:
  - polkitd
  - dbus
contents:
  - { src: cabinet, dst: /usr/bin/cabinet }
  - { src: cabinet.toml, dst: /etc/basic-cabinet/cabinet.toml, type: config|noreplace }
  - { src: systemd/*.service, dst: /usr/lib/systemd/system/ }
  - { src: systemd/sysusers.conf, dst: /usr/lib/sysusers.d/basic-cabinet.conf }
  - { src: systemd/50-basic-cabinet.rules, dst: /usr/share/polkit-1/rules.d/50-basic-cabinet.rules }
  # These do nothing until scripts/install-kiosk links them into /etc.
  - { src: systemd/90-basic-cabinet-stick.rules, dst: /usr/share/basic-cabinet/kiosk/90-basic-cabinet-stick.rules }
  - { src: systemd/logind.conf, dst: /usr/share/basic-cabinet/kiosk/logind.conf }
  - { src: systemd/system.conf, dst: /usr/share/basic-cabinet/kiosk/system.conf }
  - { src: systemd/sysctl.conf, dst: /usr/share/basic-cabinet/kiosk/sysctl.conf }
  - { src: packaging/kiosk-mode, dst: /usr/lib/basic-cabinet/kiosk-mode }
  - { src: packaging/basic-cabinet.desktop, dst: /usr/share/applications/basic-cabinet.desktop }
  - { src: packaging/basic-cabinet.svg, dst: /usr/share/icons/hicolor/scalable/apps/basic-cabinet.svg }
  - { src: packaging/cabinet.6.gz, dst: /usr/share/man/man6/cabinet.6.gz }
  - { src: copyright, dst: /usr/share/doc/basic-cabinet/copyright }
  - { src: docs, dst: /usr/share/doc/basic-cabinet/manual, type: tree }
scripts:
  postinstall: packaging/postinst
  preremove: packaging/prerm
