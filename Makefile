# Every target installs the system packages that it needs, if they are missing, and says so first.

PREFIX ?= /usr/local
# Folders under the prefix that Debian has its own names for.
PROGRAMS ?= bin
ZSH_COMPLETIONS ?= share/zsh/site-functions
CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)
BINARY := $(TARGET)/release/starpicket
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find build src content gfx licences -type f)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

# Each installed file, as SOURCE:PLACE under the prefix.
INSTALLED := \
	$(BINARY):$(PROGRAMS)/starpicket \
	dist/starpicket.desktop:share/applications/starpicket.desktop \
	gfx/ui/icon.svg:share/icons/hicolor/scalable/apps/starpicket.svg \
	dist/starpicket.6:share/man/man6/starpicket.6 \
	dist/starpicket.bash:share/bash-completion/completions/starpicket \
	dist/starpicket.zsh:$(ZSH_COMPLETIONS)/_starpicket \
	dist/starpicket.fish:share/fish/vendor_completions.d/starpicket.fish \
	LICENSE:share/doc/starpicket/LICENSE \
	licences/inter.txt:share/doc/starpicket/inter.txt \
	licences/libraries.txt:share/doc/starpicket/libraries.txt

.PHONY: build run setup test lint bench balance generated golden screenshots install uninstall dist

build: $(BINARY)

# A file and not a phony target, so that `make && sudo make install` needs no cargo as root.
$(BINARY): $(SOURCES)
	@scripts/setup.sh game
	$(CARGO) build --release
	@touch $@

run: setup
	$(CARGO) run --profile play -- $(ARGS)

setup:
	@scripts/setup.sh game

# The tests that `cargo test` ignores are the ones that need Xvfb.
test:
	@scripts/setup.sh tests
	$(CARGO) test --no-fail-fast -- --include-ignored

lint:
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings

bench: setup
	$(CARGO) bench

balance: setup
	$(CARGO) run --release --example balance -- $(ARGS)

# The guide's tables, the man page, the shell completions and the third-party notices.
generated:
	REGENERATE=1 $(CARGO) test --test generated

# The run that pins the rules. Remake it only when they have changed on purpose.
golden:
	REGENERATE=1 $(CARGO) test --test runs golden

screenshots: setup
	$(CARGO) run --release --example screenshots

install: $(BINARY)
	@set -e; for file in $(INSTALLED); do \
		place="$(DESTDIR)$(PREFIX)/$${file##*:}"; echo "$$place"; \
		mkdir -p "$$(dirname "$$place")"; install -m 644 "$${file%:*}" "$$place"; \
	done
	@chmod 755 "$(DESTDIR)$(PREFIX)/$(PROGRAMS)/starpicket"

uninstall:
	@for file in $(INSTALLED); do rm -fv "$(DESTDIR)$(PREFIX)/$${file##*:}"; done
	@rmdir "$(DESTDIR)$(PREFIX)/share/doc/starpicket" 2>/dev/null || true

dist: $(BINARY)
	rm -rf $(TARGET)/dist
	$(MAKE) install DESTDIR=$(TARGET)/dist/tree PREFIX=/usr \
		PROGRAMS=games ZSH_COMPLETIONS=share/zsh/vendor-completions
	scripts/deb.sh $(TARGET)/dist/tree $(VERSION) $(TARGET)/dist
