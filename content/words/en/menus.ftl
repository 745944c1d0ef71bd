### The menus, and messages that show over any screen.

## Widgets

toggle-off = Off
toggle-on = On

## Pages

page-position = { $page } of { $count }
page-newer = Newer
page-older = Older

## Devices

pad-unplugged = The pad was unplugged.
pad-ready = { $pad } is ready.

## Picture

screenshot-no-home = there is no home folder

## Desktop

no-gpu = No GPU could be used, so the game is drawn by the software renderer.
screenshot-saved = Saved { $path }
screenshot-failed = Can't save the screenshot: { $why }

## Navigation

drop-unknown-file = { $file } is neither a mission (.toml) nor a run (.run).

## File error

live-file-broken = The last good version goes on, until you save { $file } again.

## Frame times

frames-entities = units: { $units }, shots: { $shots }
frames-rate = { $rate } fps on { $renderer }
frames-work = work { $median } ms, 99% under { $slow } ms
frames-present = present { $median } ms, 99% under { $slow } ms
frames-quads = quads: { $quads }, draw calls: { $calls }

## Title

title-continue-run = Continue: { $mission }, { $time }
title-start = Start
title-continue-campaign = Continue: mission { $number }
# It opens the endless mode, once the campaign is won.
title-hold-the-line = Hold the line
title-version = Version { $version }
campaign = Campaign
replays = Replays
custom = Custom
title-editor = Editor
codex = Codex
scores = Best scores
options = Options
credits = Credits
title-quit = Quit

## Briefing

briefing-read-all = Read it all
briefing-show-map = Show the map
briefing-read-on = Read on
towers = Towers
briefing-enemies = Expect
briefing-new = New
briefing-weapon = Weapon
loadout-special = Special: { $name }
briefing-mission-number = Mission { $number }
briefing-seed = Seed { $seed }
briefing-launch = Launch
briefing-stars = Two stars for keeping { $two } of the hull, three for { $three }.
briefing-difficulty = Difficulty
difficulty-easy-about =
    Fewer, frailer enemies with thin, slow fire.
    More hull and scrap.
difficulty-normal-about = The game as it was designed.
difficulty-hard-about = More and tougher enemies, with denser patterns.
difficulty-brutal-about = Walls of fire, and no room for a wasted tower.

## Credits

credits-game-licence = Game licence
credits-font-licence = Font licence
credits-libraries = Libraries
page-previous = Previous
page-next = Next
credits-text =
    Code, art, sound and music by the Star Picket contributors, under the MIT licence.
    The lettering is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.
    Made with Rust and SDL2, and the libraries on the last of these pages.
    Thank you for holding the line.

## Rewind

rewind-about = Go back to the start of a wave. The run so far stays among your replays.
page-earlier = Earlier
page-later = Later
rewind-start = The start
rewind-hull = Hull { $left } of { $full }
rewind-scrap = { $scrap } scrap

## Campaign

campaign-locked = Win mission { $number } to open this one.
campaign-stars =
    { $stars } of { $total ->
        [one] { $total } star
       *[other] { $total } stars
    }
campaign-sector = Sector { $number }

## Codex

enemies = Enemies
codex-bosses = Bosses
codex-ships = Ships
codex-charges = Uses that it can store
codex-grazes = Grazes to charge one
codex-recharge = Seconds to charge one, with no grazes
codex-met = { $met } of { $total } met
codex-not-met = You have not met this yet.
codex-cost = Cost
codex-specialisations = Specialisations
codex-parts = Parts

## Keys

keys-waiting = Press the key for "{ $action }". { $escape } cancels.
either-key = { $first } or { $second }
keys-displaced = That key was taken, so "{ $action }" is now { $keys }.
keys = Keys
keys-press = Press a key…
keys-defaults = Use the defaults

## Menu

menu-back = Back

## Results

