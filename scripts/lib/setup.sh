# shellcheck shell=bash
# Shared by the scripts and .ci/run: finds Rust and installs system packages.

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)

# The Debian packages of each group, as PACKAGE=PROOF. The proof shows that the package, or another
# distribution's equivalent, is there: see `is_present`.
needs_of() {
    case $1 in
    build)
        echo build-essential=command:cc pkg-config=command:pkg-config \
            libasound2-dev=pkg-config:alsa libudev-dev=pkg-config:libudev \
            libwayland-dev=pkg-config:wayland-client
        ;;
    run)
        echo libxkbcommon-x11-0=library:libxkbcommon-x11.so.0 libx11-xcb1=library:libX11-xcb.so.1 \
            libxcursor1=library:libXcursor.so.1 libxi6=library:libXi.so.6 \
            libxrandr2=library:libXrandr.so.2 libvulkan1=library:libvulkan.so.1 \
            mesa-vulkan-drivers=vulkan:
        ;;
    test)
        # Xvfb has no GPU, so the window test needs Mesa's software driver in particular.
        echo xvfb=command:Xvfb xdotool=command:xdotool imagemagick=command:import \
            x11-xserver-utils=command:xrandr mesa-vulkan-drivers=vulkan:lvp \
            weston=command:weston xclip=command:xclip
        ;;
    # Apart, because on a desktop PulseAudio would displace the user's own sound server.
    sound) echo pulseaudio=command:pulseaudio pulseaudio-utils=command:parec libasound2-plugins=alsa:pcm_pulse ;;
    windows) echo gcc-mingw-w64-x86-64=command:x86_64-w64-mingw32-gcc zip=command:zip ;;
    wine) echo wine=command:wine wine64=command:wineserver unzip=command:unzip ;;
    lint) echo shellcheck=command:shellcheck ;;
    node) echo nodejs=command:node npm=command:npm ;;
    browser) echo chromium=command:chromium ;;
    site) echo openssl=command:openssl brotli=command:brotli ;;
    orca) echo orca=command:orca at-spi2-core=file:/usr/libexec/at-spi-bus-launcher dbus=command:dbus-run-session xauth=command:xauth ;;
    cage)
        echo cage=command:cage xwayland=command:Xwayland pipewire=command:pipewire wireplumber=command:wireplumber sox=command:sox \
            dbus=command:dbus-run-session xauth=command:xauth
        ;;
    serve) echo python3=command:python3 ;;
    container) echo systemd-container=command:systemd-nspawn mmdebstrap=command:mmdebstrap ;;
    browsers) echo firefox-esr=command:firefox-esr webkit2gtk-driver=command:WebKitWebDriver xvfb=command:Xvfb xauth=command:xauth ;;
    arm)
        echo qemu-user=command:qemu-aarch64 gcc-aarch64-linux-gnu=command:aarch64-linux-gnu-gcc \
            libc6-dev-arm64-cross=file:/usr/aarch64-linux-gnu/lib/libc.so
        ;;
    package) echo dpkg-dev=command:dpkg-shlibdeps liblzma-dev=pkg-config:liblzma ;;
    esac
}

say() {
    printf '%s\n' "$@" >&2
}

has() {
    command -v "$1" >/dev/null
}

is_present() {
    local name=${1#*:}
    case $1 in
    command:*) has "$name" ;;
    file:*) [[ -e $name ]] ;;
    pkg-config:*) has pkg-config && pkg-config --exists "$name" ;;
    # ldconfig is often missing from an ordinary user's PATH.
    library:*) [[ $(PATH=$PATH:/usr/sbin:/sbin ldconfig -p 2>/dev/null) == *"$name "* ]] ;;
    alsa:*) has pkg-config && [[ -e $(pkg-config --variable=libdir alsa)/alsa-lib/libasound_module_$name.so ]] ;;
    vulkan:*)
        compgen -G "/usr/share/vulkan/icd.d/$name*.json" >/dev/null ||
            compgen -G "/etc/vulkan/icd.d/$name*.json" >/dev/null
        ;;
    esac
}

# Prints the missing packages of the named groups, each once, on one line.
missing_packages() {
    local group need missing=''
    for group in "$@"; do
        for need in $(needs_of "$group"); do
            if [[ "$missing " != *" ${need%%=*} "* ]] && ! is_present "${need#*=}"; then
                missing+=" ${need%%=*}"
            fi
        done
    done
    echo "${missing# }"
}

# On Linux, installs what is missing from the named groups. Where it has no means to, it names the
# packages and goes on, since they may be somewhere that it does not look.
install_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0

    if ! has apt-get; then
        say "These seem to be missing (by their Debian names): ${missing[*]}" \
            "There is no apt here. If what follows fails, install your system's equivalents."
        return 0
    fi
    if (($(id -u) != 0)); then
        if ! has sudo; then
            say "These packages seem to be missing: ${missing[*]}" \
                "There is no sudo here. If what follows fails, install them with apt-get as root."
            return 0
        fi
        apt=(sudo "${apt[@]}")
    fi

    say "Installing missing system packages with apt-get: ${missing[*]}"
    # One unreachable repository fails the update, though the packages may come from another.
    "${apt[@]}" update >&2 || say "apt-get update failed. Trying with the package lists at hand."
    if ! "${apt[@]}" install --yes --no-remove --no-install-recommends "${missing[@]}" >&2; then
        say "The packages could not be installed. As root, run: apt-get install ${missing[*]}"
        exit 1
    fi
}

require_cargo() {
    # A shell opened before rustup ran does not have this on its PATH yet.
    has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    local needed found remedy="curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")
    found=$(cargo --version 2>/dev/null | cut -d' ' -f2) || true
    if [[ -n $found ]] && printf '%s\n' "$needed" "$found" | sort -V -C; then
        return 0
    fi
    has rustup && remedy='rustup update stable && rustup default stable'
    say "Mancala is built with Rust $needed or later, and this machine has ${found:-none}. Install it with:" \
        '' "    $remedy" '' 'Then run this again.'
    exit 1
}

target_directory() {
    cargo metadata --manifest-path "$ROOT/Cargo.toml" --format-version 1 --no-deps |
        sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# Whether the desktop game has been built here before, so that its dependencies are ready.
is_built() {
    [[ -e $(target_directory)/debug/mancala ]]
}
