### The mission editor.
###
### A $key is drawn as a key cap. A $cause is a message from errors.ftl, which starts in lower case.
### An id that ends in -help is shown while the mouse is over the widget of the same name.

## The top bar. It has little room, so keep these short.

editor-bar-menu = { $key } Menu
editor-bar-play-test = { $key } Play-test
editor-bar-test-from = { $key } Test from wave { $wave }
editor-bar-bots = { $key } Bots
editor-bar-save = { $key } Save
editor-undo = Undo
editor-redo = Redo
editor-status-unsaved = Unsaved changes
editor-status-saved = Saved
editor-status-new = Not saved yet
editor-page-map = Map
editor-page-towers = Towers
editor-page-enemies = Enemies
editor-page-waves = Waves
editor-page-mission = Mission
editor-page-text = Text
editor-no-problems = No problems
editor-problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
# $problem is the first of the mission's problems, and $count is the number of the others.
editor-problem-and-more = { $problem }   (and { $count } more)

## Words on key caps

editor-with-ctrl = Ctrl+{ $key }
editor-with-shift = Shift+{ $key }
editor-key-page-up = PgUp
editor-key-page-down = PgDn
editor-mouse = Mouse
editor-drag = Drag
editor-right-click = Right click
editor-right-drag = Right drag

## Shared by several pages

editor-save = Save
editor-save-copy-in-custom = Save a copy in Custom
editor-cancel = Cancel
editor-close = Close
# It shows the next page of cards.
editor-more = More
# It stands in for a number that the game will choose. The author can type it, too.
editor-auto = auto
editor-hint-keep = { $key } Keep it
editor-hint-cancel = { $key } Cancel

## The Map page

editor-deck = Deck
editor-deck-help = Crawlers walk on deck, and towers stand on it.
editor-void = Void
editor-void-help = Open space. Only fliers cross it.
editor-wreck = Wreck
editor-wreck-help = A wreck blocks crawlers and towers.
editor-gate = Gate
editor-gate-help = Crawlers come in here. It needs a route to a core.
editor-core = Core
editor-core-help = Crawlers walk to it, and cost hull if they arrive.
editor-ship = Ship
editor-ship-help = Where the ship starts.
editor-shape = Shape
editor-shape-pen = { $key } Pen
editor-shape-box = { $key } Box
editor-shape-fill = { $key } Fill
editor-cell = Cell [{ $column }, { $row }]
editor-hint-paint = { $key } Paint
editor-hint-erase = { $key } Back to deck
editor-hint-undo = { $key } Undo
editor-hint-next-page = { $key } Next page

## The Towers and Enemies pages

editor-hint-place = { $key } Place, or select
editor-hint-move = { $key } Move
editor-hint-remove = { $key } Remove
editor-unit-selected = { $kind }: there from the start. Drag it to move it.
editor-unit-draw-route = { $key } Draw route

## Drawing the route of a patrol or a swoop

editor-route-draw = Draw the route
editor-route-clear = Clear the route
editor-route-help = Click each waypoint of the patrol in turn. It loops back to the first.
editor-swoop-help = Click each waypoint of the swoop in turn. It leaves by the edge nearest to the last.
editor-hint-add-waypoint = { $key } Add a waypoint
editor-hint-remove-waypoint = { $key } Take one back
editor-hint-done = { $key } Done

## The Waves page. In a label, "s" is the unit, seconds.

editor-no-waves = With no waves, a mission is a sandbox that is never won.
editor-wave-title = Wave { $wave } of { $count }
editor-wave-new = New wave
editor-wave-copy = Copy wave
editor-wave-earlier = Move earlier
editor-wave-later = Move later
editor-wave-remove = Remove wave
editor-delay = Countdown, s
editor-delay-help = Seconds of quiet before this wave.
editor-reward = Reward, scrap
editor-reward-help = Paid when this wave is cleared.
editor-toughness = Toughness, ×
editor-toughness-help = Multiplies the health and shields of all of it.
editor-time = Time allowed, s
editor-time-help = After this long the next countdown starts, cleared or not. Auto is a while after its last unit sets out.
# The key cap, "Drag" or "Click", is the verb of each of these two sentences.
editor-hint-bar = { $key } a bar to move it, or its end to spread it
editor-hint-number = { $key } a number to type it, or turn the wheel
editor-hint-test-here = { $key } Test from here
editor-hint-test-start = { $key } From wave 1