results-next = Next mission
results-war-won = The war is won
results-play-again = Play again
results-try-again = Try again
results-briefing = Briefing
results-watch = Watch
results-editor = Editor
results-title = Title
results-new-best = New best
results-hull-left = { $left } of { $full }
results-waves = Waves
results-time = Time
results-kills = Enemies destroyed
results-leaks = Enemies let through
results-hits = Times hit
results-figures = The mission
# These four are the parts of the score.
results-from-kills = Kills
results-from-grazing = Grazing × { $grazes }
results-from-attacks = Untouched attacks
results-from-hull = Hull kept
results-ships-lost = Ships lost
results-damage = Damage dealt
results-no-damage = None
results-ship = Your ship
results-graph = The run, wave by wave

## Practice

practice = Practice
practice-about = Choose an attack to fly it alone. Nothing is at stake.
practice-count = { $untouched } of { $total } untouched
# It stands for an attack or a boss that the player has not met.
practice-unmet = ???
practice-done = You have come through it untouched.
practice-not-done = You have yet to come through it untouched.
practice-hits =
    { $hits ->
        [one] Hit once
       *[other] Hit { $hits } times
    }
practice-grazes =
    { $grazes ->
        [one] { $grazes } shot grazed
       *[other] { $grazes } shots grazed
    }
practice-again = Again
practice-next = Next attack
practice-back = Back to Practice

## Options

options-sound = Sound
options-volume = Volume
options-music = Music
options-effects = Effects
options-play = Play
options-speed = Game speed
options-auto-fire = Auto-fire
options-rumble = Pad rumble
options-keys = Change the keys
options-display = Display
options-fullscreen = Fullscreen
options-vsync = Vsync
options-comfort = Comfort
options-shake = Screen shake
options-flashes = Flashes
options-density = Effect density
options-colour-blind = Colour-blind palette
options-window = Window

## Custom

custom-count =
    { $count ->
        [one] { $count } mission
       *[other] { $count } missions
    }
custom-empty = No missions yet. Make one, or put a friend's file in the folder below.
custom-new = New mission
custom-no-folder = There is no home folder to keep missions in.
custom-drop = Or drop a mission file on this window to play it.
custom-best = Best { $score }
custom-broken = Can't be played: { $cause }
custom-edit = Edit
custom-waves =
    { $count ->
        [one] { $count } wave
       *[other] { $count } waves
    }

## Pause

pause-title = Paused
pause-editor = Back to the editor
pause-quit-to-title = Quit to the title
pause-resume = Resume
rewind = Rewind
pause-restart = Restart
pause-quit = Quit the game
controls-in-panel = in the tower's panel
controls-lance-keys = { $key } or the right button, to aim
controls-drop-keys = { $key } or the right button
controls-cursor-keys = the mouse, or { $keys }
controls-fire-keys = { $key } or switch on { $auto }
controls-fly = Fly
controls-lance = Lance (hold)
controls-blueprint = Take a blueprint
controls-drop = Drop it
controls-build = Build, inspect
controls-cursor = Move the cursor
controls-tower = Upgrade, aim, sell
controls = Controls

## Replays

replays-limit =
    The last { $count ->
        [one] run stays
       *[other] { $count } runs stay
    }, with every best, every save and all that you keep.
replays-empty = Every run that you play will be here.
replays-continue = Continue
replays-give-up = Give up
replays-keep = Keep
replays-let-go = Let go
replays-mission = Mission
replays-result = Result
replays-length = Length
replays-played = Played
replays-kept = Kept
replays-try-out = try-out
replays-won = Won
replays-lost = Lost in wave { $wave }
replays-left-at-start = Left at the start
replays-left = Left in wave { $wave }
age-now = just now
age-minutes = { $minutes } min ago
age-hours =
    { $hours ->
        [one] { $hours } hour ago
       *[other] { $hours } hours ago
    }
age-days =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }

## Scores

scores-daily = Today's daily
scores-wave = wave { $wave }

## Picture

screenshot-unwritable = { $path }: can't be written: { $why }
