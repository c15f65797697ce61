#!/usr/bin/env bash
# Builds target/dist/plane-war-VERSION-TARGET.tar.gz, laid out to be unpacked over /usr/local or
# ~/.local. With --deb it also builds a Debian package there, which needs cargo-deb.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
game=target/release/plane-war
name="plane-war-$("$game" --version | cut -d' ' -f2)-$(rustc --print host-tuple)"
tree=target/dist/tree
rm -rf "$tree"

# Writes standard input to a file in the tree.
put() { install -Dm644 /dev/stdin "$tree/share/$1"; }

install -Ds "$game" "$tree/bin/plane-war"
put applications/plane-war.desktop <assets/plane-war.desktop
put icons/hicolor/128x128/apps/plane-war.png <assets/baked/icon.png
put doc/plane-war/README.md <README.md
put doc/plane-war/LICENSE <LICENSE
"$game" manual | gzip -9n | put man/man6/plane-war.6.gz
"$game" completions bash | put bash-completion/completions/plane-war
"$game" completions zsh | put zsh/vendor-completions/_plane-war
"$game" completions fish | put fish/vendor_completions.d/plane-war.fish
cp -r docs assets/example-mod "$tree/share/doc/plane-war"

tar -czf "target/dist/$name.tar.gz" -C target/dist --owner=0 --group=0 --transform "s/^tree/$name/" tree
echo "target/dist/$name.tar.gz"
if [ "${1:-}" = --deb ]; then
  cargo deb --no-build --output target/dist/
fi
