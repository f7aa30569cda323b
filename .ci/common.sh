# What the scripts in this folder share.

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# need PROGRAM PACKAGE... installs Debian's packages if the program is missing.
need() {
	command -v "$1" >/dev/null && return
	[[ $EUID == 0 ]] && command -v apt-get >/dev/null || fail "this check needs $1: please install it"
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}"
}

scratch=$(mktemp -d)

clean_up() {
	local job
	for job in $(jobs -p); do
		kill "$job" 2>/dev/null || true
	done
	wait
	rm -rf "$scratch"
}
trap clean_up EXIT
