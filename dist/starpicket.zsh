#compdef starpicket

autoload -U is-at-least

_starpicket() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'-V[Print version]' \
'--version[Print version]' \
":: :_starpicket_commands" \
"*::: :->starpicket" \
&& ret=0
    case $state in
    (starpicket)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:starpicket-command-$line[1]:"
        case $line[1] in
            (play)
_arguments "${_arguments_options[@]}" : \
'--seed=[The seed for everything random \[default\: 1 for \`sim\`, a new one for \`play\`\]]:N:_default' \
'--difficulty=[How hard it is \[default\: normal\]]:NAME:(easy normal hard brutal)' \
'--weapon=[The ship'\''s weapon\: pulse, scatter or seeker]:NAME:_default' \
'--ship=[The ship\: picket, interceptor, tender or hauler \[default\: picket\]]:NAME:_default' \
'(--script)--bot=[Let a bot play; two to four names, such as \`ace,rookie\`, give each a seat]:NAME:((ace\:"Dodges, collects, mazes and upgrades"
rookie\:"Reacts in 250 ms, aims loosely and builds simply"
novice\:"Reacts in 400 ms, builds simply, and stops dodging to build"
pilot\:"Flies like the ace, and never builds"
builder\:"Builds and collects like the ace, and never fires"
idle\:"Does nothing"))' \
'--script=[Play from a script of JSON lines]:FILE:_files' \
'--ticks=[Stop when the run reaches this tick; there are 60 to a second]:N:_default' \
'--from=[Continue a run file from this tick, instead of from its end]:TICK:_default' \
'--record=[Write the run to this file]:FILE:_files' \
'--screenshot=[Write the last frame as a picture]:FILE.png:_files' \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'--json[Print the summary as one line of JSON]' \
'--trace[Print a line of JSON for the start and for every tick, and then the JSON summary]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':mission -- A built-in mission (see `starpicket list`), `endless`, `daily`, `stress`, a boss'\''s attack to practise, a mission file, or a run file to continue:_files' \
&& ret=0
;;
(sim)
_arguments "${_arguments_options[@]}" : \
'--seed=[The seed for everything random \[default\: 1 for \`sim\`, a new one for \`play\`\]]:N:_default' \
'--difficulty=[How hard it is \[default\: normal\]]:NAME:(easy normal hard brutal)' \
'--weapon=[The ship'\''s weapon\: pulse, scatter or seeker]:NAME:_default' \
'--ship=[The ship\: picket, interceptor, tender or hauler \[default\: picket\]]:NAME:_default' \
'(--script)--bot=[Let a bot play; two to four names, such as \`ace,rookie\`, give each a seat]:NAME:((ace\:"Dodges, collects, mazes and upgrades"
rookie\:"Reacts in 250 ms, aims loosely and builds simply"
novice\:"Reacts in 400 ms, builds simply, and stops dodging to build"
pilot\:"Flies like the ace, and never builds"
builder\:"Builds and collects like the ace, and never fires"
idle\:"Does nothing"))' \
'--script=[Play from a script of JSON lines]:FILE:_files' \
'--ticks=[Stop when the run reaches this tick; there are 60 to a second]:N:_default' \
'--from=[Continue a run file from this tick, instead of from its end]:TICK:_default' \
'--record=[Write the run to this file]:FILE:_files' \
'--screenshot=[Write the last frame as a picture]:FILE.png:_files' \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'--json[Print the summary as one line of JSON]' \
'--trace[Print a line of JSON for the start and for every tick, and then the JSON summary]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':mission -- A built-in mission (see `starpicket list`), `endless`, `daily`, `stress`, a boss'\''s attack to practise, a mission file, or a run file to continue:_files' \
&& ret=0
;;
(replay)
_arguments "${_arguments_options[@]}" : \
'(--verify)--from=[Open the viewer at this tick]:TICK:_default' \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'--verify[Play it again from its inputs with no window, compare every checkpoint, and print a summary]' \
'--json[Print the summary as one line of JSON]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':file -- A run file:_files' \
&& ret=0
;;
(edit)
_arguments "${_arguments_options[@]}" : \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::file -- A mission file, which need not exist yet, or a built-in mission to start from a copy of:_files' \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'--play[Also let the bots play each, and report how hard it is, wave by wave]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'*::files:_files' \
&& ret=0
;;
(list)
_arguments "${_arguments_options[@]}" : \
'--language=[The language of the window and of screenshots]:TAG:((en\:""
pseudo\:"Accented English that is 40% longer, for testing layouts"))' \
'--json[As one line of JSON]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
":: :_starpicket__subcmd__help_commands" \
"*::: :->help" \
&& ret=0

    case $state in
    (help)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:starpicket-help-command-$line[1]:"
        case $line[1] in
            (play)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(sim)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(replay)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(edit)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(list)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
        esac
    ;;
esac
;;
        esac
    ;;
esac
}

(( $+functions[_starpicket_commands] )) ||
_starpicket_commands() {
    local commands; commands=(
'play:Open the window with a mission already running' \
'sim:Play a mission with no window, at full speed, and print a summary' \
'replay:Open a run file in the viewer, or verify it' \
'edit:Open the mission editor' \
'check:Report whatever is wrong in mission files' \
'list:Name the built-in missions, towers, enemies and bosses' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'starpicket commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__check_commands] )) ||
_starpicket__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket check commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__edit_commands] )) ||
_starpicket__subcmd__edit_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket edit commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help_commands] )) ||
_starpicket__subcmd__help_commands() {
    local commands; commands=(
'play:Open the window with a mission already running' \
'sim:Play a mission with no window, at full speed, and print a summary' \
'replay:Open a run file in the viewer, or verify it' \
'edit:Open the mission editor' \
'check:Report whatever is wrong in mission files' \
'list:Name the built-in missions, towers, enemies and bosses' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'starpicket help commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__check_commands] )) ||
_starpicket__subcmd__help__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help check commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__edit_commands] )) ||
_starpicket__subcmd__help__subcmd__edit_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help edit commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__help_commands] )) ||
_starpicket__subcmd__help__subcmd__help_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help help commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__list_commands] )) ||
_starpicket__subcmd__help__subcmd__list_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help list commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__play_commands] )) ||
_starpicket__subcmd__help__subcmd__play_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help play commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__replay_commands] )) ||
_starpicket__subcmd__help__subcmd__replay_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help replay commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__help__subcmd__sim_commands] )) ||
_starpicket__subcmd__help__subcmd__sim_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket help sim commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__list_commands] )) ||
_starpicket__subcmd__list_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket list commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__play_commands] )) ||
_starpicket__subcmd__play_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket play commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__replay_commands] )) ||
_starpicket__subcmd__replay_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket replay commands' commands "$@"
}
(( $+functions[_starpicket__subcmd__sim_commands] )) ||
_starpicket__subcmd__sim_commands() {
    local commands; commands=()
    _describe -t commands 'starpicket sim commands' commands "$@"
}

if [ "$funcstack[1]" = "_starpicket" ]; then
    _starpicket "$@"
else
    compdef _starpicket starpicket
fi