## A wave's groups of enemies

editor-groups = Groups
editor-seconds = { $seconds } s
editor-group-label = { $count } × { $kind }
editor-group-add = Add a group
editor-group-copy = Copy
editor-group-remove = Remove
editor-groups-shown = Groups { $first } to { $last } of { $count }
editor-scroll-up = Up
editor-scroll-down = Down
editor-no-groups = This wave has no groups yet.
editor-change-kind = { $kind }: change the kind…
editor-pick-kind = What comes?
editor-count = How many
editor-count-help = Enemies in this group.
editor-after = Starts after, s
editor-after-help = From the start of the wave to the first of them.
editor-every = One every, s
editor-every-help = Between one enemy, or one rank, and the next.
editor-row = Row
editor-row-help = The height that they fly in at, from 0 at the top to 15. Auto differs from game to game.
editor-scatter = Scatter, cells
editor-scatter-help = How far each strays from the row.
editor-group-gate-help = The gate that they come in by. Auto takes each in turn.
editor-formation = Formation
editor-formation-help = Destroying the whole of a formation drops a weapon level.
editor-formation-none = None
editor-formation-line = Line
editor-formation-vee = Vee
editor-formation-wall = Wall
editor-formation-flock = Flock
editor-formation-pincer = Pincer
editor-appears-anywhere = Appears anywhere
editor-minimap-help = Click the map to choose the row for fliers, or the gate for crawlers.

## The Mission page

editor-name = Name
editor-briefing = Briefing
editor-briefing-placeholder = What the player should know
editor-briefing-another-line = Another line
editor-briefing-rest = … The rest is on the Text page.
editor-at-the-start = At the start
editor-sector = Sector
editor-sector-help = The sector picks the backdrop and the music.
editor-scrap = Scrap
editor-scrap-help = What the player has to build with at the start.
editor-hull = Hull
editor-hull-help = Enemies that get through cost hull. At 0 the mission is lost.
editor-towers-on-offer = Towers on offer
editor-more-towers = More towers
editor-file = File
editor-file-path =
    { $path }
    To share the mission, send this one file.
editor-file-none = None yet. Saving makes one among your custom missions, named after this one.
# The key cap, "Click", is the sentence's verb.
editor-hint-field = { $key } a field to type in it

## The Text page

editor-text-help = A text editor works too: the editor follows the file.
# The key cap, "Click", is the sentence's verb.
editor-hint-line = { $key } a line to change it
editor-line-add = { $key } New line below
editor-line-remove = { $key } Remove the line
editor-next-problem = Next problem
editor-preview-toggle = { $key } Preview attacks
editor-hint-ship = { $key } Move the ship
# $name is a name in the mission's file, and $shots is one of the two messages after these.
editor-preview-attack = { $name }: { $seconds } s long, { $shots }.
editor-preview-pattern = { $name }: { $shots }.
# $figures is one of the two messages above.
editor-preview-cut-short = { $figures } Too full to show it all.
editor-preview-peak =
    { $count ->
        [one] { $count } shot at its peak
       *[other] { $count } shots at its peak
    }
editor-preview-peak-so-far =
    { $count ->
        [one] { $count } shot at its peak so far
       *[other] { $count } shots at its peak so far
    }

## The menu

editor-menu-title = Editor
editor-menu-resume = Go on editing
editor-menu-add-attack = Add an attack
editor-menu-new = New mission
editor-menu-copy-built-in = Start from a built-in mission
editor-menu-leave = Leave the editor
editor-pick-mission = Start from a copy of…
numbered-mission = { $number }. { $name }
editor-keys = Keys
editor-keys-page = Next page, or the one before
editor-keys-card = Choose a card
editor-keys-cursor = Move the cursor
editor-keys-use = Paint, place, select
editor-keys-erase = Erase
editor-keys-test-wave = Play-test from the chosen wave
editor-keys-test-start = Play-test from the start
editor-keys-bots = Let the bots play it

## Questions

