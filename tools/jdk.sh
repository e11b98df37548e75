# Sourced by the project's scripts: points JAVA_HOME at a JDK 25 or later, or says how to get one.
# With needs=java a runtime without a compiler will do.

is_recent_jdk() {
  [ -x "$1/bin/${needs:-javac}" ] && [ -f "$1/release" ] || return 1
  local line
  while read -r line; do
    [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)) && return 0
  done <"$1/release"
  return 1
}

find_jdk() {
  local program home
  is_recent_jdk "${JAVA_HOME:-}" && return 0
  program=$(command -v "${needs:-javac}") && program=$(readlink -f "$program")
  for home in "${program%/bin/*}" /usr/lib/jvm/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if is_recent_jdk "$home"; then
      export JAVA_HOME=$home
      return 0
    fi
  done
  echo "Likeness needs JDK 25 or later. Install one (https://adoptium.net), or set JAVA_HOME to it." >&2
  return 2
}

find_jdk || exit 2
