#!/bin/sh
# Run a whole event through the API: five players, two Swiss rounds and a final. It needs curl and jq.
#
#   TOKEN=$(topcut token USERNAME) sh examples/run_event.sh http://127.0.0.1:8000
set -eu
site=${1:?Give the site, as in http://127.0.0.1:8000}
: "${TOKEN:?Set TOKEN to a token from /accounts/tokens/, or from the command topcut token}"

# call TOKEN METHOD PATH [JSON]. Each call has a key of its own, so curl can safely send it again.
call() {
    reply=$(curl --silent --show-error --fail-with-body --retry 3 --request "$2" "$site/api/v1/$3" \
        --header "Authorization: Bearer $1" --header "Content-Type: application/json" \
        --header "Idempotency-Key: $(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')" --data-raw "${4:-}") ||
        { printf '%s\n' "$2 $3: $reply" >&2; exit 1; }
    printf '%s\n' "$reply"
}
# get PATH FILTER, and put PATH JSON, as the organizer.
get() { reply=$(call "$TOKEN" GET "$1") && printf '%s\n' "$reply" | jq -r "$2"; }
put() { call "$TOKEN" PUT "$@" > /dev/null; }

created=$(call "$TOKEN" POST events '{"name": "API Example", "preset": "cyberpunk", "visibility": "unlisted",
    "planned_rounds": 2, "cut_size": 2}')
event=events/$(printf '%s\n' "$created" | jq -r .slug)

call "$TOKEN" POST "$event/entries" '{"names": ["Player 1", "Player 2", "Player 3", "Player 4", "Player 5"]}' > /dev/null
members=$(get "$event/entries" '.items[].members[].id')
for member in $members; do
    put "$event/members/$member/deck" "$(get games/cyberpunk ".decks[$member % 2] | {text}")"
done

# The first player at the table reports a win with their own token, and the second confirms that very report.
report_and_confirm() {
    first=$(get "$event/entries/$(get "$1" '.participants[0].entry')" '.members[0].token')
    second=$(get "$event/entries/$(get "$1" '.participants[1].entry')" '.members[0].token')
    reported=$(call "$first" PUT "$1/report" '{"wins": [2, 1]}')
    call "$second" POST "$1/confirm" "$(printf '%s\n' "$reported" | jq '{version}')" > /dev/null
}

round=0
while step=$(get "$event" .next_step) && [ "$step" != null ]; do
    echo "Next step: $step"
    case $step in
    pair) round=$((round + 1)) && put "$event/rounds/$round" ;;
    publish) call "$TOKEN" POST "$event/rounds/$round/publish" > /dev/null ;;
    results)
        matches=$(get "$event/matches?round=$round&status=open" '.items[].id')
        for match in $matches; do
            if [ "$round" = 1 ]; then
                report_and_confirm "$event/matches/$match"
            else
                put "$event/matches/$match/result" '{"wins": [2, 0]}' # or staff enter it
            fi
        done
        ;;
    cut) put "$event/cut" '{"size": 2}' ;;
    finish) call "$TOKEN" POST "$event/finish" > /dev/null ;;
    esac
done

get "$event/standings" '.items[] | "\(.place). \(.name): \(.points) points"'
echo "$site/$event/"
