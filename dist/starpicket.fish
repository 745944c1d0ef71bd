# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_starpicket_global_optspecs
    string join \n language= h/help V/version
end

function __fish_starpicket_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_starpicket_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_starpicket_using_subcommand
    set -l cmd (__fish_starpicket_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c starpicket -n "__fish_starpicket_needs_command" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_needs_command" -s V -l version -d 'Print version'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "play" -d 'Open the window with a mission already running'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "sim" -d 'Play a mission with no window, at full speed, and print a summary'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "replay" -d 'Open a run file in the viewer, or verify it'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "edit" -d 'Open the mission editor'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "check" -d 'Report whatever is wrong in mission files'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "list" -d 'Name the built-in missions, towers, enemies and bosses'
complete -c starpicket -n "__fish_starpicket_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l seed -d 'The seed for everything random [default: 1 for `sim`, a new one for `play`]' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l difficulty -d 'How hard it is [default: normal]' -r -f -a "easy\t''
normal\t''
hard\t''
brutal\t''"
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l weapon -d 'The ship\'s weapon: pulse, scatter or seeker' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l ship -d 'The ship: picket, interceptor, tender or hauler [default: picket]' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l bot -d 'Let a bot play; two to four names, such as `ace,rookie`, give each a seat' -r -f -a "ace\t'Dodges, collects, mazes and upgrades'
rookie\t'Reacts in 250 ms, aims loosely and builds simply'
novice\t'Reacts in 400 ms, builds simply, and stops dodging to build'
pilot\t'Flies like the ace, and never builds'
builder\t'Builds and collects like the ace, and never fires'
idle\t'Does nothing'"
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l script -d 'Play from a script of JSON lines' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l ticks -d 'Stop when the run reaches this tick; there are 60 to a second' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l from -d 'Continue a run file from this tick, instead of from its end' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l record -d 'Write the run to this file' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l screenshot -d 'Write the last frame as a picture' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l json -d 'Print the summary as one line of JSON'
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -l trace -d 'Print a line of JSON for the start and for every tick, and then the JSON summary'
complete -c starpicket -n "__fish_starpicket_using_subcommand play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l seed -d 'The seed for everything random [default: 1 for `sim`, a new one for `play`]' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l difficulty -d 'How hard it is [default: normal]' -r -f -a "easy\t''
normal\t''
hard\t''
brutal\t''"
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l weapon -d 'The ship\'s weapon: pulse, scatter or seeker' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l ship -d 'The ship: picket, interceptor, tender or hauler [default: picket]' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l bot -d 'Let a bot play; two to four names, such as `ace,rookie`, give each a seat' -r -f -a "ace\t'Dodges, collects, mazes and upgrades'
rookie\t'Reacts in 250 ms, aims loosely and builds simply'
novice\t'Reacts in 400 ms, builds simply, and stops dodging to build'
pilot\t'Flies like the ace, and never builds'
builder\t'Builds and collects like the ace, and never fires'
idle\t'Does nothing'"
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l script -d 'Play from a script of JSON lines' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l ticks -d 'Stop when the run reaches this tick; there are 60 to a second' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l from -d 'Continue a run file from this tick, instead of from its end' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l record -d 'Write the run to this file' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l screenshot -d 'Write the last frame as a picture' -r -F
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l json -d 'Print the summary as one line of JSON'
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -l trace -d 'Print a line of JSON for the start and for every tick, and then the JSON summary'
complete -c starpicket -n "__fish_starpicket_using_subcommand sim" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand replay" -l from -d 'Open the viewer at this tick' -r
complete -c starpicket -n "__fish_starpicket_using_subcommand replay" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand replay" -l verify -d 'Play it again from its inputs with no window, compare every checkpoint, and print a summary'
complete -c starpicket -n "__fish_starpicket_using_subcommand replay" -l json -d 'Print the summary as one line of JSON'
complete -c starpicket -n "__fish_starpicket_using_subcommand replay" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand edit" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand check" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand check" -l play -d 'Also let the bots play each, and report how hard it is, wave by wave'
complete -c starpicket -n "__fish_starpicket_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand list" -l language -d 'The language of the window and of screenshots' -r -f -a "en\t''
pseudo\t'Accented English that is 40% longer, for testing layouts'"
complete -c starpicket -n "__fish_starpicket_using_subcommand list" -l json -d 'As one line of JSON'
complete -c starpicket -n "__fish_starpicket_using_subcommand list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "play" -d 'Open the window with a mission already running'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "sim" -d 'Play a mission with no window, at full speed, and print a summary'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "replay" -d 'Open a run file in the viewer, or verify it'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "edit" -d 'Open the mission editor'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "check" -d 'Report whatever is wrong in mission files'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "list" -d 'Name the built-in missions, towers, enemies and bosses'
complete -c starpicket -n "__fish_starpicket_using_subcommand help; and not __fish_seen_subcommand_from play sim replay edit check list help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
