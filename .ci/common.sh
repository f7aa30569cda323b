# What the scripts in this folder share.

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# provide WHAT PACKAGE... installs Debian's packages, or else asks for what they hold.
provide() {
	[[ $EUID == 0 ]] && command -v apt-get >/dev/null || fail "this check needs $1: please install it"
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}"
}

# need PROGRAM PACKAGE... provides the program if it is missing.
need() { command -v "$1" >/dev/null || provide "$@"; }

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