editor-leaving-title = Save your changes?
editor-leaving-text = A draft is offered back the next time that you open the editor.
editor-leaving-keep-draft = Keep a draft
editor-leaving-discard = Discard
editor-conflict-title = The file was changed outside the editor
editor-conflict-text = Saving over it would lose those changes. A copy goes among your custom missions. If you load the file, Undo brings your own version back.
editor-conflict-save-copy = Save a copy
editor-conflict-reload = Load the file
editor-conflict-overwrite = Save over it
editor-not-saved-title = It was not saved
editor-not-saved-retry = Try again
editor-draft-title = There is unsaved work from last time
editor-draft-text = On the mission "{ $mission }".
editor-draft-text-with-file =
    On the mission "{ $mission }".
    { $path }
editor-draft-restore = Restore it
editor-draft-later = Not now
editor-draft-discard = Discard it

## Toasts

editor-saved = Saved { $path }
editor-saved-with-problems =
    { $count ->
        [one] Saved { $path }, with { $count } problem
       *[other] Saved { $path }, with { $count } problems
    }
editor-not-changed = Not changed: { $cause }.
editor-name-needed = A mission needs a name.
# The number must be typed with a full stop, as the file has it.
editor-not-a-number = "{ $text }" is not a number, such as 12 or 0.5.
editor-pages-locked = Mend the marked line first; then the other pages open.
editor-cannot-play = It can't be played until this is mended: { $cause }.
editor-testing-from = From wave { $wave }, with the scrap of those before it.
editor-changed-outside = The file has changed outside the editor. Saving will ask.
editor-reloaded = Loaded the file's changes.
editor-cannot-keep-draft = Can't keep a draft of your unsaved work: { $cause }.

## A new mission's text, which its author then changes

editor-new-name = New mission
editor-new-briefing = Hold the station.
editor-untitled = Untitled

## Why a file can't be opened or saved. These follow a colon.

editor-file-is-run = a file whose name ends in .run is a run, and the editor opens missions
editor-file-not-mission = it no longer holds a mission
editor-no-home = there is no home folder

## The report on the games that two bots, a rookie and an ace, played to test a mission

editor-bots-playing =
    { $games ->
        [one] A rookie bot and an ace bot are each playing it once.
       *[other] A rookie bot and an ace bot are each playing it { $games } times.
    }
editor-more-waves = More waves
report-enemies =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    }
report-heading-wave = wave
report-heading-enemies = enemies
report-heading-rookie = rookie's hull lost
report-heading-ace = ace's hull lost
report-heading-rating = rating
report-not-reached = not reached
# $hull is the average hull lost in a wave, such as 2.5.
report-hull-and-defeats =
    { $defeats ->
        [one] { $hull }, { $defeats } defeat
       *[other] { $hull }, { $defeats } defeats
    }

## How hard one wave is

report-calm = calm
report-fair = fair
report-hard = hard
report-deadly = deadly
report-unfinished = unfinished

## One bot's results. $bot is one of the first two messages, and is the sentence's subject.

report-rookie = The rookie bot
report-ace = The ace bot
report-no-wins =
    { $games ->
        [one] { $bot } won 0 of { $games } game.
       *[other] { $bot } won 0 of { $games } games.
    }
report-no-wins-stopped =
    { $games ->
        [one] { $bot } won 0 of { $games } game; it was stopped, as too long or too crowded.
       *[other] { $bot } won 0 of { $games } games; it was stopped, as too long or too crowded.
    }
report-wins =
    { $games ->
        [one] { $bot } won { $wins } of { $games } game, keeping { $kept } of { $hull } hull on average.
       *[other] { $bot } won { $wins } of { $games } games, keeping { $kept } of { $hull } hull on average.
    }
report-wins-stopped =
    { $games ->
        [one] { $bot } won { $wins } of { $games } game, keeping { $kept } of { $hull } hull on average; it was stopped, as too long or too crowded.
       *[other] { $bot } won { $wins } of { $games } games, keeping { $kept } of { $hull } hull on average; it was stopped, as too long or too crowded.
    }

## How hard the whole mission is

report-verdict-sandbox = A sandbox: it has no waves to win or lose.
report-verdict-unrated = Unrated: it is too long, or too crowded, for the bots to finish.
report-verdict-easy = Easy: the rookie bot is hardly scratched.
report-verdict-moderate = Moderate: the rookie bot always wins, at a cost.
report-verdict-challenging = Challenging: the rookie bot wins only some of its games.
report-verdict-hard = Hard: only the ace bot wins.
report-verdict-very-hard = Very hard: even the ace bot loses some of its games.
report-verdict-too-hard = Too hard: neither bot ever wins.

# It stands for the file's name in an error.
editor-this-mission = this mission
