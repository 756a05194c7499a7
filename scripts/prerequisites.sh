# shellcheck shell=bash
# Shared by the project's scripts. It keeps to bash 3.2, which is what macOS ships.

# The same Java as Maven picks.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
install_jdk="install JDK 17 or newer (apt install default-jdk, or brew install --cask temurin)"

fail() {
  echo "tsume: $1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Fails, and asks nothing, where there is no apt or sudo would want a password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  echo "Installing what the checks need: $*"
  "${as_root[@]}" apt-get update -q && "${as_root[@]}" apt-get install -qy --no-install-recommends "$@"
} >&2

# Fails with the advice $4 unless the program $1 reports at least version $2.$3. Leaves what it found in $version.
require_version() {
  local program=$1 least_major=$2 least_minor=$3 advice=$4 report major minor
  local pattern='(javac |Maven |^v)(([0-9]+)\.?([0-9]*)[0-9.]*)'
  has "$program" || fail "$program was not found; $advice"
  report=$("$program" "${5:---version}" 2>&1) || true
  [[ $report =~ $pattern ]] || fail "$program does not run; $advice"
  version=${BASH_REMATCH[2]} major=${BASH_REMATCH[3]} minor=${BASH_REMATCH[4]:-0}
  ((major > least_major || (major == least_major && minor >= least_minor))) ||
    fail "$program $version is too old; $advice"
}

require_java() {
  has "$java" || fail "$java was not found; $install_jdk"
}

require_build_tools() {
  local version
  require_java
  require_version "${java}c" 17 0 "$install_jdk" -version
  require_version mvn 3 6 "install Maven 3.6.3 or newer (apt install maven, or brew install maven)"
  require_version node 20 19 "install Node 20.19 or newer (https://nodejs.org, or brew install node)"
  # Vite needs a feature that reached Node 20.19 and 22.12, but not the releases between them.
  if ((${version%%.*} > 20)); then
    require_version node 22 12 "install Node 22.12 or newer (https://nodejs.org, or brew install node)"
  fi
  has npm || fail "npm was not found; install npm, which comes with Node (https://nodejs.org, or apt install npm)"
}

# Under the C locale, Java on Linux cannot read arguments or file names outside ASCII.
if [[ $OSTYPE == linux* && ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]]; then
  export LC_ALL=C.UTF-8
fi
