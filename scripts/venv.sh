# Shared by ./play and ./check: builds .venv in the checkout at $root, once per change of its inputs.
venv="$root/.venv"

fail() {
  echo "$*" >&2
  exit 1
}

find_python() {
  for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  fail "Sagetable needs Python 3.11 or newer, and found none. Get it from https://www.python.org/downloads/"
}

create_venv() {
  python=$(find_python) || exit 1
  rm -rf "$venv"
  "$python" -m venv "$venv" >/dev/null 2>&1 ||
    fail "$python could not create $venv. Is the folder writable? On Debian or Ubuntu, run: sudo apt install python3-venv"
}

# install_once NAME [PIP ARGUMENTS]: installs the project, unless nothing changed since the last time.
install_once() {
  stamp="$venv/installed-for-$1"
  shift
  inputs="$root $(cat "$root/pyproject.toml" "$root/requirements.lock" | cksum)"
  if [ "$(cat "$stamp" 2>/dev/null)" = "$inputs" ] && "$venv/bin/python" -c '' 2>/dev/null; then
    return
  fi
  echo "Setting up Sagetable in $venv. This takes a minute, once." >&2
  "$venv/bin/python" -m pip --version >/dev/null 2>&1 || create_venv
  "$venv/bin/python" -m pip install --disable-pip-version-check --constraint "$root/requirements.lock" \
    --editable "$root" "$@" >"$venv/install.log" 2>&1 ||
    fail "$(tail -n 15 "$venv/install.log")
Installing failed. Check the network connection and try again; the whole log is $venv/install.log"
  echo "$inputs" >"$stamp"
}
