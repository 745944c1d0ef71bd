### The HUD, the tutorial and the replay viewer. A $key is drawn as a key cap, wherever it stands.

## Bar

viewer-again = Again
viewer-play = Play
viewer-pause = Pause
viewer-skip = { $seconds } s
viewer-wave = Wave
viewer-step = Step
viewer-slower = Slower
viewer-faster = Faster
viewer-take-over = Take over from here
viewer-leave = Leave
viewer-unverified = Can't be verified
viewer-crash = Replay of a crash
viewer-win = Replay of a win
viewer-loss = Replay of a loss
viewer-replay = Replay

## Build bar

hint-build = { $key } Build
hint-drop = { $key } Drop
hint-waypoint = { $key } sets each waypoint in turn
hint-route-done = { $key } when done
hint-fly = { $key } Fly
hint-fire = { $key } Fire
hint-lance = { $key } Lance
hint-special = { $key } Special
hint-blueprint = { $key } Blueprint
hint-call = { $key } Call wave
hint-plan = { $key } Plan
hint-menu = { $key } Menu

## Notices

card-new-tower = New tower
card-new-enemy = New enemy
# The ship has not been hit during a boss's attack.
untouched = Untouched
boss-bonus-lost = Hit: no bonus
callout-untouched = Untouched +{ $bonus }

## Tower panel

panel-more-upgrades = More upgrades: { $first }–{ $last } of { $total }
panel-sell-slowly = Sell, { $seconds } s
panel-sell = Sell
panel-now = Now
panel-upgraded = Upgraded
panel-last-upgrade = Its last upgrade.
panel-opens =
    { $choices ->
        [1] Opens a further upgrade.
       *[other] Opens { $choices } specialisations.
    }
panel-target-nearest = Target: nearest
panel-target-first = Target: first
panel-target-strongest = Target: strongest
panel-target-weakest = Target: weakest
panel-patrol = Set the patrol

## Banner

last-wave = Last wave
wave-number = Wave { $wave }
banner-early-bonus = +{ $bonus } scrap for calling it early
banner-reward = +{ $reward } scrap
banner-wave-cleared = Wave { $wave } cleared
# It stands under the boss's name.
banner-boss = is entering the field
outcome-won = The picket holds
outcome-lost = Station lost

## Countdown

play-countdown = The ship is yours. Fly with { $keys }

## Play

resume-unverified = This run can't be verified: its checkpoint at tick { $tick } differs from what its inputs give, so it was made under other rules, or altered. It goes on as it was saved.
live-file-reloaded = The file was saved, so the mission has restarted.

## Status bar

status-hull = Hull
status-ship = Ship
status-weapon = Weapon
# These two say what a press of the hauler's special will do.
status-lift = Lift
status-set-down = Set down
status-scrap = Scrap
status-wave = Wave
# These four buttons have room for about six letters.
status-auto-fire = Auto
status-fast = Fast
status-plan = Plan
status-menu = Menu
status-respawn = Back in { $seconds }
score = Score
sandbox = Sandbox
status-next = Next
status-toughness = HP ×{ $factor }
status-call-in = { $key } Call { $seconds } s
status-call = { $key } Call

## Hud

play-test-way-back = { $key } Back to the editor
play-planning = Planning: time is stopped, and you can build. { $key } goes on

## Tutorial

tutorial-fly = Fly with { $keys }
tutorial-fire = Hold { $key } to fire. Let nothing pass the left edge
tutorial-blueprint = Press { $key } to take the gun's blueprint
tutorial-build-pad = { $cursor } finds a green tile, and { $select } builds there
tutorial-build = { $select } a green tile to build, or use { $cursor } and { $key }
tutorial-scrap = Fly close to the green scrap before it fades. It pays for towers
tutorial-uplink = Fly up to a tower: inside your ring it fires faster and mends
tutorial-lance = Hold { $key } until the ring fills, then let go: the lance pierces everything
# $effect is a sentence that says what this ship's special does.
tutorial-special = { $key } sets off your special. { $effect }
tutorial-graze = Let a shot just miss you. That graze charges your special
tutorial-drop = { $key } puts the blueprint down
tutorial-inspect-pad = { $cursor } onto a tower, and { $select } to inspect it
tutorial-inspect = { $select } a tower to inspect it
tutorial-upgrade-pad = { $select } upgrades it
tutorial-upgrade = Press { $key } to upgrade it
tutorial-call = Ready? { $key } calls the next wave early, for extra scrap
