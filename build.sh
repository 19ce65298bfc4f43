#!/usr/bin/env bash
# Builds, serves, tests and measures Snowday. What it installs goes into .venv/ and node_modules/,
# apart from a browser for the tests, if the machine has none.
set -euo pipefail
cd "$(dirname "$0")"

usage="Usage: ./build.sh [serve [--port N] [--watch] | quick | test [PYTEST ARGUMENTS] | bench [--help] | smoke [--only ENGINE] | upgrade | solve | pictures | words]"

stop() {
  echo "$1" >&2
  exit 1
}

find_python() {
  local name names=(python3 python3.14 python3.13 python3.12 python3.11 python)
  local is_recent='import sys; sys.exit(sys.version_info < (3, 11))'
  # pyenv compiles its Pythons without optimisations, so any other that can make a venv comes first.
  while read -r name; do
    if [[ $name != *pyenv* ]] && "$name" -c "import ensurepip; $is_recent" 2>/dev/null; then
      echo "$name"
      return
    fi
  done < <(type -ap "${names[@]}")
  for name in "${names[@]}"; do
    if "$name" -c "$is_recent" 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  stop "Please install Python 3.11 or newer, from https://www.python.org/downloads/."
}

# Succeeds if the stamp $1 says that the file $2 has been installed as it stands now.
is_installed() { cmp -s "$1" "$2"; }

# $1 is the extra of pyproject.toml that the command needs, if any.
set_up() {
  local python extra="${1:-}"
  python=$(find_python)
  node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && hash npm 2>/dev/null ||
    stop "Please install Node 20 or newer, with npm, from https://nodejs.org/."
  if ! is_installed node_modules/.installed package-lock.json; then
    npm ci --loglevel=error
    cp package-lock.json node_modules/.installed
  fi
  if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
    "$python" -m venv --clear .venv >/dev/null 2>&1 ||
      stop "Please install Python's venv module (on Debian and Ubuntu: apt install python3-venv)."
  fi
  if ! is_installed ".venv/.installed$extra" pyproject.toml; then
    echo "Installing Python packages…"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable ".${extra:+[$extra]}"
    cp pyproject.toml ".venv/.installed$extra"
  fi
  export PATH="$PWD/.venv/bin:$PATH" PYTHONPATH="$PWD/py"
  unset PYTHONDONTWRITEBYTECODE # or each of the many Pythons that follow compiles the app anew
}

lint() {
  ruff check .
  ruff format --check .
  mypy
  node_modules/.bin/biome check --error-on-warnings
  lint-imports --cache-dir .cache/import-linter
}

# Each worker takes one test at a time, in the order that tests/conftest.py gives them.
# On two cores, the third worker runs while another waits for its browser.
run_tests() { pytest --quiet --numprocesses=3 --dist=load --maxschedchunk=1 "$@"; }

command="${1:-build}"
[ $# -eq 0 ] || shift
case "$command" in
  build)
    set_up
    python -m snowday.site
    ;;
  serve)
    if [[ " $* " == *" --watch "* ]]; then set_up watch; else set_up; fi
    exec python -m snowday.site serve "$@"
    ;;
  quick)
    set_up test
    lint
    run_tests -m "not (built or slow or every_language)" "$@"
    ;;
  test)
    set_up test
    [ $# -eq 0 ] || exec pytest "$@"
    python -m snowday.site &
    trap wait EXIT # so that a failure leaves no build running
    python -m tools.chromium
    lint
    wait $!
    run_tests
    ;;
  bench | pictures | upgrade)
    set_up browser
    python -m tools.chromium
    python -m snowday.site
    python -m "tools.$command" "$@"
    ;;
  smoke)
    set_up smoke
    python -m snowday.site
    python -m tools.smoke "$@"
    ;;
  solve)
    set_up solvers
    python -m tools.solvers "$@"
    ;;
  words)
    set_up test
    python -m tools.words
    ;;
  -h | --help | help) echo "$usage" ;;
  *) stop "$usage" ;;
esac
