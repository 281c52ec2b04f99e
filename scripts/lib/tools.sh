# shellcheck shell=bash
# The tools that only the web app and the packages need. Those not found go into the user's cache.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/mancala
WASM=wasm32-unknown-unknown

# require_crate CRATE VERSION PROGRAM [INSTALL_FLAG…] puts that version's program on the PATH.
require_crate() {
    local crate=$1 version=$2 program=$3
    shift 3
    PATH=$TOOLS/$crate-$version/bin:$PATH
    if ! has "$program" || [[ $("$program" --version) != *" $version"* ]]; then
        say "Building $crate $version into $TOOLS"
        # Unoptimised, these build several times sooner.
        cargo install --locked --debug "$crate" --version "$version" --root "$TOOLS/$crate-$version" "$@"
    fi
}

# require_rust_for TARGET FOLDER puts a Rust with that target on the PATH: the user's own, or failing
# that conda-forge's, in that folder of the cache.
require_rust_for() {
    local target=$1 prefix=$TOOLS/$2 version=1.96.0
    [[ ! -d $(rustc --print target-libdir --target "$target") ]] || return 0
    if [[ ! -d $prefix/lib/rustlib/$target ]]; then
        if has rustup && rustup target add "$target"; then
            return 0
        elif ! has micromamba; then
            say "Rust's $target target is missing. Add it with rustup, or install micromamba."
            exit 1
        fi
        say "Installing a Rust with that target from conda-forge into $prefix"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
            rust=$version "rust-std-$target=$version"
    fi
    PATH=$prefix/bin:$PATH
}

require_wasm_rust() {
    require_rust_for $WASM wasm-rust
}

# The linters and the browser driver in web/package.json.
require_npm_packages() {
    install_packages node
    if [[ $ROOT/web/package-lock.json -nt $ROOT/web/node_modules/.package-lock.json ]]; then
        npm ci --prefix "$ROOT/web" --no-audit --no-fund
    fi
}

# write_licences TARGET FILE lists the crates that a build for that target holds, with their licences.
write_licences() {
    local list
    # It takes minutes, so it is kept for as long as the crates stay the same.
    list=$TOOLS/licences-$1-$(cat Cargo.lock packaging/about.* | shasum | cut -c1-12).txt
    if [[ ! -f $list ]]; then
        require_crate cargo-about 0.9.3 cargo-about --features cli
        say "Collecting the licences of the crates"
        cargo fetch --locked
        mkdir -p "$TOOLS"
        cargo about generate --frozen --fail --target "$1" --config packaging/about.toml \
            --output-file "$list" packaging/about.hbs
    fi
    { cat "$list" && printf '\nThe Nunito font\n\n' && cat assets/fonts/OFL.txt; } >"$2"
}
