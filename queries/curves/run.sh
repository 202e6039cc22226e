#!/bin/sh
# Makes the runs of a plan, each in a folder of $RUNS. Start it where the configs' paths hold.
# It may be started again at any time: it goes on where it stopped, and never writes over a run.
set -u
configs=$(dirname "$0")
default_runs=@RUNS@
RUNS=${RUNS:-$default_runs}
RUNS=${RUNS%/}

# Each line gives a run's name, its concurrency, the client's mode, and its estimated hours.
for_each_run() {
@STEPS@
}

# Earlier runs that the plan does not count.
for_each_earlier_run() {
@EARLIER@
}

lint() {
    if command -v endpoints-lint >/dev/null; then endpoints-lint "$@"; else @LINT@ "$@"; fi
}
check() { lint check "$@" @FLAGS@; }
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }
stop() {
    printf '\nStopped: %s\n' "$1" >&2
    shift
    printf '%s\n' "$@" >&2
    exit 1
}
again="Then go on with: sh $(quoted "$0")"

validate() {
    config=$configs/$1.yaml
    said=$(inference-endpoint validate-yaml -c "$config" 2>&1 </dev/null) ||
        stop "the client does not take $config, so no run was started." "$said" "Correct it. $again"
    said=$(check "$config" 2>&1) ||
        stop "$config cannot count, so no run was started." "$said" "Correct it. $again"
}

has_scores() { [ -f "$1/accuracy/accuracy_results.json" ]; }
says() { case $report in *"$1"*) true ;; *) false ;; esac; }

# Sets $state for a folder and the concurrency that it is to hold.
look_at() {
    if [ ! -e "$1" ] && [ ! -L "$1" ] || { [ -d "$1" ] && held=$(ls -A -- "$1/") && [ -z "$held" ]; }; then
        state=free
        return
    fi
    report=$(check "$1" --format jsonl 2>/dev/null)
    state=unclear
    says '"stage": "run"' || return
    says '"verdict": "again"' && state=lost
    says '"verdict": "again"' && says '"run_again_with": {' && state=short
    says "\"concurrency\": $2," || return
    says '"verdict": "keep' && state=kept
    says '"verdict": "mend"' && state=faulty
}

set_aside() {
    aside=$(cd -- "$RUNS" && pwd)-set-aside/$(basename -- "$1") attempt=1
    while [ -e "$aside.$attempt" ]; do attempt=$((attempt + 1)); done
    mkdir -p -- "$(dirname -- "$aside")" && mv -- "$1" "$aside.$attempt" || stop "$1 cannot be moved." "$again"
    printf 'Moved %s, which cannot count, to %s\n' "$1" "$aside.$attempt"
}

run() {
    config=$configs/$1.yaml folder=$RUNS/$1
    look_at "$folder" "$2"
    # Accuracy counts only straight after its performance run, so the point gets a second folder.
    if [ "$3" = both ] && { [ $state = faulty ] || { [ $state = kept ] && ! has_scores "$folder"; }; }; then
        leave_out "$folder"
        folder=$folder-both
        look_at "$folder" "$2"
        [ $state = kept ] && ! has_scores "$folder" && state=lost
    fi
    used="$used <$folder>"
    if [ $state = kept ]; then
        printf 'Skipping %s, which `check` keeps\n' "$folder"
        return
    elif [ $state = short ] && [ -z "$(find "$config" -newer "$folder/config.yaml")" ]; then
        check "$folder"
        stop "$folder was too short, and $config has not changed since." \
            "Raise its count as above, or let \`plan --runs\` size it with a margin. $again"
    elif [ $state = unclear ] || [ $state = faulty ]; then
        check "$folder"
        stop "$folder is not empty, and holds no run that can be kept or is surely lost." \
            "If a run is going there, wait for it. If not, mend the folder or move it away. $again"
    elif $dry_run; then
        [ $state = free ] || printf 'Would move %s aside, as it cannot count\n' "$folder"
        printf 'Would run, for about %s h: inference-endpoint benchmark from-config' "$4"
        printf ' -c %s --mode %s --report-dir %s\n' "$(quoted "$config")" "$3" "$(quoted "$folder")"
        return
    fi
    [ $state = free ] || set_aside "$folder"
    printf '\nRunning %s, for about %s h\n' "$folder" "$4"
    # Ctrl-C is for the client, which then closes its run.
    interrupted=false
    trap interrupted=true INT
    inference-endpoint benchmark from-config -c "$config" --mode "$3" --report-dir "$folder"
    trap - INT
    if [ ! -f "$folder/performance/result_summary.json" ]; then
        [ -d "$folder" ] && set_aside "$folder"
        stop "the client ended without a result for $config." "Its own messages above say why. $again"
    fi
    check "$folder" || stop "$folder cannot count as it is." "Do what \`check\` says; its config is $config. $again"
    [ "$3" = perf ] || has_scores "$folder" ||
        stop "the client did not score $folder." "Its own messages above say why. $again"
    $interrupted && stop "$folder is kept, but you pressed Ctrl-C." "$again"
}

leave_out() {
    case $used in *"<$1>"*) return ;; esac
    used="$used <$1>"
    [ -d "$1" ] && left_out="$left_out --leave-out $(quoted "$1")"
}

case ${1:-} in
"") dry_run=false ;;
-n | --dry-run) dry_run=true ;;
*) printf 'Usage: [RUNS=DIR] sh %s [--dry-run]\n' "$0" >&2 && exit 2 ;;
esac
used= left_out=
if command -v inference-endpoint >/dev/null; then
    for_each_run validate
    echo "The client takes every config."
elif $dry_run; then
    echo "The configs were not validated, as inference-endpoint is not on the PATH."
else
    stop "inference-endpoint is not on the PATH." "Activate the client's environment. $again"
fi
for_each_run run
$dry_run && printf 'No run was started. Start them with: sh %s\n' "$(quoted "$0")" && exit 0

for_each_earlier_run leave_out
runs=$(quoted "$RUNS")@OTHER_RUNS@$left_out
printf '\nEvery run of the plan is kept. Next, write the templates, fill them in, and build the submission:\n'
printf '  endpoints-lint assemble %s --init stated%s\n' "$runs" @NEXT_FLAGS@
printf '  endpoints-lint assemble %s --from stated -o submission --into-runs%s\n' "$runs" @NEXT_FLAGS@
