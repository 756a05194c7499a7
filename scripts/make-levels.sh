#!/usr/bin/env bash
# Prints the chapter that a plan in scripts/campaign describes. docs/campaign.md explains a plan.
set -euo pipefail

plan=${1:?usage: scripts/make-levels.sh PLAN}
tsume=$(dirname "${BASH_SOURCE[0]}")/../tsume
levels=$(grep -c '^level:' "$plan")

# Drops comments, and moves face 1 to face $1 and the rest along with it, around the 42 faces of a tile set.
renumber() {
  awk -v first="$1" '
    /^# [^ 0-9.#]/ || !NF { next }
    /^[a-z]/ && !/^same:/ { print; next }
    {
      for (i = 1; i <= NF; i++) {
        if ($i ~ /^[0-9]/) sub(/[0-9]+/, ($i + first - 2) % 42 + 1, $i)
        printf "%2s%s", $i, (i < NF ? " " : "\n")
      }
    }'
}

for ((number = 1; number <= levels; number++)); do
  level=$(awk -v RS= "NR == $number" "$plan")
  ((number == 1)) || echo
  read -ra options < <(sed -n 's/^# generate //p' <<<"$level") || { echo "$level" && continue; }
  first=$(sed -n 's/^# faces from //p' <<<"$level")
  "$tsume" shisen generate --layout - --time-limit 600 "${options[@]}" <<<"$level" | renumber "${first:-1}"
done
