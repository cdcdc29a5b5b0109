# shellcheck shell=bash
# Set-up steps shared by ./play, ./run-tests and the other scripts. Source it; it runs nothing.

CHECKOUT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
UV_VERSION=0.13.15
# shellcheck disable=SC2034
PLAY_PACKAGES=(python3 python3-venv ca-certificates libportaudio2 espeak-ng libatomic1 alsa-utils)
PIPER_LEAST_KB=800000 # what a board sold as 1 GB has, less the graphics' share

export UV_PYTHON_DOWNLOADS=never UV_SYSTEM_CERTS=true

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 2
}

# refuse_unsupported ARCHITECTURE BOARD
refuse_unsupported() {
    case $2 in
    "Raspberry Pi Zero 2"* | "Raspberry Pi 2 Model B Rev 1.2") ;;
    "Raspberry Pi Zero"* | "Raspberry Pi Model"* | "Raspberry Pi 2"* | "Raspberry Pi Compute Module Rev"*)
        fail "This board ($2) has a 32-bit processor, which the speech libraries do not run on." \
            "Use a Raspberry Pi 3, 4, 5 or Zero 2 W."
        ;;
    esac
    case $1 in
    arm64 | aarch64 | amd64 | x86_64) ;;
    arm* | i?86)
        fail "This is a 32-bit system ($1), and the speech libraries are 64-bit only." \
            "Install the 64-bit Raspberry Pi OS or Debian."
        ;;
    *) fail "The speech libraries are built for arm64 and amd64, not for $1." ;;
    esac
}

check_machine() {
    local board=""
    if [[ -r /proc/device-tree/model ]]; then board=$(tr -d '\0' </proc/device-tree/model); fi
    # 32-bit Raspberry Pi OS boots a 64-bit kernel, so uname alone would be fooled.
    refuse_unsupported "$(dpkg --print-architecture 2>/dev/null || uname -m)" "$board"
}

has_memory_for_piper() {
    (($(awk '/^MemTotal:/ { print $2 }' /proc/meminfo) >= PIPER_LEAST_KB))
}

# has_piper_voice DATA_FOLDER
has_piper_voice() {
    local voices=("$1"/voices/*.onnx)
    [[ -e ${voices[0]} ]]
}

announce_piper() {
    say "Setting up the natural Piper voice (64 MB). Its engine is under the GPL-3.0 licence." \
        "To leave it out, add --no-piper."
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$1" 2>/dev/null) == *"<installed>"* ]]
}

# Installs those of the named Debian packages that are missing. Other systems are left alone.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing system packages: ${missing[*]}"
    # One broken source fails the update, though the others may hold all that we need.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -y -qq --no-remove --no-install-recommends "${missing[@]}" && return
    say "Could not install: ${missing[*]}. That needs root and the network, and removes nothing."
    return 1
}

# Prints the first of the given Pythons that is new enough.
find_python() {
    local python
    for python; do
        "$python" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' \
            2>/dev/null && return
    done
    fail "Tabletop needs Python 3.11 or later: Debian 12, Raspberry Pi OS Bookworm, or newer."
}

# install_uv PYTHON FOLDER: uv from PyPI, in a small environment of its own.
install_uv() {
    [[ $("$2/bin/uv" --version 2>/dev/null) == "uv $UV_VERSION"* ]] && return
    { "$1" -m venv --clear "$2" && "$2/bin/python" -m pip install --quiet "uv==$UV_VERSION"; } ||
        fail "Could not install uv from PyPI. Setting up needs the network, once."
}

# sync_environment UV PYTHON FOLDER [uv sync flags]: the locked packages, in FOLDER.
sync_environment() {
    local uv=$1 python=$2 folder=$3 venv_flags=()
    shift 3
    if ! "$folder/bin/python" -c '' 2>/dev/null; then
        # A Pi 5's pins need lgpio, which Raspberry Pi OS builds and PyPI lacks for new Pythons.
        if "$python" -c 'import importlib.util as u; assert u.find_spec("lgpio")' 2>/dev/null; then
            venv_flags=(--system-site-packages)
        fi
        "$uv" venv --quiet --clear --python "$python" "${venv_flags[@]}" "$folder"
    fi
    VIRTUAL_ENV="" UV_PROJECT_ENVIRONMENT=$folder "$uv" sync --project "$CHECKOUT" \
        --python "$folder/bin/python" --frozen --inexact --compile-bytecode --extra gpio "$@" ||
        fail "Could not install the Python packages. Setting up needs the network, once."
}

# prepare_checkout PURPOSE [uv sync flags]: makes .venv, unless it is ready for that purpose.
prepare_checkout() {
    local stamp=$CHECKOUT/.venv/.ready-to-$1 wanted python
    shift
    flock 9 # a second run waits for the first
    wanted="$CHECKOUT $(cat "$CHECKOUT"/{uv.lock,pyproject.toml} | sha256sum)"
    [[ -x $CHECKOUT/.venv/bin/python && $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return
    say "Installing Python packages into $CHECKOUT/.venv"
    python=$(find_python python3 /usr/bin/python3)
    install_uv "$python" "$CHECKOUT/.venv-uv"
    sync_environment "$CHECKOUT/.venv-uv/bin/uv" "$python" "$CHECKOUT/.venv" "$@"
    "$CHECKOUT/.venv/bin/python" -m compileall -q "$CHECKOUT/assistant"
    echo "$wanted" >"$stamp"
} 9<"$CHECKOUT/uv.lock"
